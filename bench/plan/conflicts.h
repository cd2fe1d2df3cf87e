/* Options that do not go together. */
#ifndef PLAN_CONFLICTS_H
#define PLAN_CONFLICTS_H

#include "plan/plan.h"

/* Why they do not, or NULL. */
const char *find_conflict(const struct options *options, enum purpose purpose);

#endif
