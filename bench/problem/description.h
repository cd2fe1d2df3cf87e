/* What compiled code says of itself. A worker loads it and writes that down, for us to read. */
#ifndef PROBLEM_DESCRIPTION_H
#define PROBLEM_DESCRIPTION_H

#include <walkbench/bench.h>
#include <walkbench/core.h>

#include "problem/problem.h"

/* Its functions show only whether they were given, since they lie in another process. */
struct description {
    struct wb_problem problem;                 /* of a worker that was compiled from a file */
    struct wb_info strategies[WB_LIST_LENGTH]; /* of a module */
    size_t strategy_count;
};

/* `name` is for messages. NULL on failure. */
const struct description *description_ask(struct pool *pool, const struct code *code,
                                          double timeout, const char *name, struct error *error);

/* A call of a workload's generator, or of `read` on its file, before there is a plan. */
struct trial_call {
    struct params params; /* which it marks, even if it then fails */
    size_t size;          /* which `read` sets */
};

/* For a problem file. Fails if the call does, or gives no input. */
bool description_try(struct pool *pool, const struct problem *problem,
                     const struct workload *workload, double timeout, struct trial_call *call,
                     struct error *error);

/* In a worker that one of those has started with `argument`. `problem` may be NULL. */
_Noreturn void description_serve(const struct wb_problem *problem, const char *argument);

#endif
