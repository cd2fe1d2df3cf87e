#include "cli/shared.h"
#include "problem/load.h"
#include "report/charts/catalogue.h"

/* With `is_vote`, it needs the other programs too. */
static const char *replay_command(const struct arguments *arguments, const struct problem *problem,
                                  size_t program, bool is_vote, const char *path)
{
    struct text line = {.pool = arguments->pool};
    struct names choosers = {0};
    names_add_words(line.pool, &choosers, "input workload size seed gen param tests budget");
    text_add(&line, "walkbench check%s%s", problem->call ? " " : "",
             problem->call ? problem->name : "");
    for (size_t i = 0, programs = 0; i < arguments->given.count; i++) {
        const char *const option = arguments->given.at[i], *const value = arguments->values.at[i];
        const bool is_other_program = same(option, "program") && programs++ != program;
        if (!names_have(choosers, option) && (is_vote || !is_other_program))
            text_add(&line, " --%s%s%s", option, value ? " " : "",
                     value ? shell_word(line.pool, value) : "");
    }
    text_add(&line, " --input %s", path);
    return line.at;
}

/* The input is what matters, so a drawing that cannot be made is only worth a note. */
static void add_drawing(struct text *out, const struct problem *problem, const char *text,
                        const char *path)
{
    struct drawing drawing;
    struct error error;
    if (!input_draw(out->pool, problem, text, &drawing))
        return;
    const struct chart chart = chart_drawing(out->pool, &drawing);
    if (chart_save(out->pool, &chart, path, &error))
        text_add(out, "\nThe input is drawn in %s.", path);
    else
        note("the input is not drawn: %s", error.message);
}

/* Named by its content, so that no other failure is written over. */
static const char *stem_for(struct pool *pool, const struct text *input)
{
    return pool_format(pool, "walkbench-failure-%08" PRIx64,
                       digest_of(text_string(input), input->length) >> 32);
}

/* Under a name by which it is read back unchanged. NULL on failure. */
static const char *save_input(struct pool *pool, const struct text *input, struct error *error)
{
    struct text plain = text_copy(pool, input);
    make_plain(&plain);
    const bool is_plain =
        plain.length == input->length && memcmp(plain.at, text_string(input), plain.length) == 0;
    const char *const path =
        pool_format(pool, "%s%s", stem_for(pool, input), is_plain ? ".in" : RAW_EXTENSION);
    return replace_file(path, text_string(input), input->length, error) ? path : NULL;
}

static void add_outputs(struct text *out, const struct attempt *failure)
{
    const bool is_dispute = failure->cause == CAUSE_DISAGREED;
    if (failure->difference.token) {
        excerpt_place(out, is_dispute ? "the other's output" : "expected",
                      text_string(&failure->expected), failure->expected.length,
                      failure->difference.expected_at);
        excerpt_place(out, is_dispute ? "its own" : "actual", text_string(&failure->actual),
                      failure->actual.length, failure->difference.actual_at);
    } else if (failure->expected.at) {
        text_add(out, "\nIts output was the right answer all the same.\n");
    } else {
        excerpt_start(out, "its output", text_string(&failure->actual));
    }
    if (failure->errors.length > 0)
        excerpt_errors(out, "its standard error", &failure->errors);
}

static const char *input_title(struct pool *pool, const struct problem *problem, struct trial trial,
                               enum shrinking shrinking)
{
    if (problem->judge)
        return shrinking == SHRUNK_FULLY ? "input, shrunk as far as it goes"
                                         : "input, shrunk until the time ran out";
    static const char *const endings[] = {[SHRUNK_NOT] = "",
                                          [SHRUNK_FULLY] = ", the smallest that was found",
                                          [SHRUNK_IN_TIME] =
                                              ", the smallest that was found in the time"};
    return pool_format(pool, "%s%s", show_trial(pool, trial), endings[shrinking]);
}

bool show_evidence(const struct arguments *arguments, const struct checker *checker, size_t program,
                   const struct check_result *result, enum shrinking shrinking, struct error *error)
{
    struct pool *const pool = arguments->pool;
    const struct problem *const problem = checker->planned->problem;
    const struct attempt *const failure = result->failure;
    const struct workload *const workload = result->trial.workload;
    const char *const hint =
        find_hint(checker, program, failure, result->checked + result->passed_over > 0);
    struct text out = {.pool = pool};
    excerpt_start(&out, input_title(pool, problem, result->trial, shrinking),
                  text_string(&failure->input));
    add_outputs(&out, failure);
    if (hint)
        text_add(&out, "\n%s\n", hint);
    const char *const path =
        workload->path ? workload->path : save_input(pool, &failure->input, error);
    if (path) {
        const bool is_vote = !problem->judge && !workload->answer_path &&
                             (!problem->reference || checker->programs->reference_limit > 0);
        if (problem->draw)
            add_drawing(&out, problem, text_string(&failure->input),
                        pool_format(pool, "%s.svg", stem_for(pool, &failure->input)));
        text_add(&out, "\n%sTo replay it:\n    %s\n", workload->path ? "" : "The input is saved. ",
                 replay_command(arguments, problem, program, is_vote, shell_word(pool, path)));
    }
    return print_text(&out, error) && path;
}

bool report_setup_failure(struct pool *pool, const struct check_result *result, const char *program,
                          struct error *error)
{
    const struct attempt *const failure = result->failure;
    const struct trial trial = result->trial;
    struct text out = {.pool = pool};
    if (failure->input.length > 0)
        excerpt_start(&out, show_trial(pool, trial), failure->input.at);
    const bool is_checkers = failure->cause == CAUSE_CHECKER_FAILED;
    if (is_checkers)
        excerpt_start(&out, pool_format(pool, "the output of %s", program),
                      text_string(&failure->actual));
    if (failure->errors.length > 0)
        excerpt_errors(&out, is_checkers ? "the checker's standard error" : "its standard error",
                       &failure->errors);
    const char *const path = failure->input.length > 0 && !trial.workload->source->has_one_input
                                 ? save_input(pool, &failure->input, error)
                                 : NULL;
    if (path)
        text_add(&out, "\nThe input is saved as %s.\n", path);
    if (failure->cause == CAUSE_GENERATOR_FAILED && takes_size(trial.workload) && trial.size < 3)
        text_add(&out, "\nIf n must be larger, give the sizes, as in --size 3..10.\n");
    return print_text(&out, error) && FAIL(error, EXIT_FAILED, "%s", failure->complaint);
}
