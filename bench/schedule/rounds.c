#include "schedule/rounds.h"
#include "check/problem_check.h"

/* How far along its workload's sizes a planned case is, from above 0 to 1. */
static double share_of_sizes(const struct run_case *this_case)
{
    const struct workload_plan *const workload =
        &this_case->spec.planned->workloads[this_case->workload];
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
    if (a->problem != b->problem)
        return a->problem < b->problem ? -1 : 1;
    return a->workload < b->workload ? -1 : 1;
}

/* Every workload climbs its sizes at the same pace, so a short budget costs each of them alike. */
static void list_cases(struct run *run)
{
    for (size_t o = 0; o < run->plan->problem_count; o++) {
        const struct problem_plan *const planned = &run->plan->problems[o];
        for (size_t w = 0; w < planned->workload_count; w++) {
            for (size_t i = 0; i < planned->workloads[w].size_count; i++)
                run_case_at(run, o, w, planned->workloads[w].sizes[i]);
        }
    }
    if (run->cases)
        qsort(run->cases, run->case_count, sizeof *run->cases, lowest_first);
    restore_added_sizes(run);
}

/* Generated inputs can miss what an edge case shows, such as a forgotten starting cell. A problem's
 * own strategies have met these in the tests. A failure goes to the guest's first cell. */
static bool check_guests(struct run *run, size_t index, struct error *error)
{
    const struct problem_plan *const planned = &run->plan->problems[index];
    for (size_t i = 0; planned->has_edge_cases && i < planned->chosen; i++) {
        const struct strategy *const strategy = &planned->strategies.at[i];
        struct row row = {.operation = index, .strategy = i, .size = planned->workloads->sizes[0]};
        if (is_other_build(strategy->build) || strategy->role != ROLE_GUEST ||
            results_case(run->results, index, 0, row.size)->cells[i].status != STATUS_UNPLANNED)
            continue;
        struct problem_plan alone = plan_for_one(&run->pool, planned, i);
        alone.workload_count = 0;
        const struct checker checker = {run->plan, &alone, .runner = run->runner};
        const struct check_result *const result =
            check_trials(&checker, trials_of(&run->pool, run->plan, &alone)).results;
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
    double left = remaining_cost(run, plan->options->rounds ? 0 : CHEAP_CELL_ROUNDS);
    if (!this_case->is_checked) /* the cases after it have not begun */
        left *= (double)run->case_count / (double)(this_case - run->cases + 1);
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
    FOR_EACH (struct run_case, at, run->cases, run->case_count) {
        if (!at->is_checked)
            restore_ladders(run, at);
        const uint32_t round = next_round_of(run, at);
        const bool is_untried_test = !at->is_checked && at->spec.workload->path;
        if (round > 0 && (is_untried_test || !is_out_of_time(run))) {
            if (run->observer->progress)
                show_progress(run, at, round);
            if (!visit_case(run, at, round, error))
                return false;
        }
    }
    return true;
}

static bool take_rounds(struct run *run, struct error *error)
{
    /* A finished run that is resumed does not get its budget a second time. */
    if (run->plan->budget > 0 && run->results->is_finished && is_finished(run))
        return true;
    for (size_t i = 0; i < run->plan->problem_count; i++) {
        if (!check_guests(run, i, error))
            return false;
    }
    for (bool has_begun = false;; has_begun = true) {
        if (run->plan->refine)
            refine_crossovers(run);
        if (run->plan->options->rounds == 0)
            give_more_rounds(run);
        if (is_finished(run) || (has_begun && is_out_of_time(run)))
            return true;
        const bool taken = take_round(run, error);
        run->runner->end_round(run->runner->state);
        if (!taken)
            return false;
    }
}

bool rounds_run(const struct plan *plan, const struct runner *runner,
                const struct observer *observer, struct results *results, struct error *error)
{
    struct run run = {.plan = plan,
                      .runner = runner,
                      .observer = observer,
                      .results = results,
                      .started = runner->now()};
    list_cases(&run);
    const bool done = take_rounds(&run, error);
    results->is_finished |= done;
    pool_free(&run.pool);
    return done;
}

bool rounds_probe(struct plan plan, uint64_t rounds, const struct runner *runner,
                  struct observer observer, struct results *results, struct error *error)
{
    struct options options = *plan.options;
    options.rounds = rounds;
    options.budget = -1; /* as a limit at which to stop short */
    plan.options = &options;
    plan.refine = false;
    return results_describe(results, describe_run(&plan, (struct names){0}), error) &&
           rounds_run(&plan, runner, &observer, results, error);
}
