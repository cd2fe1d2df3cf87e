/* The builds that the options ask for. */
#ifndef PLAN_BUILDS_H
#define PLAN_BUILDS_H

#include "plan/plan.h"

/* Lists them, the present one first, and opens none. */
bool plan_builds(struct plan *plan, struct error *error);

#endif
