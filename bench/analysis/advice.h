/* Which strategy to use, and the one comparison that an operation is about. */
#ifndef ANALYSIS_ADVICE_H
#define ANALYSIS_ADVICE_H

#include "analysis/model.h"

void find_advice(struct pool *pool, struct operation_finding *operation, double min_effect);

/* The judge's limit, or else the largest planned size, among the cases where both have times. NULL
 * if there is none. */
const struct case_finding *case_for_pair(const struct workload_finding *workload, size_t one,
                                         size_t other);

/* Whether there was a race, with rounds enough to say who is fastest. */
bool has_ranking(const struct operation_finding *operation);

/* And whether the strategies do one job, so that the fastest is the one to use. */
bool has_advice(const struct operation_finding *operation);

#endif
