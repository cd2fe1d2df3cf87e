/* How the cost of a call grows with the size. */
#ifndef ANALYSIS_GROWTH_H
#define ANALYSIS_GROWTH_H

#include "analysis/model.h"

struct growth_finding find_growth(const struct workload_finding *workload, size_t strategy);

/* The one that is stated; NaN if there is none. */
double slope_of(const struct growth_finding *growth);

#endif
