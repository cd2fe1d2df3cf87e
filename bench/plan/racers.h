/* What races: each chosen strategy in each build, or else whole programs. */
#ifndef PLAN_RACERS_H
#define PLAN_RACERS_H

#include "plan/plan.h"

/* Fills in the problem's strategies, and what is gone from it. */
bool plan_racers(const struct plan *plan, struct strategies chosen, struct problem_plan *planned,
                 struct error *error);

/* Sets `*built` to NULL if this build lacks the strategy. `*side` is the problem as the build has
 * it, once that is needed. */
bool find_in_build(struct build *build, const struct problem *problem,
                   const struct strategy *chosen, const struct problem **side,
                   const struct strategy **built, struct error *error);

/* Adds a strategy to be timed. A name that is taken gets "#2", then "#3". */
void plan_add_strategy(struct pool *pool, struct problem_plan *planned, struct strategy strategy);

/* Follows the last plan_add_strategy: the problem's own that are left become references. */
void plan_add_references(struct pool *pool, struct problem_plan *planned);

#endif
