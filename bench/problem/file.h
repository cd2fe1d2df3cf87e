/* Turns what a problem file defines into a problem. It is checked here, so that no later code has
 * to doubt it. */
#ifndef PROBLEM_FILE_H
#define PROBLEM_FILE_H

#include "problem/problem.h"

/* Calls none of its functions. NULL on failure, with the field named in `error`. */
struct problem *problem_from_file(struct pool *pool, const struct wb_problem *given,
                                  struct error *error);

#endif
