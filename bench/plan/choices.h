/* Finds what the user has named, or says why it is not there. */
#ifndef PLAN_CHOICES_H
#define PLAN_CHOICES_H

#include "plan/options.h"
#include "problem/problem.h"

/* `problems` ends in NULL. NULL on failure. */
const struct problem *choose_problem(struct pool *pool, const struct problem *const *problems,
                                     const char *name, struct error *error);

/* Fails unless the name is among those `known` of the problems. `kind` is empty, or an operation's
 * name and a space. */
bool expect_strategy(struct pool *pool, const struct problem *const *problems, const char *kind,
                     const char *name, struct names known, struct error *error);

/* Whether the options ask for the problem's variant. */
bool asks_for_variant(const struct options *options, const struct problem *problem);

/* Fails if they ask for another problem's. */
bool expect_own_variant(const struct options *options, const struct problem *problem,
                        struct error *error);

struct wb_context choose_context(const struct options *options);

#endif
