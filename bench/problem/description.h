/* What compiled code says of itself. A worker loads it and writes that down, for us to read. */
#ifndef PROBLEM_DESCRIPTION_H
#define PROBLEM_DESCRIPTION_H

#include <walkbench/bench.h>
#include <walkbench/core.h>

#include "compile/module.h"

/* Its functions show only whether they were given, since they lie in another process. */
struct description {
    struct wb_problem problem;                 /* of a worker that was compiled from a file */
    struct wb_info strategies[WB_LIST_LENGTH]; /* of a module */
    size_t strategy_count;
};

/* `name` is for messages. NULL on failure. */
const struct description *description_ask(struct pool *pool, const struct code *code,
                                          double timeout, const char *name, struct error *error);

/* In a worker that description_ask has started with `argument`. `problem` may be NULL. */
_Noreturn void description_serve(const struct wb_problem *problem, const char *argument);

#endif
