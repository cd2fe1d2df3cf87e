#include "check/problem_check.h"

static const double SHRINKING_SECONDS = 30;
enum { FIRST_NEW_SEED = 1000000 };

static bool is_input(const struct problem *problem, const char *text)
{
    void *const input = input_from(problem, text, false);
    const bool is_read = input;
    free(input);
    return is_read;
}

/* Keeps any simpler input that the judge offers, until a whole pass finds none. */
static enum shrinking simplify(const struct checker *checker, size_t program,
                               struct check_result *result)
{
    const struct problem *const problem = checker->planned->problem;
    const struct plan *const plan = checker->plan;
    const bool keeps_limits =
        !plan->options->no_limits && judge_allows(problem, result->failure->input.at);
    const double deadline = clock_awake() + SHRINKING_SECONDS;
    bool has_shrunk = false, is_smallest = false;
    for (size_t index = 0; !is_smallest && clock_awake() < deadline && !interrupted();) {
        struct pool pool = {0};
        void *const input = must(input_from(problem, result->failure->input.at, false));
        const char *const simpler = problem->judge->simpler(&pool, input, index);
        const struct attempt *attempt = NULL;
        if (simpler && (keeps_limits ? judge_allows : is_input)(problem, simpler))
            attempt = program_try(checker->programs, checker->planned, program, simpler,
                                  plan->options->timeout);
        if (!simpler) {
            is_smallest = !has_shrunk;
            has_shrunk = false;
            index = 0;
        } else if (attempt && attempt->cause == result->failure->cause) {
            result->failure = program_keep_attempt(checker->programs, program);
            has_shrunk = true;
        } else {
            index++;
        }
        free(input);
        pool_free(&pool);
    }
    return is_smallest ? SHRUNK_FULLY : SHRUNK_IN_TIME;
}

/* Only a generator knows what a valid input is, so it is asked for smaller ones. A command gets
 * many seeds at each size, and a function has many inputs in one case. */
static enum shrinking regenerate(struct checker checker, size_t strategy,
                                 struct check_result *result)
{
    const struct plan *const plan = checker.plan;
    const double seconds = plan->budget > 0 ? fmin(plan->budget, SHRINKING_SECONDS) : INFINITY;
    const double deadline = clock_awake() + 2 * seconds;
    uint64_t seed = plan->options->seed + FIRST_NEW_SEED;
    struct trial passed = {0};
    checker.wanted = result->cause;
    while (clock_awake() < deadline) {
        struct trials trials = trials_between(plan->pool, passed, result->trial);
        if (result->failure) {
            checker.shorter_than = result->failure->input.length;
            trials = trials_below(plan->pool, checker.planned,
                                  takes_size(result->trial.workload) ? result->trial.size
                                                                     : checker.shorter_than,
                                  &seed);
        }
        checker.seconds = fmin(seconds, deadline - clock_awake());
        const struct checked_trials checked = check_trials(&checker, trials);
        const struct check_result *const smaller = &checked.results[strategy];
        if (smaller->status == STATUS_OK)
            return checked.is_cut_short || interrupted() ? SHRUNK_IN_TIME : SHRUNK_FULLY;
        if (smaller->failed_at > 0)
            passed = trials.at[smaller->failed_at - 1];
        result->trial = smaller->trial;
        result->detail = smaller->detail;
        result->failure = smaller->failure;
    }
    return SHRUNK_IN_TIME;
}

enum shrinking shrink(struct checker checker, size_t strategy, struct check_result *result)
{
    const struct options *const options = checker.plan->options;
    const struct workload *const workload = result->trial.workload;
    if (result->cause == CAUSE_NOT_COMPARED)
        return SHRUNK_NOT;
    if (result->failure && checker.planned->problem->judge)
        return simplify(&checker, strategy, result);
    /* A function's ladder has looked below a hang, and a slow program is no fault at a small size.
     */
    if (result->cause == CAUSE_HUNG && (!result->failure || options->time_limit > 0))
        return SHRUNK_NOT;
    const bool has_smaller =
        result->failure ? options->generators.count > 0 && result->failure->input.length > 0
                        : !workload->source->has_one_input && !workload->axis->has_fixed_sizes;
    if (!has_smaller)
        return SHRUNK_NOT;
    if (result->failure && !interrupted())
        note("%s fails on %s; looking for a smaller one, which Ctrl-C cuts short",
             checker.planned->strategies.at[strategy].name,
             show_trial(checker.plan->pool, result->trial));
    return regenerate(checker, strategy, result);
}
