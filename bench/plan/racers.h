/* What races: each chosen strategy in each build, or else whole programs. */
#ifndef PLAN_RACERS_H
#define PLAN_RACERS_H

#include "plan/plan.h"

/* Fills in the problem's strategies from the builds that race, and what is gone from it. */
void plan_racers(const struct plan *plan, struct problem_plan *planned);

/* The same for programs. */
bool plan_programs(const struct plan *plan, struct problem_plan *planned, struct error *error);

/* Adds a strategy that has only one build. A name that is taken gets "#2", then "#3". */
void plan_add_strategy(struct pool *pool, struct problem_plan *planned, struct strategy strategy);

/* Follows the last plan_add_strategy: the problem's own that are left become references. */
void plan_add_references(struct pool *pool, struct problem_plan *planned);

#endif
