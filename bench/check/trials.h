/* The inputs that a check tries, in their order. */
#ifndef CHECK_TRIALS_H
#define CHECK_TRIALS_H

#include "execute/runner.h"

struct trial {
    const struct workload *workload;
    uint64_t size, seed; /* an edge case has size 0 */
    bool is_optional;    /* it is left out once the time is up */
};

LIST_TYPE(trials, struct trial);

/* The edge cases, then each planned case, and then more seeds for those of a command. */
struct trials trials_of(struct pool *pool, const struct plan *plan,
                        const struct problem_plan *planned);

/* The workload at sizes between those two, ascending. They lie closest at both ends. */
struct trials trials_between(struct pool *pool, struct trial above, struct trial below);

/* From every command, with many seeds, and with a smaller n than `size` if it takes one. Seeds
 * count up from `*seed`. */
struct trials trials_below(struct pool *pool, const struct problem_plan *planned, uint64_t size,
                           uint64_t *seed);

/* "the test 3.in", or the command that generated it. */
const char *show_trial(struct pool *pool, struct trial trial);

#endif
