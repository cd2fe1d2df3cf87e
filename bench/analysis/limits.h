/* Whether a program keeps within its limits: the one verdict of both a check and a run. */
#ifndef ANALYSIS_LIMITS_H
#define ANALYSIS_LIMITS_H

#include "analysis/model.h"

void limits_add(struct limit_finding *finding, struct limits limits, struct usage usage);

bool are_limits_kept(const struct limit_finding *finding);

struct limit_finding find_limits(struct pool *pool, const struct operation_finding *operation,
                                 size_t strategy, struct limits limits);

#endif
