/* Checks strategies as a run would, but keeps no times: for `check`, and for a run's edge cases. */
#ifndef CHECK_PROBLEM_CHECK_H
#define CHECK_PROBLEM_CHECK_H

#include "execute/runner.h"

struct check_result {
    enum status status; /* of its first failure, after which a strategy is left alone */
    enum cause cause;
    const char *detail;
    bool generator_changes_globals;
    uint64_t checked, passed_over; /* inputs */
};

/* Each as a workload of its own. */
struct workloads edge_cases_of(struct pool *pool, const struct plan *plan,
                               const struct problem_plan *planned);

/* The edge cases, and then every planned case. Gives a result for each chosen strategy. One that
 * could be checked on nothing is STATUS_SKIPPED. */
const struct check_result *check_problem(struct pool *pool, const struct runner *runner,
                                         const struct plan *plan,
                                         const struct problem_plan *planned);

#endif
