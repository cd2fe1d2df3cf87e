#include "measure/first_visit.h"

#include <inttypes.h>
#include <math.h>

#include "analysis/statistics.h"
#include "measure/budget.h"
#include "support/interrupt.h"

enum { SMALLER_SIZE_STEP = 4, SMALLEST_SIZE_TRIED = 16 };
static const double COUNTED_CLAIM_SECONDS = 0.02;

static void check_new_cell(const struct run *run, struct case_check *check, size_t strategy,
                           double forecast, double cost_limit)
{
    struct reply *const reply = &check->replies[strategy];
    if (!case_check_admits(check, strategy))
        return;
    /* A claim may be far too gloomy about a user's own input, which therefore gets a short try. */
    if (forecast == 0 && check->spec.workload->generate && claims_too_slow(check, strategy))
        reply_refuse(reply, STATUS_SKIPPED, "too slow for --max-call, by its own claim");
    else if (!is_too_slow(run, &check->spec, forecast, cost_limit, reply))
        case_check_ask(check, strategy, forecast);
}

/* Every input, unless the claim makes that slow. No time decides it, so every run counts alike. */
static uint64_t inputs_to_count(const struct case_check *check, size_t strategy)
{
    const double affordable = ceil(COUNTED_CLAIM_SECONDS / claimed_seconds(check, strategy));
    if (check->spec.operation->operation->batched || affordable > check->inputs->inputs)
        return check->inputs->inputs;
    return (uint64_t)affordable;
}

/* 0 if the count would take too long, or the counting build fails. */
static uint64_t counted_work(const struct case_check *check, size_t strategy,
                             const struct sample_plan *plan)
{
    struct reply *const reply = &check->replies[strategy];
    const uint64_t calls = inputs_to_count(check, strategy);
    const double seconds = plan->call_seconds * (double)calls;
    if (seconds >= LONGEST_COUNTED)
        return 0;
    const struct request request = {
        .task = TASK_COUNT, .calls = calls, .timeout = 1 + 50 * seconds};
    check->sampler->ask(check->sampler->state, plan->strategy, &request, reply);
    return reply->status == STATUS_OK ? reply->work : 0;
}

static void plan_cell(struct run *run, struct run_case *this_case, struct case_check *check,
                      size_t strategy)
{
    const struct cell *const cell = &run_record_of(run, this_case)->cells[strategy];
    struct run_cell *const planned = &this_case->cells[strategy];
    const struct reply *const reply = &check->replies[strategy];
    planned->plan = sample_plan_for(&run->pool, check, strategy);
    planned->row = (struct row){.operation = this_case->operation,
                                .workload = this_case->workload,
                                .strategy = strategy,
                                .size = this_case->spec.size,
                                .detail = pool_format(&run->pool, "%s", reply->detail),
                                .n = (uint64_t)fmin(round(claim_variable(check, strategy)), 9e18),
                                .peak_bytes = reply->peak_bytes};
    planned->row.work = cell->taken ? cell->work : counted_work(check, strategy, &planned->plan);
}

bool first_visit(struct run *run, struct run_case *this_case, double cost_limit,
                 struct error *error)
{
    const size_t chosen = this_case->spec.operation->chosen;
    const struct cell *const cells = run_record_of(run, this_case)->cells;
    struct case_check check = case_check_open(run->sampler, &this_case->spec);
    bool *const wanted = pool_array(&check.pool, chosen, sizeof *wanted);
    for (size_t i = 0; i < chosen && !interrupted(); i++) {
        /* A resumed run may yet give more rounds to a cell that looks finished. */
        const bool has_begun = cells[i].status == STATUS_OK;
        wanted[i] = has_begun || run_cell_is_unfinished(run, this_case, i);
        if (has_begun && case_check_admits(&check, i))
            case_check_ask(&check, i, time_of(&cells[i]).value / 1e9);
        else if (wanted[i] && !has_begun)
            check_new_cell(run, &check, i, trend_at(&this_case->trends[i], this_case->spec.size),
                           cost_limit);
    }
    case_check_confirm(&check);
    bool done = true;
    for (size_t i = 0; done && i < chosen && !interrupted(); i++) {
        if (wanted[i] && check.replies[i].status == STATUS_OK)
            plan_cell(run, this_case, &check, i);
        else if (wanted[i])
            done = run_record_refusal(run, this_case, i, &check.replies[i], error);
    }
    this_case->is_checked = true;
    pool_free(&check.pool);
    return done && not_interrupted(error);
}

static bool try_size(struct run *run, const struct run_case *this_case, uint64_t size,
                     struct error *error)
{
    struct case_spec spec = this_case->spec;
    spec.size = size;
    const double cost_limit = cell_cost_limit(run, this_case);
    struct case_check check = case_check_open(run->sampler, &spec);
    bool done = true;
    for (size_t i = 0; done && i < spec.operation->chosen && !interrupted(); i++) {
        struct reply *const reply = &check.replies[i];
        if (run_record_of(run, this_case)->cells[i].status != STATUS_UNPLANNED)
            continue;
        check_new_cell(run, &check, i, trend_at(&this_case->trends[i], size), cost_limit);
        if (reply->status == STATUS_OK)
            trend_add(&this_case->trends[i], size, reply->seconds / check.inputs->inputs,
                      claimed_seconds(&check, i));
        if (!status_is_failure(reply->status))
            continue;
        reply_refuse(reply, reply->status, "%s",
                     pool_format(&check.pool, "%s, already at size %" PRIu64, reply->detail, size));
        done = run_record_refusal(run, this_case, i, reply, error);
    }
    pool_free(&check.pool);
    return done && not_interrupted(error);
}

bool try_smaller_sizes(struct run *run, const struct run_case *this_case, struct error *error)
{
    const struct case_spec *const spec = &this_case->spec;
    if (!spec->workload->generate || this_case->contenders)
        return true;
    const uint64_t *const planned = spec->operation->workloads[this_case->workload].sizes;
    uint64_t smallest = SMALLEST_SIZE_TRIED;
    for (size_t i = 0; planned[i] < spec->size; i++) {
        if (2 * planned[i] > smallest)
            smallest = 2 * planned[i];
    }
    uint64_t divisor = 1;
    while (spec->size / divisor / SMALLER_SIZE_STEP >= smallest)
        divisor *= SMALLER_SIZE_STEP;
    for (; divisor > 1; divisor /= SMALLER_SIZE_STEP) {
        if (!try_size(run, this_case, spec->size / divisor | spec->workload->axis->odd, error))
            return false;
    }
    return true;
}

void update_trends(const struct run *run, const struct run_case *this_case)
{
    const struct operation_plan *const operation = this_case->spec.operation;
    for (size_t i = 0; i < operation->chosen; i++) {
        const struct cell *const cell = &run_record_of(run, this_case)->cells[i];
        const enum wb_growth claimed = operation->strategies.at[i].info->time.growth;
        if (cell->status == STATUS_OK)
            trend_add(&this_case->trends[i], this_case->spec.size, time_of(cell).value / 1e9,
                      1e-9 * growth_at(claimed, (double)cell->n));
    }
}
