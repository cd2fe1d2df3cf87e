#include "analysis/statistics.h"
#include "schedule/run.h"

enum { CALLS_TO_CHECK_AND_COUNT = 16, START_UP_FACTOR = 3 };
static const double PROCESS_SECONDS = 2e-3, OPENING_SECONDS = 5e-3;
static const double FIRST_ROUNDS_SHARE = 0.8, QUICK_CALL_SHARE = 0.004,
                    OVERRUN = 1.2; /* of the budget */
static const double SHORTEST_DEADLINE = 5e-3, LONGEST_QUICK_CALL = 0.1;

/* What the first rounds leave of the budget, shared among the ladders that are still going up. */
static double equal_share(const struct run *run)
{
    const double rounds = run_least_rounds(run);
    /* A function's sample starts with a call that warms it up. */
    const double calls =
        run->plan->options->programs.count > 0 ? rounds + 1 : 2 * rounds + CALLS_TO_CHECK_AND_COUNT;
    double left = FIRST_ROUNDS_SHARE * run->plan->budget, climbing = 0;
    FOR_EACH (const struct run_case, at, run->cases, run->case_count) {
        const struct workload_plan *const workload = &at->spec.planned->workloads[at->workload];
        const bool is_top = at->spec.size == workload->sizes[workload->size_count - 1];
        for (size_t i = 0; i < at->spec.planned->chosen; i++) {
            const struct sample_plan *const plan = &at->cells[i].plan;
            if (plan->strategy)
                left -= rounds * (PROCESS_SECONDS +
                                  fmax(plan->first_seconds - plan->pace.call_seconds, 0)) +
                        calls * (plan->pace.call_seconds + plan->pace.prepare_seconds);
            climbing += is_top && !at->is_checked && at->ladders[i].stop.size == 0;
        }
    }
    return left / calls / fmax(climbing, 1);
}

double deadline_for(const struct run *run, const struct run_case *this_case, size_t strategy)
{
    const struct options *const options = run->plan->options;
    const struct ladder *const ladder = &this_case->ladders[strategy];
    /* Inputs that the user has listed one by one give way only to a budget of the user's. */
    const bool is_listed = this_case->spec.workload->source->has_one_input && options->budget < 0;
    if (run->plan->budget == 0 || has_limits(limits_of(options)) || is_listed ||
        this_case->spec.size < ladder->last.size)
        return options->max_call;
    double seconds = fmax(equal_share(run), SHORTEST_DEADLINE);
    /* A budget that the user did not give bends for a quick call, and for the time of a start-up
     * or of a table that is built on first use. The first size shows those. */
    if (options->budget < 0) {
        seconds = fmax(seconds, fmin(QUICK_CALL_SHARE * run->plan->budget, LONGEST_QUICK_CALL));
        seconds =
            fmax(seconds, ladder->first.size ? START_UP_FACTOR * ladder->first.seconds : INFINITY);
    }
    return fmin(seconds, options->max_call);
}

double sample_cost(const struct run *run, const struct run_case *this_case, size_t strategy)
{
    if (this_case->cells[strategy].seconds > 0)
        return this_case->cells[strategy].seconds;
    const struct cell *const cell = &run_record_of(run, this_case)->cells[strategy];
    return PROCESS_SECONDS + 2 * time_of(cell).value / 1e9;
}

/* Of the cells that have begun. */
static double case_remaining_cost(const struct run *run, const struct run_case *this_case,
                                  uint32_t rounds)
{
    const struct case_record *const record = run_record_of(run, this_case);
    double cost = 0, visits = 0;
    for (size_t i = 0; i < this_case->spec.planned->chosen; i++) {
        const struct cell *const cell = &record->cells[i];
        if (cell->status != STATUS_OK || cell_is_settled(cell))
            continue;
        const double left = fmax(cell->rounds, rounds) - cell->taken;
        cost += left * sample_cost(run, this_case, i) * (i == record->control_of ? 2 : 1);
        visits = fmax(visits, left);
    }
    return cost + visits * fmax(this_case->opening_seconds, OPENING_SECONDS);
}

double remaining_cost(const struct run *run, uint32_t rounds)
{
    double cost = 0;
    for (size_t i = 0; i < run->case_count; i++)
        cost += case_remaining_cost(run, &run->cases[i], rounds);
    return cost;
}

bool is_out_of_time(const struct run *run)
{
    /* A gate that stopped short would fail unchanged code. */
    return run->plan->options->budget > 0 && run->plan->options->fail_slower < 0 &&
           run_elapsed(run) > OVERRUN * run->plan->budget;
}

double spare_budget(const struct run *run)
{
    if (run->plan->budget == 0)
        return INFINITY;
    return run->plan->budget - run_elapsed(run) - remaining_cost(run, 0);
}
