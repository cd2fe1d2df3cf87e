/* The calls of one sample. */
#ifndef EXECUTE_WORKER_TIMED_CALLS_H
#define EXECUTE_WORKER_TIMED_CALLS_H

#include "execute/worker/caller.h"

/* Times the request's calls several times over, and keeps the quickest repeat. */
void take_sample(struct caller *caller, const struct request *request, struct reply *reply);

#endif
