/* The calls of one sample. */
#ifndef EXECUTE_WORKER_TIMED_CALLS_H
#define EXECUTE_WORKER_TIMED_CALLS_H

#include "execute/worker/caller.h"

/* Warms up on other inputs, and then times the request's calls together. */
void take_sample(struct caller *caller, const struct request *request, struct reply *reply);

#endif
