/* What the rest of a run will cost, and which calls are too slow for it. All is in seconds. */
#ifndef SCHEDULE_BUDGET_H
#define SCHEDULE_BUDGET_H

#include "schedule/run.h"

/* Calls that take longer than this together are not counted. */
#define LONGEST_COUNTED 0.25

/* The builds of a strategy are kept or skipped together, unless one takes this many times as long.
 */
#define FAR_SLOWER 10

/* One more sample of a cell, with its process. */
double sample_cost(const struct run *run, const struct run_case *this_case, size_t strategy);

/* The rest of the run, if each cell that is still going on got at least `rounds`. */
double remaining_cost(const struct run *run, uint32_t rounds);

/* The part of the budget that is neither spent nor promised to a cell. Infinite without a budget.
 */
double spare_budget(const struct run *run);

/* Whether forecasts have let the run go well past a budget that the user gave. */
bool is_out_of_time(const struct run *run);

/* What the budget allows the new cells of one case. */
struct allowance {
    double cell_cost; /* the most that one may cost, so that the slowest are skipped first */
    uint64_t batch;   /* calls that are timed together, and so count as one; or 0 */
    double sure_call; /* a call that takes no longer is allowed whatever its cell costs */
};

struct allowance allowance_for(const struct run *run, const struct run_case *this_case);

/* Whether a call that takes this long must be skipped. If so, `reply` says why. */
bool is_too_slow(const struct run *run, const struct case_spec *spec, double call_seconds,
                 struct allowance allowance, struct reply *reply);

#endif
