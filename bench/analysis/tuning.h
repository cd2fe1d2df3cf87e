/* Which value of a macro is best. */
#ifndef ANALYSIS_TUNING_H
#define ANALYSIS_TUNING_H

#include "analysis/model.h"

void find_tunings(struct pool *pool, struct operation_finding *operation, double min_effect);

#endif
