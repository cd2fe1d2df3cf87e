/* Which strategy to use, and the one comparison that an operation is about. */
#ifndef ANALYSIS_ADVICE_H
#define ANALYSIS_ADVICE_H

#include "analysis/model.h"

void find_advice(struct pool *pool, struct operation_finding *operation, double min_effect);

/* Whether there was a race, with rounds enough to say which strategy to use. */
bool has_advice(const struct operation_finding *operation);

#endif
