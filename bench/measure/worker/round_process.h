/* A worker: the program of one build of a problem, which is started afresh for each round.
 *
 *     parent -- worker -- case (makes the inputs) -- sample (loads and calls one strategy)
 *
 * Each forks the next, so nothing that a case or a sample does to its memory outlasts it. */
#ifndef MEASURE_WORKER_ROUND_PROCESS_H
#define MEASURE_WORKER_ROUND_PROCESS_H

#include "problems/operation.h"

/* What a worker's main calls. Each answers the parent's messages until it has gone. */
int walkbench_serve(const struct wb_problem *const *problems, char **argv);
int walkbench_serve_file(const struct wb_problem *problem, char **argv);

#endif
