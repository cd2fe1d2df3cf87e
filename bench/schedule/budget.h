/* What a run's budget allows: the deadline of a call, and further rounds. All is in seconds. */
#ifndef SCHEDULE_BUDGET_H
#define SCHEDULE_BUDGET_H

#include "schedule/run.h"

/* For the strategy's next size, which is the case's or lies below it. Other processes never change
 * it. */
double deadline_for(const struct run *run, const struct run_case *this_case, size_t strategy);

/* One more sample of a cell, with its process. */
double sample_cost(const struct run *run, const struct run_case *this_case, size_t strategy);

/* Of the cells that have begun, if each that is still going on got at least `rounds`. */
double remaining_cost(const struct run *run, uint32_t rounds);

/* The part of the budget that is neither spent nor promised to a cell. Infinite without a budget.
 */
double spare_budget(const struct run *run);

/* Whether the run has gone well past a budget that the user gave. */
bool is_out_of_time(const struct run *run);

#endif
