#include "schedule/first_visit.h"

#include <inttypes.h>
#include <math.h>

#include "analysis/statistics.h"
#include "schedule/counting.h"
#include "support/interrupt.h"

enum { SMALLER_SIZE_STEP = 4, SMALLEST_SIZE_TRIED = 16 };

/* Whether a new cell is left out on what smaller sizes have shown. If so, `reply` says why. The
 * builds of a strategy go by the quickest of them, so that noise never skips just one. */
static bool is_ruled_out(const struct run *run, const struct case_spec *spec,
                         const struct trend *trends, size_t strategy, struct allowance allowance,
                         struct reply *reply)
{
    const struct trend *const trend = &trends[strategy];
    if (trend->hang && spec->size > trend->hang_size) {
        reply_set(reply, trend->hang->cause, "%s, already at size %" PRIu64, trend->hang->detail,
                  trend->hang_size);
        reply->found_at = trend->hang_size;
        return true;
    }
    if (trend->seconds < run->plan->options->time_limit)
        return false; /* only a measurement can say that it passes the limit */
    const struct strategy *const all = spec->planned->strategies.at;
    double seconds = trend_at(trend, spec->size);
    for (size_t i = 0; i < spec->planned->chosen; i++) {
        if (are_builds_of_one(&all[i], &all[strategy]) &&
            FAR_SLOWER * trend_at(&trends[i], spec->size) > trend_at(trend, spec->size))
            seconds = fmin(seconds, trend_at(&trends[i], spec->size));
    }
    allowance.batch = trend->is_uneven ? UNEVEN_INPUTS : trend->batch;
    return is_too_slow(run, spec, seconds, allowance, reply);
}

static bool is_wrong_somewhere(const struct run *run, size_t problem, size_t strategy)
{
    for (const struct run_case *at = run->cases; at && at < run->cases + run->case_count; at++) {
        if (at->problem == problem &&
            run_record_of(run, at)->cells[strategy].status == STATUS_WRONG)
            return true;
    }
    return false;
}

static struct case_check open_check(const struct run *run, const struct run_case *this_case,
                                    const struct case_spec *spec)
{
    struct case_spec opened = *spec;
    for (size_t i = 0; i < spec->planned->chosen; i++)
        opened.is_uneven |= this_case->trends[i].is_uneven;
    struct case_check check = case_check_open(run->runner, &opened);
    for (size_t i = 0; i < spec->planned->chosen; i++) {
        const struct trend *const trend = &this_case->trends[i];
        const struct cell *const cell = &run_record_of(run, this_case)->cells[i];
        check.is_uneven[i] = trend->is_uneven;
        check.is_wrong[i] = is_wrong_somewhere(run, this_case->problem, i);
        if (cell->status == STATUS_OK)
            check.forecasts[i] = time_of(cell).value / 1e9;
        else
            check.forecasts[i] = trend->hang && spec->size > trend->hang_size
                                     ? INFINITY
                                     : trend_at(trend, spec->size);
    }
    return check;
}

/* One that is ruled out stays unasked, so that it may yet be called on as a reference. */
static void check_new_cell(struct case_check *check, size_t strategy, bool ruled_out)
{
    if (!case_check_admits(check, strategy) || ruled_out)
        return;
    /* A claim may be far too gloomy about a user's own input, which therefore gets a short try. */
    if (check->forecasts[strategy] == 0 && !has_one_input(check->spec.workload) &&
        claims_too_slow(check, strategy))
        reply_set(&check->replies[strategy], CAUSE_TOO_SLOW,
                  "too slow for --max-call, by its own claim");
    else
        case_check_ask(check, strategy);
}

static void plan_cell(struct run *run, struct run_case *this_case, struct case_check *check,
                      size_t strategy)
{
    const struct cell *const cell = &run_record_of(run, this_case)->cells[strategy];
    struct run_cell *const planned = &this_case->cells[strategy];
    const struct reply *const reply = &check->replies[strategy];
    planned->plan = sample_plan_for(&run->pool, check, strategy);
    this_case->trends[strategy].batch = planned->plan.batch;
    planned->row = (struct row){.operation = this_case->problem,
                                .workload = this_case->workload,
                                .strategy = strategy,
                                .size = this_case->spec.size,
                                .cause = reply->cause,
                                .detail = pool_format(&run->pool, "%s", reply->detail),
                                .n = (uint64_t)fmin(round(claim_variable(check, strategy)), 9e18),
                                .peak_bytes = reply->peak_bytes,
                                .prepared_bytes = reply->prepared_bytes,
                                .items = (uint64_t)llround(check->inputs->items),
                                .bytes = (uint64_t)llround(check->inputs->bytes)};
    planned->row.work = cell->work;
    planned->row.uncounted = cell->uncounted;
    if (!cell->taken && !is_out_of_time(run))
        count_work(check, strategy, planned);
}

/* By strategy: why each new cell is ruled out, or STATUS_OK. Sets `*is_needless` if there is no
 * call left to make the inputs for, which may take long. */
static const struct reply *rule_out_cells(struct pool *pool, const struct run *run,
                                          const struct run_case *this_case,
                                          const struct case_spec *spec, struct allowance allowance,
                                          bool *is_needless)
{
    const struct cell *const cells = run_record_of(run, this_case)->cells;
    struct reply *const reasons = pool_array(pool, spec->planned->chosen, sizeof *reasons);
    *is_needless = !spec->planned->problem->measure; /* or only the inputs tell what is declined */
    for (size_t i = 0; i < spec->planned->chosen; i++) {
        const bool is_new =
            cells[i].status == STATUS_UNPLANNED && run_cell_is_unfinished(run, this_case, i);
        if (cells[i].status == STATUS_OK ||
            (is_new && !is_ruled_out(run, spec, this_case->trends, i, allowance, &reasons[i])))
            *is_needless = false;
    }
    return reasons;
}

/* Too few inputs may not show it, and then what smaller sizes have shown stands. */
static void note_uneven(const struct run_case *this_case, struct case_check *check)
{
    for (size_t i = 0; i < check->spec.planned->chosen; i++) {
        const struct reply *const reply = &check->replies[i];
        if (reply->status != STATUS_OK || check->spec.workload->source != SOURCE_MAKER)
            continue;
        check->is_uneven[i] =
            reply->habits.is_uneven || (check->is_uneven[i] && reply->inputs < UNEVEN_INPUTS);
        this_case->trends[i].is_uneven = check->is_uneven[i];
    }
}

static bool check_cells(struct run *run, struct run_case *this_case, const struct reply *ruled_out,
                        struct error *error)
{
    const size_t chosen = this_case->spec.planned->chosen;
    const struct cell *const cells = run_record_of(run, this_case)->cells;
    struct case_check check = open_check(run, this_case, &this_case->spec);
    const struct reply **const outcomes = pool_array(&check.pool, chosen, sizeof *outcomes);
    for (size_t i = 0; i < chosen && !interrupted(); i++) {
        /* A resumed run may yet give more rounds to a cell that looks finished. */
        if (cells[i].status == STATUS_OK && case_check_admits(&check, i))
            case_check_ask(&check, i);
        else if (run_cell_is_unfinished(run, this_case, i))
            check_new_cell(&check, i, ruled_out[i].status != STATUS_OK);
        if (check.replies[i].status != STATUS_UNPLANNED)
            outcomes[i] = &check.replies[i];
        else if (ruled_out[i].status != STATUS_OK)
            outcomes[i] = &ruled_out[i];
    }
    case_check_confirm(&check);
    note_uneven(this_case, &check);
    if (check.inputs->status == STATUS_OK)
        this_case->spec.inputs = check.inputs->inputs;
    bool done = true;
    for (size_t i = 0; done && i < chosen && !interrupted(); i++) {
        if (outcomes[i] && outcomes[i]->status == STATUS_OK)
            plan_cell(run, this_case, &check, i);
        else if (outcomes[i])
            done = run_record_refusal(run, this_case, i, outcomes[i], error);
    }
    pool_free(&check.pool);
    return done;
}

bool first_visit(struct run *run, struct run_case *this_case, struct allowance allowance,
                 struct error *error)
{
    struct pool pool = {0};
    bool is_needless = false;
    const struct reply *const ruled_out =
        rule_out_cells(&pool, run, this_case, &this_case->spec, allowance, &is_needless);
    bool done = is_needless || check_cells(run, this_case, ruled_out, error);
    for (size_t i = 0; is_needless && done && i < this_case->spec.planned->chosen; i++) {
        if (ruled_out[i].status != STATUS_OK)
            done = run_record_refusal(run, this_case, i, &ruled_out[i], error);
    }
    this_case->is_checked = true;
    pool_free(&pool);
    return done && not_interrupted(error);
}

static bool check_smaller_size(struct run *run, const struct run_case *this_case,
                               const struct case_spec *spec, const struct reply *ruled_out,
                               struct error *error)
{
    const struct cell *const cells = run_record_of(run, this_case)->cells;
    struct case_check check = open_check(run, this_case, spec);
    for (size_t i = 0; i < spec->planned->chosen && !interrupted(); i++) {
        if (cells[i].status == STATUS_UNPLANNED)
            check_new_cell(&check, i, ruled_out[i].status != STATUS_OK);
    }
    /* Fewer references reach the larger size. */
    case_check_confirm(&check);
    note_uneven(this_case, &check);
    bool done = true;
    for (size_t i = 0; done && i < spec->planned->chosen; i++) {
        struct reply *const reply = &check.replies[i];
        if (reply->status == STATUS_OK)
            trend_add(&this_case->trends[i], spec->size,
                      reply->seconds / reply->inputs + reply->prepare_seconds,
                      run->runner->starts_cold ? 0 : claimed_seconds(&check, i));
        const bool has_failed = status_is_failure(reply->status) ||
                                is_setup_failure(reply->cause) || reply->cause == CAUSE_DISAGREED;
        if (!has_failed || cells[i].status != STATUS_UNPLANNED)
            continue;
        reply_set(reply, reply->cause, "%s, already at size %" PRIu64, reply->detail, spec->size);
        reply->found_at = spec->size;
        done = run_record_refusal(run, this_case, i, reply, error);
    }
    pool_free(&check.pool);
    return done;
}

static bool try_size(struct run *run, const struct run_case *this_case, uint64_t size,
                     struct error *error)
{
    struct case_spec spec = this_case->spec;
    spec.size = size;

    struct pool pool = {0};
    bool is_needless = false;
    const struct reply *const ruled_out =
        rule_out_cells(&pool, run, this_case, &spec, allowance_for(run, this_case), &is_needless);
    const bool done = is_needless || check_smaller_size(run, this_case, &spec, ruled_out, error);
    pool_free(&pool);
    return done && not_interrupted(error);
}

bool try_smaller_sizes(struct run *run, const struct run_case *this_case, struct error *error)
{
    const struct case_spec *const spec = &this_case->spec;
    if (has_one_input(spec->workload) || spec->workload->axis->has_fixed_sizes ||
        this_case->contenders)
        return true;
    const uint64_t *const planned = spec->planned->workloads[this_case->workload].sizes;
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
    const struct problem_plan *const planned = this_case->spec.planned;
    for (size_t i = 0; i < planned->chosen; i++) {
        const struct cell *const cell = &run_record_of(run, this_case)->cells[i];
        const enum wb_growth claimed = planned->strategies.at[i].info.time.growth;
        const bool hung = cell->cause == CAUSE_HUNG || cell->cause == CAUSE_GENERATOR_HUNG;
        if (hung && !this_case->trends[i].hang) {
            this_case->trends[i].hang = cell;
            this_case->trends[i].hang_size = this_case->spec.size;
        }
        if (cell->cause == CAUSE_TOO_SLOW && run->plan->options->time_limit > 0)
            trend_add(&this_case->trends[i], this_case->spec.size, 2 * run->plan->options->max_call,
                      0);
        if (cell->status == STATUS_OK)
            trend_add(&this_case->trends[i], this_case->spec.size,
                      time_of(cell).value / 1e9 + this_case->cells[i].plan.prepare_seconds,
                      run->runner->starts_cold ? 0 : 1e-9 * growth_at(claimed, (double)cell->n));
    }
}
