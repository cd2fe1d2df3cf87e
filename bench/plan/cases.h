/* What is raced on: workloads at their sizes, and the user's own files. */
#ifndef PLAN_CASES_H
#define PLAN_CASES_H

#include "plan/plan.h"

/* Fills in the problem's workloads, which may come to none. */
bool plan_cases(const struct plan *plan, struct problem_plan *planned, struct error *error);

#endif
