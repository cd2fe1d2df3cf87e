/* Sets each strategy against the other builds of itself. */
#ifndef ANALYSIS_CHANGES_H
#define ANALYSIS_CHANGES_H

#include "analysis/model.h"

void find_changes(struct pool *pool, struct operation_finding *operation, double min_effect);

#endif
