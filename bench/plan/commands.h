/* Makes a problem of commands and tests, which only whole programs can solve. */
#ifndef PLAN_COMMANDS_H
#define PLAN_COMMANDS_H

#include "compile/languages.h"
#include "plan/options.h"
#include "problem/problem.h"

/* Whether the options describe one. */
bool has_commands(const struct options *options);

/* One whose programs get no input, and may do different jobs. */
bool has_plain_commands(const struct options *options);

/* NULL on failure. */
const struct problem *problem_from_commands(struct runnables *made, const struct options *options,
                                            bool is_check, struct error *error);

#endif
