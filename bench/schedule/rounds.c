#include "schedule/rounds.h"

#include <math.h>
#include <stdlib.h>

#include "check/problem_check.h"
#include "schedule/budget.h"
#include "schedule/first_visit.h"
#include "schedule/more_rounds.h"
#include "schedule/refine.h"
#include "schedule/visit.h"
#include "support/interrupt.h"

/* How far along its workload's sizes a planned case is, from above 0 to 1. */
static double share_of_sizes(const struct run_case *this_case)
{
    const struct workload_plan *const workload =
        &this_case->spec.operation->workloads[this_case->workload];
    size_t below = 0;
    while (workload->sizes[below] < this_case->spec.size)
        below++;
    return (double)(below + 1) / (double)workload->size_count;
}

static int lowest_first(const void *left, const void *right)
{
    const struct run_case *const a = left, *const b = right;
    if (share_of_sizes(a) != share_of_sizes(b))
        return share_of_sizes(a) < share_of_sizes(b) ? -1 : 1;
    if (a->operation != b->operation)
        return a->operation < b->operation ? -1 : 1;
    return a->workload < b->workload ? -1 : 1;
}

/* Every workload climbs its sizes at the same pace, so a short budget costs each of them alike. */
static void list_cases(struct run *run)
{
    for (size_t o = 0; o < run->plan->operation_count; o++) {
        const struct operation_plan *const operation = &run->plan->operations[o];
        for (size_t w = 0; w < operation->workload_count; w++) {
            for (size_t i = 0; i < operation->workloads[w].size_count; i++)
                run_case_at(run, o, w, operation->workloads[w].sizes[i]);
        }
    }
    if (run->cases)
        qsort(run->cases, run->case_count, sizeof *run->cases, lowest_first);
    restore_added_sizes(run);
}

static bool needs_edge_cases(const struct strategy *strategy)
{
    return strategy->role == ROLE_ADDED || strategy->role == ROLE_PROGRAM;
}

/* Generated inputs can miss what an edge case shows, such as a forgotten starting cell. The
 * built-in strategies have met these in the tests. A failure goes to the strategy's first cell. */
static bool check_added_strategies(struct run *run, size_t index, struct error *error)
{
    const struct operation_plan *const operation = &run->plan->operations[index];
    for (size_t i = 0; operation->operation->extension->judge && i < operation->chosen; i++) {
        struct row row = {
            .operation = index, .strategy = i, .size = operation->workloads->sizes[0]};
        if (operation->strategies.at[i].other_build_of ||
            !needs_edge_cases(&operation->strategies.at[i]) ||
            results_case(run->results, index, 0, row.size)->cells[i].status != STATUS_UNPLANNED)
            continue;
        struct operation_plan alone = {.operation = operation->operation};
        plan_add_strategy(&run->pool, &alone, operation->strategies.at[i]);
        plan_add_references(&run->pool, &alone);
        const struct check_result *const result =
            check_operation(&run->pool, run->sampler, run->plan, &alone);
        row.status = result->status;
        row.cause = result->cause;
        row.detail = result->detail;
        if (status_is_failure(row.status) && !run_record(run, &row, error))
            return false;
    }
    return not_interrupted(error);
}

static void show_progress(const struct run *run, const struct run_case *this_case, uint32_t round)
{
    const struct plan *const plan = run->plan;
    const double elapsed = run_elapsed(run);
    double left = remaining_cost(run, plan->rounds ? 0 : CHEAP_CELL_ROUNDS);
    if (plan->budget > elapsed)
        left = fmin(left, plan->budget - elapsed);
    run->observer->progress(run->observer->state, &this_case->spec, round,
                            elapsed / fmax(elapsed + left, 1e-9), left);
}

static bool is_finished(const struct run *run)
{
    for (size_t i = 0; i < run->case_count; i++) {
        if (next_round_of(run, &run->cases[i]) > 0)
            return false;
    }
    return true;
}

static bool take_round(struct run *run, struct error *error)
{
    for (struct run_case *at = run->cases; at < run->cases + run->case_count; at++) {
        const uint32_t round = next_round_of(run, at);
        if (round > 0) {
            show_progress(run, at, round);
            if (!visit_case(run, at, round, error))
                return false;
        }
        update_trends(run, at);
    }
    return true;
}

static bool take_rounds(struct run *run, struct error *error)
{
    /* A finished run that is resumed does not get its budget a second time. */
    if (run->plan->budget > 0 && is_finished(run))
        return true;
    for (size_t i = 0; i < run->plan->operation_count; i++) {
        if (!check_added_strategies(run, i, error))
            return false;
    }
    for (;;) {
        if (run->plan->refine)
            refine_crossovers(run);
        if (run->plan->rounds == 0)
            give_more_rounds(run);
        if (is_finished(run))
            return true;
        const bool taken = take_round(run, error);
        run->sampler->end_round(run->sampler->state);
        if (!taken)
            return false;
    }
}

bool rounds_run(const struct plan *plan, const struct sampler *sampler,
                const struct observer *observer, struct results *results, struct error *error)
{
    struct run run = {.plan = plan,
                      .sampler = sampler,
                      .observer = observer,
                      .results = results,
                      .started = sampler->now(sampler->state)};
    list_cases(&run);
    const bool done = take_rounds(&run, error);
    pool_free(&run.pool);
    return done;
}
