/* Time against a problem's own score. */
#ifndef ANALYSIS_TRADEOFF_H
#define ANALYSIS_TRADEOFF_H

#include "analysis/model.h"

/* Marks the unbeaten cells of each case, and sets the workload's `tradeoff` and `front`. */
void find_tradeoff(struct pool *pool, struct workload_finding *workload, double min_effect);

#endif
