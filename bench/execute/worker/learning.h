/* Finds what a strategy loses to branches that cannot be predicted. */
#ifndef EXECUTE_WORKER_LEARNING_H
#define EXECUTE_WORKER_LEARNING_H

#include "execute/worker/caller.h"

void learn_inputs(struct caller *caller, struct reply *reply);

#endif
