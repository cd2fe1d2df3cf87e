/* Which commits of a range changed the time. */
#ifndef ANALYSIS_HISTORY_H
#define ANALYSIS_HISTORY_H

#include "analysis/model.h"

/* Any edit moves code about, which alone can change a time by a few percent. */
#define LEAST_STEP 0.05

void find_steps(struct pool *pool, struct operation_finding *operation, double min_effect);

#endif
