#include "check/shrink.h"

#include <stdlib.h>

#include "support/interrupt.h"

static const double SHRINKING_SECONDS = 30;

static bool is_input(const struct problem *problem, const char *text)
{
    void *const input = input_from(problem, text, false);
    const bool is_read = input;
    free(input);
    return is_read;
}

/* Keeps any simpler input that fails in the same way, until a whole pass finds none. */
bool shrink(struct program_runner *programs, const struct problem_plan *planned,
            struct attempt *failure)
{
    const struct problem *const problem = planned->problem;
    const struct options *const options = programs->plan->options;
    const bool keeps_limits = !options->no_limits && judge_allows(problem, failure->input);
    const double deadline = clock_awake() + SHRINKING_SECONDS;
    bool has_shrunk = false, is_smallest = false;
    for (size_t index = 0; !is_smallest && clock_awake() < deadline && !interrupted();) {
        struct pool pool = {0};
        void *const input = must(input_from(problem, failure->input, false));
        const char *const simpler = problem->judge->simpler(&pool, input, index);
        if (!simpler) {
            is_smallest = !has_shrunk;
            has_shrunk = false;
            index = 0;
        } else if ((keeps_limits ? judge_allows : is_input)(problem, simpler) &&
                   program_try(programs, planned, planned->strategies.at, simpler,
                               options->timeout) == failure->cause) {
            *failure = programs->failure;
            has_shrunk = true;
        } else {
            index++;
        }
        free(input);
        pool_free(&pool);
    }
    return is_smallest;
}
