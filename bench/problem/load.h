/* Gives problems their strategies and their code. What is compiled on the spot never runs in this
 * process. Each function returns NULL on failure. */
#ifndef PROBLEM_LOAD_H
#define PROBLEM_LOAD_H

#include "compile/build.h"
#include "problem/problem.h"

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

#endif
