#include "analysis/statistics.h"
#include "schedule/run.h"

enum { SMALLER_SIZE_STEP = 4, SMALLEST_SIZE_TRIED = 16, RESUMED_FACTOR = 10 };

static bool is_wrong_somewhere(const struct run *run, size_t problem, size_t strategy)
{
    FOR_EACH (const struct run_case, at, run->cases, run->case_count) {
        if (at->problem == problem &&
            run_record_of(run, at)->cells[strategy].status == STATUS_WRONG)
            return true;
    }
    return false;
}

/* At the case's size, or at one on the way up to it. */
static struct case_check climb_to(const struct run *run, const struct run_case *this_case,
                                  uint64_t size)
{
    struct case_spec spec = this_case->spec;
    spec.size = size;
    for (size_t i = 0; i < spec.planned->chosen; i++) {
        const struct cell *const cell = &run_record_of(run, this_case)->cells[i];
        struct ladder *const ladder = &this_case->ladders[i];
        ladder->is_wrong = is_wrong_somewhere(run, this_case->problem, i);
        ladder->deadline = 0;
        /* A resumed run may yet give more rounds to a cell that looks finished. */
        if (cell->status == STATUS_OK)
            ladder->deadline =
                run->plan->options->timeout + RESUMED_FACTOR * time_of(cell).value / 1e9;
        else if (run_cell_is_unfinished(run, this_case, i))
            ladder->deadline = deadline_for(run, this_case, i);
    }
    return ladders_climb(run->runner, spec, this_case->ladders);
}

/* Over inputs that every strategy has answered. */
static double score_of(const struct case_check *check, size_t strategy)
{
    uint32_t fewest = MAX_INPUTS;
    FOR_EACH (const struct reply, reply, check->replies, check->spec.planned->chosen) {
        if (reply->status == STATUS_OK && reply->inputs > 0 && reply->inputs < fewest)
            fewest = reply->inputs;
    }
    const struct checked *const checked = &check->replies[strategy].checked;
    return checked->has_scores ? checked->scores[ilogb(fewest)] : NAN;
}

static void plan_cell(struct run *run, struct run_case *this_case, struct case_check *check,
                      size_t strategy)
{
    struct run_cell *const planned = &this_case->cells[strategy];
    const struct reply *const reply = &check->replies[strategy];
    planned->plan = sample_plan_for(&run->pool, check, strategy);
    planned->row = (struct row){.operation = this_case->problem,
                                .workload = this_case->workload,
                                .strategy = strategy,
                                .size = this_case->spec.size,
                                .cause = reply->cause,
                                .detail = pool_format(&run->pool, "%s", reply->detail),
                                .n = (uint64_t)fmin(round(claim_variable(check, strategy)), 9e18),
                                .peak_bytes = reply->checked.peak_bytes,
                                .prepared_bytes = reply->checked.prepared_bytes,
                                .score = score_of(check, strategy),
                                .items = (uint64_t)llround(reply->checked.items),
                                .bytes = (uint64_t)llround(reply->checked.bytes)};
    count_work(check, strategy, planned);
}

static bool check_cells(struct run *run, struct run_case *this_case, struct error *error)
{
    struct case_check check = climb_to(run, this_case, this_case->spec.size);
    this_case->spec.inputs = check.spec.inputs;
    bool done = true;
    for (size_t i = 0; done && i < check.spec.planned->chosen && !interrupted(); i++) {
        if (this_case->ladders[i].deadline == 0)
            continue;
        if (check.replies[i].status == STATUS_OK)
            plan_cell(run, this_case, &check, i);
        else
            done = run_record_refusal(run, this_case, i, &check.replies[i], error);
    }
    pool_free(&check.pool);
    return done && not_interrupted(error);
}

/* At another size or seed. A failure there is recorded as the case's, and counted. */
static bool check_elsewhere(struct run *run, const struct run_case *this_case, uint64_t size,
                            size_t *failures, struct error *error)
{
    struct case_check check = climb_to(run, this_case, size);
    bool done = true;
    for (size_t i = 0; done && i < check.spec.planned->chosen; i++) {
        struct reply *const reply = &check.replies[i];
        const bool has_failed = status_is_failure(reply->status) ||
                                is_setup_failure(reply->cause) || reply->cause == CAUSE_DISAGREED;
        if (!has_failed || this_case->ladders[i].deadline == 0)
            continue;
        if (size < this_case->spec.size)
            reply_found_earlier(reply, size);
        (*failures)++;
        done = run_record_refusal(run, this_case, i, reply, error);
    }
    pool_free(&check.pool);
    return done && not_interrupted(error);
}

/* A wide gap gets rungs of its own, where more strategies can still confirm each other's answers.
 */
static bool check_smaller_sizes(struct run *run, const struct run_case *this_case,
                                struct error *error)
{
    const struct case_spec *const spec = &this_case->spec;
    if (spec->workload->source->has_one_input || spec->workload->axis->has_fixed_sizes ||
        this_case->contenders || run_rounds_taken(run, this_case) > 0)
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
        if (!check_elsewhere(run, this_case, spec->size / divisor | spec->workload->axis->odd,
                             &(size_t){0}, error))
            return false;
    }
    return true;
}

bool first_visit(struct run *run, struct run_case *this_case, struct error *error)
{
    const bool done =
        check_smaller_sizes(run, this_case, error) && check_cells(run, this_case, error);
    this_case->is_checked = true;
    return done;
}

bool settle_dispute(struct run *run, const struct run_case *this_case, uint64_t seed,
                    const struct reply *reply, struct error *error)
{
    struct run_case disputed = *this_case;
    disputed.spec.seed = seed;
    disputed.spec.inputs = 0;
    size_t failures = 0;
    bool done = check_elsewhere(run, &disputed, disputed.spec.size, &failures, error);
    for (size_t i = 0; done && failures == 0 && i < disputed.spec.planned->chosen; i++) {
        if (run_record_of(run, this_case)->cells[i].status == STATUS_OK)
            done = run_record_refusal(run, this_case, i, reply, error);
    }
    return done;
}

void restore_ladders(const struct run *run, const struct run_case *this_case)
{
    for (size_t i = 0; i < this_case->spec.planned->chosen; i++) {
        const struct cell *const cell = &run_record_of(run, this_case)->cells[i];
        const double seconds = time_of(cell).value / 1e9;
        const struct rung rung = {this_case->spec.size, fmax(seconds, (double)cell->first_ns / 1e9),
                                  seconds, (double)cell->n};
        if (cell->status == STATUS_OK)
            ladder_add_rung(&this_case->ladders[i], rung);
        else
            ladder_stop(&this_case->ladders[i], cell->found_at ? cell->found_at : rung.size,
                        cell->cause, cell->detail);
    }
}
