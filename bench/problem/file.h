/* Turns a problem's description into an operation. It is checked here, so that no later code has to
 * doubt it. */
#ifndef PROBLEM_FILE_H
#define PROBLEM_FILE_H

#include "problem/problem.h"

/* Calls none of the problem's own functions. NULL on failure, with the field named in `error`. */
struct operation *operation_load(struct pool *pool, const struct wb_problem *problem,
                                 struct error *error);

/* Both lists end in NULL. NULL on failure. */
const struct operation *const *
operations_load(struct pool *pool, const struct wb_problem *const *problems, struct error *error);

/* For a strategy of a built-in problem. The message names the field, but not the strategy. */
bool validate_strategy(const struct operation *operation, const struct wb_info *info,
                       struct error *error);

#endif
