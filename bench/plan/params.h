/* Makes a workload for each value of the --param that a workload reads. */
#ifndef PLAN_PARAMS_H
#define PLAN_PARAMS_H

#include "plan/plan.h"

/* Adds them to `crossed`, or the workload as it is if it reads none. */
bool cross_workload(const struct plan *plan, const struct problem *problem,
                    const struct workload *workload, struct workloads *crossed,
                    struct error *error);

/* The same for all those of a problem that has just been loaded. */
bool cross_problem(const struct plan *plan, struct problem *problem, struct error *error);

/* Fails unless each is read by one of the plan's workloads. */
bool expect_params_read(const struct plan *plan, struct error *error);

#endif
