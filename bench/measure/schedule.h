/* Takes a whole run: its heats in order within the time budget, then sizes around crossovers. */
#ifndef MEASURE_SCHEDULE_H
#define MEASURE_SCHEDULE_H

#include "measure/heat.h"

/* Adds the samples that `results` lacks. A failed strategy is a result, not an error. */
bool schedule_run(const struct plan *plan, const struct sampler *sampler,
                  const struct observer *observer, struct results *results, struct error *error);

#endif
