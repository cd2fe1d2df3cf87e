/* How code and files become problems. */
#pragma once

#include <walkbench/bench.h>
#include <walkbench/core.h>

#include "compile/build.h"
#include "problem/problem.h"

/* file.c: turns what a problem file defines into a problem. It is checked here, so that no later
 * code has to doubt it. */

/* Calls none of its functions. NULL on failure, with the field named in `error`. */
struct problem *problem_from_file(struct pool *pool, const struct wb_problem *given,
                                  struct error *error);

/* description.c: what compiled code says of itself. A worker loads it and writes that down, for us
 * to read. */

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

/* load.c: gives problems their strategies and their code. What is compiled on the spot never runs
 * in this process. Each function returns NULL on failure. */

/* The list ends in NULL. Its code can run in a worker only if carried_unpack came first. */
const struct problem *const *load_built_in(struct pool *pool);

const struct problem *load_file(struct build *build, const char *file, struct error *error);

/* Whether load_in_build can make the problem's strategies from this open build's sources. */
bool can_load_in(const struct build *build, const struct problem *problem);

/* The problem as that build has it. It has no yardsticks. */
const struct problem *load_in_build(struct build *build, const struct problem *problem,
                                    struct error *error);

/* A file of --add. Sets `*problem` to the one of `problems` that it is for. */
const struct strategy *load_added(struct build *build, const char *file,
                                  const struct problem *const *problems,
                                  const struct problem **problem, struct error *error);

/* tests.c: official tests: files of inputs, with their answers beside them. */

/* Adds NAME.in, with NAME.ans or NAME.out if there is one. */
bool add_test(struct pool *pool, const char *path, const char *name, struct workloads *workloads,
              struct error *error);

/* Adds every test in the folder and below it, in the order of their numbers. */
bool add_tests(struct pool *pool, const char *folder, struct workloads *workloads,
               struct error *error);

/* As a judge would give it to a program: in UTF-8 with no byte-order mark, and with plain line
 * ends. What is not text stays as it is. */
void make_plain(struct text *content);

/* Reads it and makes it plain, unless its name ends in this. */
#define RAW_EXTENSION ".bin"
bool read_test(const char *path, struct text *content, struct error *error);
