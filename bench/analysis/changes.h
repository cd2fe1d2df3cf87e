/* Sets one strategy against another, case by case. */
#ifndef ANALYSIS_CHANGES_H
#define ANALYSIS_CHANGES_H

#include "analysis/model.h"

/* The means leave out small sizes, if there are others. With `skips_small` the cases do too. */
struct change find_change(struct pool *pool, const struct operation_finding *operation,
                          size_t present, size_t other, double min_effect, bool skips_small);

struct changed_cases find_changed_cases(struct pool *pool, const struct findings *findings);

#endif
