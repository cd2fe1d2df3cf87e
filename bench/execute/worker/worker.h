/* A worker: the program of one build of a problem, which is started afresh for each round.
 *
 *     parent -- worker -- case (makes the inputs) -- sample (loads and calls one strategy)
 *
 * Each forks the next, so nothing that a case or a sample does to its memory outlasts it. */
#ifndef EXECUTE_WORKER_WORKER_H
#define EXECUTE_WORKER_WORKER_H

#include "problem/problem.h"

/* What a worker's main calls. Each answers the parent's messages until it has gone. */
int walkbench_serve(const struct problem *const *problems, char **argv);
int walkbench_serve_file(const struct wb_problem *problem, char **argv);

#endif
