#include "cli/evidence.h"

#include <inttypes.h>
#include <string.h>

#include "check/hints.h"
#include "check/shrink.h"
#include "cli/excerpts.h"
#include "problem/inputs.h"
#include "report/charts/chart_folder.h"
#include "support/digest.h"
#include "support/files.h"
#include "support/interrupt.h"

/* With `is_vote`, it needs the other programs too. */
static const char *replay_command(const struct arguments *arguments, const struct problem *problem,
                                  size_t program, bool is_vote, const char *path)
{
    struct text line = {.pool = arguments->pool};
    struct names choosers = {0};
    names_add_words(line.pool, &choosers, "input workload size seed gen tests budget");
    text_add(&line, "walkbench check%s%s", problem->call ? " " : "",
             problem->call ? problem->name : "");
    for (size_t i = 0, programs = 0; i < arguments->given.count; i++) {
        const char *const option = arguments->given.at[i], *const value = arguments->values.at[i];
        const bool is_other_program = same(option, "program") && programs++ != program;
        if (names_find(choosers, option) == SIZE_MAX && (is_vote || !is_other_program))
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
    const struct chart chart = chart_drawing(out->pool, problem->name, &drawing);
    if (chart_save(out->pool, &chart, path, &error))
        text_add(out, "\nThe input is drawn in %s.", path);
    else
        note("the input is not drawn: %s", error.message);
}

/* Named by its content, so that no other failure is written over. NULL on failure. */
static const char *save_input(struct pool *pool, const struct text *input, struct error *error)
{
    const char *const stem = pool_format(pool, "walkbench-failure-%08" PRIx64,
                                         digest_of(text_string(input), input->length) >> 32);
    return replace_file(pool_format(pool, "%s.in", stem), text_string(input), input->length, error)
               ? stem
               : NULL;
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
        text_add(out, "\nIts output up to then was the right answer.\n");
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

/* The programs that had not failed by then may vote. */
static const enum part *parts_for(struct pool *pool, const struct screening *screening,
                                  size_t count, size_t program)
{
    enum part *const parts = pool_array(pool, count, sizeof *parts);
    for (size_t i = 0; i < count; i++)
        parts[i] = screening->tallies[i].failed_at < screening->tallies[program].failed_at
                       ? PART_NONE
                       : PART_VOTES;
    parts[program] = PART_CHECKED;
    return parts;
}

bool report_failure(const struct arguments *arguments, struct screen screen,
                    const struct screening *screening, size_t program, struct error *error)
{
    struct pool *const pool = arguments->pool;
    const struct options *const options = &arguments->options;
    const struct problem *const problem = screen.planned->problem;
    const struct tally *const tally = &screening->tallies[program];
    struct trial trial = screen.trials.at[tally->failed_at];
    struct attempt failure = tally->failure;
    screen.parts = parts_for(pool, screening, screen.planned->chosen, program);
    if (options->generators.count > 0 && !interrupted())
        note("%s fails on %s; looking for a smaller one, which Ctrl-C cuts short",
             screen.planned->strategies.at[program].name, show_trial(pool, trial));
    const enum shrinking shrinking = shrink(screen, program, &trial, &failure);
    const char *const hint =
        find_hint(&screen, program, &failure, tally->right + tally->unchecked > 0);
    if (screen.progress)
        screen.progress(screen.state, -1, 0);

    struct text out = {.pool = pool};
    text_add(&out, "%s\n", failure.complaint);
    if (failure.cause == CAUSE_HUNG && options->time_limit > 0)
        text_add(&out, "It is OVER the time limit of %g s.\n", options->time_limit);
    excerpt_start(&out, input_title(pool, problem, trial, shrinking), text_string(&failure.input));
    add_outputs(&out, &failure);
    if (hint)
        text_add(&out, "\n%s\n", hint);
    const bool is_test = trial.workload->path;
    const char *const stem = is_test ? "" : save_input(pool, &failure.input, error);
    if (stem) {
        const bool is_vote = !problem->judge && !trial.workload->answer_path &&
                             (!problem->reference || screening->reference_limit > 0);
        add_drawing(&out, problem, text_string(&failure.input), pool_format(pool, "%s.svg", stem));
        text_add(&out, "\n%sTo replay it:\n    %s\n", is_test ? "" : "The input is saved. ",
                 replay_command(arguments, problem, program, is_vote,
                                is_test ? shell_word(pool, trial.workload->path)
                                        : pool_format(pool, "%s.in", stem)));
    }
    return print_text(&out, error) && stem;
}

bool report_setup_failure(struct pool *pool, struct trial trial, const char *program,
                          const struct attempt *failure, struct error *error)
{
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
    const char *const stem = failure->input.length > 0 && !trial.workload->source->has_one_input
                                 ? save_input(pool, &failure->input, error)
                                 : NULL;
    if (stem)
        text_add(&out, "\nThe input is saved as %s.in.\n", stem);
    if (failure->cause == CAUSE_GENERATOR_FAILED && takes_size(trial.workload) && trial.size < 3)
        text_add(&out, "\nIf n must be larger, give the sizes, as in --size 3..10.\n");
    return print_text(&out, error) && FAIL(error, EXIT_FAILED, "%s", failure->complaint);
}
