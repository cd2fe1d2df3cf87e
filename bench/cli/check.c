#include "cli/shared.h"
#include "cli/shared_options.h"
#include "execute/function_runner.h"
#include "report/parts.h"
#include "search/search.h"

static void show_progress(void *bar, double fraction, uint64_t trials)
{
    char words[40];
    (void)snprintf(words, sizeof words, "%" PRIu64 " tried", trials);
    progress_draw(bar, fraction, words);
}

static const char *show_failure(struct pool *pool, const struct check_result *result)
{
    if (result->failure)
        return result->failure->complaint;
    if (result->cause == CAUSE_ANSWERS_CHANGED)
        return pool_format(pool, "the answers changed: %s", result->detail);
    if (result->cause == CAUSE_DISAGREED)
        return pool_format(pool, "the strategies disagree: %s", result->detail);
    return pool_format(pool, "%s: %s", status_names[result->status], result->detail);
}

static const char *show_inputs(struct pool *pool, uint64_t count)
{
    return pool_format(pool, "%s input%s", show_count(pool, count), plural(count));
}

static const char *show_pass(struct pool *pool, const struct problem *problem,
                             const struct strategy *strategy, const struct check_result *result)
{
    const bool is_vote = !problem->call && !problem->reference && !problem->workloads->path;
    if (strategy->role == ROLE_NO_ANSWER)
        return "a yardstick with no answer to check";
    if (problem->answers_differ)
        return "it runs, but its answers are unchecked, as they differ by design";
    if (result->checked == 0 && problem->checker)
        return pool_format(
            pool, "the checker accepts its output on %s, with no other answer to compare it with",
            show_inputs(pool, result->passed_over));
    if (result->checked == 0)
        return pool_format(
            pool, "it ran on %s, but its answers there are unchecked: nothing else gave one",
            show_inputs(pool, result->passed_over));
    struct text out = {.pool = pool};
    text_add(&out, "%s on %s", is_vote ? "agrees with the others" : "right",
             show_inputs(pool, result->checked));
    if (result->passed_over)
        text_add(&out, "; %s more could not be checked", show_count(pool, result->passed_over));
    if (result->unsanitized)
        text_add(&out, "; under the sanitizers it could not finish %s",
                 show_count(pool, result->unsanitized));
    return out.at;
}

/* With no rival to confirm it, all that a check can do is to run it. */
static bool is_unconfirmed(const struct checker *checker, const struct check_result *result)
{
    const bool is_lone = checker->programs || checker->planned->strategies.count == 1;
    return result->checked == 0 &&
           !(result->has_run && (is_lone || checker->planned->problem->answers_differ));
}

/* Returns whether it has passed. */
static bool add_pass(struct document *document, const struct checker *checker, size_t strategy,
                     const char *who, const struct check_result *result)
{
    struct pool *const pool = document->pool;
    const struct problem_plan *const planned = checker->planned;
    const struct usage slowest = result->limits.slowest;
    if (is_unconfirmed(checker, result)) {
        add_item(document, TONE_BAD,
                 "%s: skipped: none of its answers could be confirmed, because every input was too "
                 "large or too slow for it, or no other strategy gave an answer",
                 who);
        return false;
    }
    add_item(document, TONE_PLAIN, "%s: %s", who,
             show_pass(pool, planned->problem, &planned->strategies.at[strategy], result));
    add_limit_verdicts(document, who, &result->limits, limits_of(checker->plan->options));
    if (slowest.place && result->limits.time == LIMIT_NONE)
        add_item(document, TONE_PLAIN, "Its slowest took %s, start-up included, on %s.",
                 show_time(pool, slowest.seconds * 1e9), slowest.place);
    return are_limits_kept(&result->limits);
}

static bool show_misplaced(struct pool *pool, const struct attempt *attempt, struct error *error)
{
    struct text out = {.pool = pool};
    excerpt_start(&out,
                  pool_format(pool,
                              "Its tokens are right, but its lines are not, which a strict judge "
                              "would refuse.\nToken %zu is on the wrong line for this input",
                              attempt->difference.misplaced_token),
                  text_string(&attempt->input));
    return print_text(&out, error);
}

/* Those that had not failed by then may vote. */
static struct checker checker_for_one(struct checker checker, const struct check_result *results,
                                      size_t strategy)
{
    enum part *const parts = pool_array(checker.plan->pool, checker.planned->chosen, sizeof *parts);
    for (size_t i = 0; i < checker.planned->chosen; i++)
        parts[i] =
            results[i].status != STATUS_OK && results[i].failed_at < results[strategy].failed_at
                ? PART_NONE
                : PART_VOTES;
    parts[strategy] = PART_CHECKED;
    checker.parts = parts;
    return checker;
}

/* An earlier one that has shown the same dispute, or NO_INDEX. */
static size_t find_disputant(const struct check_result *results, size_t strategy)
{
    for (size_t i = 0; i < strategy && results[strategy].cause == CAUSE_DISAGREED; i++) {
        if (results[i].failed_at == results[strategy].failed_at &&
            results[i].cause == CAUSE_DISAGREED)
            return i;
    }
    return NO_INDEX;
}

/* False only if it could not be reported. */
static bool report(const struct arguments *arguments, const struct checker *checker,
                   const struct check_result *results, size_t strategy, size_t *failures,
                   struct error *error)
{
    struct document document = {.pool = arguments->pool};
    const struct strategy *const all = checker->planned->strategies.at;
    const char *const who = checker->programs
                                ? all[strategy].name
                                : pool_format(document.pool, "%s, %s",
                                              checker->planned->problem->name, all[strategy].name);
    struct check_result result = results[strategy];
    if (strategy > 0 && (results[strategy - 1].failure || results[strategy - 1].misplaced) &&
        !print_text(&(struct text){.at = "\n", .length = 1}, error))
        return false;
    if (result.status == STATUS_OK) {
        *failures += !add_pass(&document, checker, strategy, who, &result);
        return print_document(&document, error) &&
               (!result.misplaced || show_misplaced(document.pool, result.misplaced, error));
    }
    (*failures)++;
    const size_t disputant = find_disputant(results, strategy);
    if (disputant != NO_INDEX) {
        add_item(&document, TONE_BAD, "%s: it is in the dispute that is shown for %s", who,
                 all[disputant].name);
        return print_document(&document, error);
    }
    const struct checker alone = checker_for_one(*checker, results, strategy);
    const enum shrinking shrinking = shrink(alone, strategy, &result);
    progress_erase(checker->state);
    add_item(&document, TONE_BAD, "%s: %s", who, show_failure(document.pool, &result));
    const struct limits limits = limits_of(checker->plan->options);
    if (result.cause == CAUSE_HUNG && limits.seconds > 0) {
        struct limit_finding found = {0};
        limits_add(&found, (struct limits){.seconds = limits.seconds},
                   (struct usage){show_trial(document.pool, result.trial), .was_stopped = true});
        add_limit_verdicts(&document, who, &found, limits);
    }
    return print_document(&document, error) &&
           (!result.failure ||
            show_evidence(arguments, &alone, strategy, &result, shrinking, error));
}

/* A helper's failure is no strategy's. */
static bool expect_sound_setup(const struct checker *checker, struct checked_trials checked,
                               struct error *error)
{
    struct pool *const pool = checker->plan->pool;
    for (size_t i = 0; i < checker->planned->chosen; i++) {
        const struct check_result *const result = &checked.results[i];
        if (result->failure && result->cause == CAUSE_CANNOT_START)
            return FAIL(error, EXIT_USAGE, "%s", result->failure->complaint);
        if (result->failure && is_setup_failure(result->cause))
            return report_setup_failure(pool, result, checker->planned->strategies.at[i].name,
                                        error);
    }
    if (checker->programs && checker->programs->reference_failure && !interrupted())
        return report_setup_failure(
            pool, &(struct check_result){.failure = checker->programs->reference_failure}, "",
            error);
    return !checked.unvaried || FAIL(error, EXIT_FAILED, "%s", checked.unvaried);
}

static bool check_problem(const struct arguments *arguments, const struct checker *checker,
                          size_t *failures, struct error *error)
{
    const struct problem_plan *const planned = checker->planned;
    const struct checked_trials checked =
        check_trials(checker, trials_of(arguments->pool, checker->plan, planned));
    progress_erase(checker->state);
    /* A stress test may be ended by Ctrl-C, and what it did by then stands. */
    if (!not_interrupted(error) && (error->status != EXIT_INTERRUPTED || !checker->programs))
        return false;
    if (!expect_sound_setup(checker, checked, error))
        return false;
    const char *setup_failure = NULL;
    struct document warning = {.pool = arguments->pool};
    for (size_t i = 0; i < planned->chosen; i++) {
        if (is_setup_failure(checked.results[i].cause))
            setup_failure = checked.results[i].detail;
        else if (!report(arguments, checker, checked.results, i, failures, error))
            return false;
        if (checked.results[i].generator_changes_globals && warning.count == 0)
            add_paragraph(&warning, TONE_BAD, "%s", GLOBALS_WARNING);
    }
    if (!print_document(&warning, error) || !not_interrupted(error))
        return false;
    return !setup_failure ||
           FAIL(error, EXIT_FAILED, "%s: %s", planned->problem->name, setup_failure);
}

static bool check(const struct arguments *arguments, struct error *error)
{
    struct plan plan;
    interrupt_defers();
    if (!plan_make(arguments->pool, &arguments->options, FOR_CHECK, &plan, error))
        return false;
    struct function_runner functions;
    struct program_runner programs;
    const struct runner runner = function_runner_open(&functions);
    note_changed_generators(&plan, &runner);
    struct checker checker = {&plan, .runner = &runner, .seconds = plan.budget,
                              .progress = show_progress, .state = &(struct progress_bar){0}};
    if (plan.options->programs.count > 0) {
        if (!program_runner_open(&programs, &plan, plan.options->files, error))
            return false;
        checker.programs = &programs;
        checker.runner = &programs.runner;
    }
    size_t failures = 0;
    bool done = true;
    for (size_t i = 0; done && i < plan.problem_count; i++) {
        checker.planned = &plan.problems[i];
        done = check_problem(arguments, &checker, &failures, error);
    }
    checker.runner->end_round(checker.runner->state);
    const char *const one = checker.programs ? "program" : "strategy", *const several =
                                                                           checker.programs
                                                                               ? "programs"
                                                                               : "strategies";
    if (done && failures > 0)
        return FAIL(error, EXIT_FAILED, "%zu %s %s the check", failures,
                    failures == 1 ? one : several, failures == 1 ? "fails" : "fail");
    return done;
}

const struct command check_command = {
    .name = "check",
    .usage = "[OPERATION...] [OPTION...]",
    .summary = "Check the strategies, or programs of yours, on edge cases and seeded inputs.",
    .example = "--gen 'gen.py {n} {seed}' --reference brute.py --program mine.cpp",
    .options =
        (const struct option_spec[]){
            CHOOSING_OPTIONS,
            WORST_FROM_OPTION,
            {"timeout", "SECONDS", "how long a call may take before it has hung (default 10)",
             WITHIN(REAL, timeout, 0.01, LONGEST_WAIT)},
            PROBLEM_OPTIONS,
            PROGRAM_OPTIONS,
            {"budget", "SECONDS",
             "how long to try inputs from --gen, up to 1,000 of each size (default 60)",
             WITHIN(REAL, budget, 0, LONGEST_WAIT)},
            {"no-sanitize", NULL,
             "do not also run C and C++ programs under AddressSanitizer and UBSan",
             INTO(FLAG, no_sanitize)},
            BUILD_OPTIONS,
            BUILT_IN_OPTIONS,
            {0},
        },
    .max_words = SIZE_MAX,
    .takes_variants = true,
    .run = check,
};
