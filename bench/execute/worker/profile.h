/* Finds where a strategy's time goes. Signals interrupt its calls, so nothing else may be made of
 * them. */
#ifndef EXECUTE_WORKER_PROFILE_H
#define EXECUTE_WORKER_PROFILE_H

#include "execute/worker/caller.h"

/* The share of its time that is spent in shared libraries, such as libc. */
uint64_t percent_elsewhere(struct caller *caller);

/* The stacks on which its calls were found. */
void trace_calls(struct caller *caller, const struct request *request, struct reply *reply);

#endif
