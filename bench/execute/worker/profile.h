/* Finds how much of a strategy's time its counted work covers. */
#ifndef EXECUTE_WORKER_PROFILE_H
#define EXECUTE_WORKER_PROFILE_H

#include "execute/worker/caller.h"

/* The share of its time that is spent in shared libraries, such as libc. Signals interrupt its
 * calls, so nothing else may be made of them. */
uint64_t percent_elsewhere(struct caller *caller);

#endif
