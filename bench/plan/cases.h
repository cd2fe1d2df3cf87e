/* What is raced on: workloads at their sizes, and the user's own files. */
#ifndef PLAN_CASES_H
#define PLAN_CASES_H

#include "plan/plan.h"

/* NULL if the problem no longer has its generator. */
const struct workload *workload_of_worst(struct pool *pool, const struct problem *problem,
                                         const struct worst *worst);

/* Adds the plan's worst inputs for the problem. */
void plan_worst_cases(const struct plan *plan, struct problem_plan *planned);

/* Fills in the problem's workloads, which may come to none. */
bool plan_cases(const struct plan *plan, struct problem_plan *planned, struct error *error);

#endif
