/* The builds that the options ask for. */
#ifndef PLAN_BUILDS_H
#define PLAN_BUILDS_H

#include "plan/plan.h"

/* The range of --against, or NULL. Its last commit is the present build, and the only one listed.
 */
const char *range_of(const struct options *options);

/* Lists them, the present one first, and opens none. */
bool plan_builds(struct plan *plan, struct error *error);

#endif
