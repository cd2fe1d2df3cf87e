/* The largest size that a strategy solves within a time limit. */
#ifndef ANALYSIS_REACH_H
#define ANALYSIS_REACH_H

#include "analysis/model.h"

extern const char *const reach_bound_names[REACH_BOUNDS];

struct reach find_reach(const struct workload_finding *workload, size_t strategy, double seconds);

#endif
