/* What happens before a case's first sample: its slow cells are skipped, and the rest are checked
 * and counted. */
#ifndef SCHEDULE_FIRST_VISIT_H
#define SCHEDULE_FIRST_VISIT_H

#include "schedule/budget.h"

/* Leaves the case open. Each of its unfinished cells then has a plan, or a reason to have no
 * samples. A new cell that the allowance does not cover is skipped. */
bool first_visit(struct run *run, struct run_case *this_case, struct allowance allowance,
                 struct error *error);

/* A forecast across a wide gap is a guess, so this checks sizes on the way up to the case, and
 * keeps only their times. A failure there is recorded as the case's. */
bool try_smaller_sizes(struct run *run, const struct run_case *this_case, struct error *error);

/* Adds the case's samples to the trends of its workload. */
void update_trends(const struct run *run, const struct run_case *this_case);

#endif
