#include "schedule/budget.h"

#include <math.h>

#include "analysis/statistics.h"
#include "support/units.h"

enum { COUNTING_SLOWDOWN = 8, HOUR = 3600 };
static const double PROCESS_SECONDS = 1.5e-3, OPENING_SECONDS = 5e-3;
/* Shares of the budget. */
static const double FIRST_ROUNDS_SHARE = 0.8, SLOWEST_CELL_SHARE = 0.05, QUICK_CALL_SHARE = 0.002;
static const double SHORTEST_SKIPPED_CALL = 1e-3, LONGEST_QUICK_CALL = 0.1;
static const double OVERRUN = 1.2;
static const double CLOSE_RIVAL = 3; /* times the forecast of the quickest strategy */

static uint32_t inputs_of(const struct run *run, const struct case_spec *spec)
{
    if (spec->workload->source == SOURCE_TEXT || spec->workload->worst || run->runner->starts_cold)
        return 1;
    return spec->workload->axis->inputs(spec->size);
}

static double forecast_sample_cost(const struct run *run, const struct case_spec *spec,
                                   double call_seconds)
{
    const struct sample_plan plan = {.inputs = inputs_of(run, spec),
                                     .call_seconds = call_seconds,
                                     .starts_cold = run->runner->starts_cold};
    const struct request request = sample_request(&plan, spec->plan, 1);
    return PROCESS_SECONDS + (double)request.calls * request.repeats * call_seconds;
}

/* Its check, its count, and the rounds that it is sure to get. */
static double forecast_cell_cost(const struct run *run, const struct case_spec *spec,
                                 double call_seconds)
{
    const double pass =
        fmin(call_seconds * inputs_of(run, spec), call_seconds + check_allowance(spec));
    const double counting = call_seconds < LONGEST_COUNTED ? COUNTING_SLOWDOWN * call_seconds : 0;
    return pass + counting +
           (run_least_rounds(run) + 2) * forecast_sample_cost(run, spec, call_seconds);
}

static double forecast_call(const struct run_case *this_case, size_t strategy)
{
    return trend_at(&this_case->trends[strategy], this_case->spec.size);
}

double sample_cost(const struct run *run, const struct run_case *this_case, size_t strategy)
{
    if (this_case->cells[strategy].seconds > 0)
        return this_case->cells[strategy].seconds;
    const struct cell *const cell = &run_record_of(run, this_case)->cells[strategy];
    return forecast_sample_cost(run, &this_case->spec, time_of(cell).value / 1e9);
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

struct costs {
    double *at;
    size_t count;
};

/* Of every cell that has not begun, and is not too slow for --max-call. */
static struct costs forecast_new_cells(struct pool *pool, const struct run *run)
{
    struct costs costs = {0};
    for (const struct run_case *at = run->cases; at && at < run->cases + run->case_count; at++) {
        for (size_t i = 0; !at->is_checked && i < at->spec.planned->chosen; i++) {
            const double call = forecast_call(at, i);
            if (run_record_of(run, at)->cells[i].taken == 0 && run_cell_is_unfinished(run, at, i) &&
                call <= run->plan->options->max_call)
                APPEND(pool, costs.at, costs.count, forecast_cell_cost(run, &at->spec, call));
        }
    }
    return costs;
}

static double promised_cost(const struct run *run, uint32_t rounds)
{
    double cost = 0;
    for (size_t i = 0; i < run->case_count; i++)
        cost += case_remaining_cost(run, &run->cases[i], rounds);
    return cost;
}

double remaining_cost(const struct run *run, uint32_t rounds)
{
    struct pool pool = {0};
    const struct costs costs = forecast_new_cells(&pool, run);
    double cost = promised_cost(run, rounds);
    for (size_t i = 0; i < costs.count; i++)
        cost += costs.at[i];
    pool_free(&pool);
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

/* The highest cost such that all the costs up to it fit in `seconds`. */
static double highest_affordable(struct costs costs, double seconds)
{
    if (costs.count > 0)
        sort_ascending(costs.at, costs.count);
    for (size_t i = 0; i < costs.count; i++) {
        seconds -= costs.at[i];
        if (seconds < 0)
            return i > 0 ? costs.at[i - 1] : 0;
    }
    return INFINITY;
}

static double cell_cost_limit(const struct run *run, const struct run_case *this_case)
{
    const double budget = run->plan->budget;
    /* The judge's limit is what most readers came for. */
    if (budget == 0 || this_case->contenders || run->plan->options->time_limit > 0 ||
        this_case->spec.workload->source == SOURCE_TEST || this_case->spec.workload->worst ||
        this_case->spec.size == this_case->spec.workload->axis->judge_limit)
        return INFINITY;
    struct pool pool = {0};
    const double available = FIRST_ROUNDS_SHARE * budget - run_elapsed(run) - promised_cost(run, 0);
    const double limit = highest_affordable(forecast_new_cells(&pool, run), available);
    pool_free(&pool);
    if (run->plan->options->budget > 0)
        return fmin(limit, available); /* the user has said how long to spend */
    return fmin(limit, SLOWEST_CELL_SHARE * budget);
}

/* Infinite if nothing is known yet of any strategy that could win. */
static double quickest_forecast(const struct run_case *this_case)
{
    const struct problem_plan *const planned = this_case->spec.planned;
    double quickest = INFINITY;
    for (size_t i = 0; i < planned->chosen; i++) {
        const struct strategy *const strategy = &planned->strategies.at[i];
        const double call = forecast_call(this_case, i);
        if (call > 0 && !is_yardstick(strategy) && !strategy->is_automatic)
            quickest = fmin(quickest, call);
    }
    return quickest;
}

static bool allows(const struct run *run, const struct case_spec *spec, struct allowance allowance,
                   double call_seconds)
{
    const double seconds = call_seconds * fmax((double)allowance.batch, 1);
    return seconds <= allowance.sure_call ||
           forecast_cell_cost(run, spec, seconds) <= allowance.cell_cost;
}

struct allowance allowance_for(const struct run *run, const struct run_case *this_case)
{
    const double quick_call = QUICK_CALL_SHARE * run->plan->budget;
    struct allowance allowance = {
        .cell_cost = cell_cost_limit(run, this_case),

        .sure_call = fmin(fmax(quick_call, SHORTEST_SKIPPED_CALL), LONGEST_QUICK_CALL)};
    /* Otherwise a strategy could win because its close rival was skipped. */
    const double quickest = quickest_forecast(this_case);
    if (isfinite(quickest) && allows(run, &this_case->spec, allowance, quickest))
        allowance.sure_call = fmax(allowance.sure_call, CLOSE_RIVAL * quickest);
    return allowance;
}

bool is_too_slow(const struct run *run, const struct case_spec *spec, double call_seconds,
                 struct allowance allowance, struct reply *reply)
{
    uint32_t batch = spec->planned->problem->batched ? inputs_of(run, spec) : 1;
    if (allowance.batch)
        batch = (uint32_t)allowance.batch;
    const char *limit = NULL;
    if (call_seconds * batch > run->plan->options->max_call)
        limit = "--max-call";
    else if (!allows(run, spec, allowance, call_seconds))
        limit = "the time budget";
    if (!limit)
        return false;
    if (call_seconds > HOUR)
        return !reply_set(reply, CAUSE_TOO_SLOW, "too slow for %s: hours a call", limit);
    struct pool pool = {0};
    reply_set(reply, CAUSE_TOO_SLOW, "too slow for %s: about %s %s", limit,
              show_time(&pool, call_seconds * batch * 1e9),
              batch > 1 ? pool_format(&pool, "for a batch of %u calls", batch) : "a call");
    pool_free(&pool);
    return true;
}
