/* The newly executed process that serves one round.
 *
 *     parent -- round -- case (makes the inputs) -- sample (loads and calls one strategy)
 *
 * Each forks the next, so nothing that a case or a sample does to its memory outlasts it. */
#ifndef MEASURE_WORKER_ROUND_PROCESS_H
#define MEASURE_WORKER_ROUND_PROCESS_H

#include "problems/operation.h"

/* Answers the parent's messages until it has gone. */
_Noreturn void round_process_serve(const struct operation *const *operations);

#endif
