#include "check/shrink.h"

#include <math.h>
#include <stdlib.h>

#include "problem/inputs.h"
#include "support/interrupt.h"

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
static enum shrinking simplify(const struct screen *screen, size_t program, struct attempt *failure)
{
    const struct problem *const problem = screen->planned->problem;
    const struct plan *const plan = screen->lanes->plan;
    const bool keeps_limits = !plan->options->no_limits && judge_allows(problem, failure->input.at);
    const double deadline = clock_awake() + SHRINKING_SECONDS;
    bool has_shrunk = false, is_smallest = false;
    for (size_t index = 0; !is_smallest && clock_awake() < deadline && !interrupted();) {
        struct pool pool = {0};
        void *const input = must(input_from(problem, failure->input.at, false));
        const char *const simpler = problem->judge->simpler(&pool, input, index);
        const struct attempt *attempt = NULL;
        if (simpler && (keeps_limits ? judge_allows : is_input)(problem, simpler))
            attempt = program_try(screen->lanes, screen->planned, program, simpler,
                                  plan->options->timeout);
        if (!simpler) {
            is_smallest = !has_shrunk;
            has_shrunk = false;
            index = 0;
        } else if (attempt && attempt->cause == failure->cause) {
            *failure = attempt_copy(plan->pool, attempt);
            has_shrunk = true;
        } else {
            index++;
        }
        free(input);
        pool_free(&pool);
    }
    return is_smallest ? SHRUNK_FULLY : SHRUNK_IN_TIME;
}

/* Only the generator knows what a valid input is, so it is asked for smaller ones, with many seeds.
 */
static enum shrinking regenerate(struct screen screen, size_t program, struct trial *trial,
                                 struct attempt *failure)
{
    const struct plan *const plan = screen.lanes->plan;
    const double seconds = plan->budget > 0 ? fmin(plan->budget, SHRINKING_SECONDS) : INFINITY;
    const double deadline = clock_awake() + 2 * seconds;
    uint64_t seed = plan->options->seed + FIRST_NEW_SEED;
    screen.wanted = failure->cause;
    for (;;) {
        const bool has_size = takes_size(trial->workload);
        struct screening screening;
        screen.trials = trials_below(plan->pool, screen.planned,
                                     has_size ? trial->size : failure->input.length, &seed);
        screen.shorter_than = failure->input.length;
        screen.seconds = fmin(seconds, deadline - clock_awake());
        if (!screen_trials(plan->pool, &screen, &screening, &(struct error){0}))
            return SHRUNK_IN_TIME;
        const struct tally *const tally = &screening.tallies[program];
        if (tally->failed_at == NO_INDEX)
            return screening.is_cut_short || interrupted() ? SHRUNK_IN_TIME : SHRUNK_FULLY;
        *trial = screen.trials.at[tally->failed_at];
        *failure = tally->failure;
    }
}

enum shrinking shrink(struct screen screen, size_t program, struct trial *trial,
                      struct attempt *failure)
{
    const struct options *const options = screen.lanes->plan->options;
    if (screen.planned->problem->judge)
        return simplify(&screen, program, failure);
    const bool is_too_slow = failure->cause == CAUSE_HUNG && options->time_limit > 0;
    if (options->generators.count == 0 || is_too_slow || failure->input.length == 0)
        return SHRUNK_NOT;
    return regenerate(screen, program, trial, failure);
}
