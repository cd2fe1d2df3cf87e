#include "schedule/run.h"
#include "analysis/statistics.h"

struct run_case *run_case_at(struct run *run, size_t problem, size_t workload, uint64_t size)
{
    const struct problem_plan *const planned = &run->plan->problems[problem];
    struct run_case added = {.problem = problem,
                             .workload = workload,
                             .spec = {.plan = run->plan,
                                      .planned = planned,
                                      .seed = run->plan->options->seed,
                                      .workload = planned->workloads[workload].workload,
                                      .size = size},
                             .cells = pool_array(&run->pool, planned->chosen, sizeof *added.cells)};
    FOR_EACH (struct run_case, at, run->cases, run->case_count) {
        if (at->problem != problem || at->workload != workload)
            continue;
        if (at->spec.size == size)
            return at;
        added.ladders = at->ladders;
    }
    if (!added.ladders)
        added.ladders = pool_array(&run->pool, planned->strategies.count, sizeof *added.ladders);
    (void)results_case(run->results, problem, workload, size);
    APPEND(&run->pool, run->cases, run->case_count, added);
    return &run->cases[run->case_count - 1];
}

struct case_record *run_record_of(const struct run *run, const struct run_case *this_case)
{
    return results_case(run->results, this_case->problem, this_case->workload,
                        this_case->spec.size);
}

bool run_cell_is_unfinished(const struct run *run, const struct run_case *this_case,
                            size_t strategy)
{
    const struct cell *const cell = &run_record_of(run, this_case)->cells[strategy];
    if (cell->status == STATUS_UNPLANNED && this_case->contenders)
        return this_case->contenders[strategy];
    return !cell_is_settled(cell);
}

uint32_t run_rounds_taken(const struct run *run, const struct run_case *this_case)
{
    const struct cell *const cells = run_record_of(run, this_case)->cells;
    uint32_t most = 0;
    for (size_t i = 0; i < this_case->spec.planned->chosen; i++) {
        if (cells[i].taken > most)
            most = cells[i].taken;
    }
    return most;
}

uint32_t run_least_rounds(const struct run *run)
{
    return run->plan->options->rounds ? (uint32_t)run->plan->options->rounds : looks[0].rounds;
}

double run_elapsed(const struct run *run)
{
    return run->runner->now() - run->started;
}

bool run_record(struct run *run, const struct row *row, struct error *error)
{
    const char *const fault = results_add(run->results, row);
    if (fault)
        return FAIL(error, EXIT_FAILED, "cannot record a sample: %s", fault);
    return !run->observer->row ||
           run->observer->row(run->observer->state, run->results, row, error);
}

bool run_record_refusal(struct run *run, const struct run_case *this_case, size_t strategy,
                        const struct reply *reply, struct error *error)
{
    if (!not_interrupted(error))
        return false;
    const struct row row = {.operation = this_case->problem,
                            .workload = this_case->workload,
                            .strategy = strategy,
                            .size = this_case->spec.size,
                            .status = reply->status,
                            .cause = reply->cause,
                            .found_at = reply->found_at,
                            .detail = reply->detail};
    return run_record(run, &row, error);
}
