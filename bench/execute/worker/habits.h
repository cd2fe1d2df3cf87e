/* Looks for costs that short samples would miss. A false alarm only makes the samples longer. */
#ifndef EXECUTE_WORKER_HABITS_H
#define EXECUTE_WORKER_HABITS_H

#include "execute/worker/caller.h"

/* Whether a few inputs take much of the time. `seconds` has one call on each. */
bool is_uneven(struct caller *caller, double *seconds, uint32_t inputs);

/* How many calls on one input it took to show that a few of them do, as when a counter wraps and a
 * table is cleared. 0 if none stood out. */
uint32_t find_rare_cost(struct caller *caller);

#endif
