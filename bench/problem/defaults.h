/* The defaults of a user's problem. */
#ifndef PROBLEM_DEFAULTS_H
#define PROBLEM_DEFAULTS_H

#include "problem/problem.h"

/* The name of the workload that a problem's `make` stands for. */
#define DEFAULT_WORKLOAD "default"

/* Its sizes, and how many inputs to rotate over at each. */
const struct axis *default_axis(struct pool *pool, const struct wb_problem *problem);

#endif
