/* Whether a program keeps within a time limit. */
#ifndef ANALYSIS_LIMITS_H
#define ANALYSIS_LIMITS_H

#include "analysis/model.h"

struct limit_finding find_limit(const struct operation_finding *operation, size_t strategy,
                                double seconds);

#endif
