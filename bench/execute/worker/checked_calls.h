/* The untimed calls, whose answers and memory are looked at. */
#ifndef EXECUTE_WORKER_CHECKED_CALLS_H
#define EXECUTE_WORKER_CHECKED_CALLS_H

#include "execute/worker/caller.h"

/* Answers as many inputs as the request has time for, and at least one. */
void check_inputs(struct caller *caller, const struct request *request, struct reply *reply);

void match_inputs(const struct caller *caller, const struct request *request, struct reply *reply);

/* Copies as much of the answer as fits over `reply->answers`. */
void show_answer(struct caller *caller, uint32_t input, struct reply *reply);

#endif
