/* Makes problems of a suite's benchmarks. Each family is a strategy. */
#ifndef PROBLEM_FAMILIES_H
#define PROBLEM_FAMILIES_H

#include "problem/problem.h"
#include "problem/suite.h"

/* One for each template or lone family, and one for all the `rivals`, which the user has named.
 * Their strategies are those of the `present` build's suite. The list ends in NULL. */
const struct problem *const *problems_of_families(struct pool *pool, const struct suite *present,
                                                  struct benchmarks benchmarks,
                                                  struct names rivals);

/* NULL if the strategy's build has no benchmark for that case. */
const struct benchmark *benchmark_for(const struct strategy *strategy,
                                      const struct workload *workload, uint64_t size);

#endif
