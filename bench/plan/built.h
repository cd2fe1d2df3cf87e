/* Compiles a plan's problems in its builds. */
#ifndef PLAN_BUILT_H
#define PLAN_BUILT_H

#include "plan/plan.h"

/* Sets `all_problems`, with the files of --add among their strategies, from the first build of the
 * present side that compiles. */
bool load_problems(struct plan *plan, struct error *error);

/* Whether each build can have its own code for that strategy. */
bool follows_build(const struct plan *plan, const struct problem *problem,
                   const struct strategy *strategy);

/* Leaves the build measured, or broken if the run can do without it. */
bool try_build(const struct plan *plan, size_t place, struct error *error);

#endif
