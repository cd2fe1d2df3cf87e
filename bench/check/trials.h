/* The inputs that a check gives to programs, and the check of one. */
#ifndef CHECK_TRIALS_H
#define CHECK_TRIALS_H

#include "execute/program_runner.h"

struct trial {
    const struct workload *workload;
    uint64_t size, seed;
    bool is_optional; /* it is left out once the time is up */
};

LIST_TYPE(trials, struct trial);

/* The edge cases, then each planned case, and then more seeds for those of a generator. */
struct trials trials_of(struct pool *pool, const struct plan *plan,
                        const struct problem_plan *planned);

/* From the generators, each with a smaller n than `size` if it takes one. Seeds count up from
 * `*seed`. */
struct trials trials_below(struct pool *pool, const struct problem_plan *planned, uint64_t size,
                           uint64_t *seed);

struct case_spec trial_spec(const struct plan *plan, const struct problem_plan *planned,
                            struct trial trial);

enum part { PART_CHECKED, PART_VOTES, PART_NONE }; /* that a program has in a trial */

/* By program: its attempt, with any verdict of the vote. It is good until the next case. */
const struct attempt *trial_run(struct program_runner *programs, const struct case_spec *spec,
                                const enum part *parts);

/* "the test 3.in", or the command that generated it. */
const char *show_trial(struct pool *pool, struct trial trial);

#endif
