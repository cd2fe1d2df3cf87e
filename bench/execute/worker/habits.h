/* Experiments that show how a strategy must be timed. A false alarm only makes its samples longer.
 */
#ifndef EXECUTE_WORKER_HABITS_H
#define EXECUTE_WORKER_HABITS_H

#include "execute/worker/caller.h"

/* Sets the reply's mean time and `inputs_for_mean`. `seconds` has one call on each of its inputs.
 */
void measure_spread(struct caller *caller, double *seconds, struct reply *reply);

/* Whether a call writes to the structure of its set-up, on some of the first inputs. */
bool changes_what_was_prepared(struct caller *caller, uint32_t inputs);

/* How many calls on one input it took to show that a few of them add much to the usual time, as
 * when a counter wraps and a table is cleared. 0 if none did. */
uint32_t find_rare_cost(struct caller *caller, double usual_seconds);

#endif
