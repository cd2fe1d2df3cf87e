#include "analysis/findings.h"
#include "schedule/run.h"

static const double NARROW_BRACKET = 1.5;
static const double FINEST_GAP = 1.12; /* closer sizes tell nothing new */
static const double CONTENDER = 2;     /* a strategy further behind cannot take the lead */
static const double QUICK_BASELINE_NS = 1e6;
static const double OVERRUN = 0.05; /* of the budget */

static const struct findings *current_findings(struct pool *pool, const struct run *run)
{
    return findings_of(pool, run->results, &(struct question){.min_effect = DEFAULT_MIN_EFFECT});
}

/* By strategy: those that are near the lead at the planned size on either side. The baseline comes
 * too, if it is quick. */
static const bool *contenders_at(struct pool *pool, const struct workload_finding *workload,
                                 uint64_t size)
{
    const size_t count = workload->operation->record->strategy_count;
    const struct case_finding *sides[2] = {NULL, NULL};
    for (size_t i = 0; i < workload->record->case_count && !sides[1]; i++) {
        const struct case_finding *const at = &workload->cases[i];
        if (at->record->planned && at->leader != NO_INDEX)
            sides[at->record->size > size] = at;
    }
    bool *const contenders = pool_array(pool, count, sizeof *contenders);
    for (size_t side = 0; side < COUNT_OF(sides); side++) {
        for (size_t i = 0; sides[side] && i < count; i++) {
            const struct cell_finding *const cells = sides[side]->cells;
            contenders[i] |=
                cells[i].ranked &&
                cells[i].time.value <= CONTENDER * cells[sides[side]->leader].time.value;
        }
    }
    if (sides[1])
        contenders[0] |=
            sides[1]->cells[0].ranked && sides[1]->cells[0].time.value < QUICK_BASELINE_NS;
    return contenders;
}

/* The middle of the wider of the gaps at the bracket's two ends, since only a size next to an end
 * can move it. 0 if no size would help. */
static uint64_t size_to_add(const struct workload_record *workload,
                            const struct crossover *crossover, bool odd)
{
    if ((double)crossover->size_high <= NARROW_BRACKET * (double)crossover->size_low)
        return 0;
    uint64_t best = 0;
    double widest = FINEST_GAP;
    for (size_t i = 1; i < workload->case_count; i++) {
        const uint64_t low = workload->cases[i - 1].size, high = workload->cases[i].size;
        const uint64_t middle = (uint64_t)round(sqrt((double)low * (double)high)) | odd;
        const double gap = (double)high / (double)low;
        const bool is_at_end = low == crossover->size_low || high == crossover->size_high;
        if (is_at_end && gap > widest && middle > low && middle < high) {
            best = middle;
            widest = gap;
        }
    }
    return best;
}

static bool has_intervals(const struct run *run, size_t problem, size_t workload)
{
    FOR_EACH (const struct run_case, at, run->cases, run->case_count) {
        if (at->problem != problem || at->workload != workload)
            continue;
        const uint32_t next = next_round_of(run, at);
        if (next > 0 && next <= run_least_rounds(run))
            return false;
    }
    return true;
}

/* They are listed first and added afterwards, because adding one moves what the findings point to.
 */
struct new_case {
    size_t problem, workload;
    uint64_t size;
    const bool *contenders;
};

LIST_TYPE(new_cases, struct new_case);

static void list_new_cases(struct run *run, const struct findings *findings, struct new_case next,
                           struct new_cases *list)
{
    const struct workload_finding *const workload =
        &findings->operations[next.problem].workloads[next.workload];
    const bool odd = run->plan->problems[next.problem].workloads[next.workload].workload->axis->odd;
    for (size_t i = 0; i < workload->crossover_count; i++) {
        next.size = size_to_add(workload->record, &workload->crossovers[i], odd);
        if (next.size == 0)
            continue;
        next.contenders = contenders_at(&run->pool, workload, next.size);
        APPEND(&run->pool, list->at, list->count, next);
    }
}

void refine_crossovers(struct run *run)
{
    if (spare_budget(run) < -OVERRUN * run->plan->budget)
        return;
    struct pool pool = {0};
    const struct findings *findings = NULL;
    struct new_cases list = {0};
    for (size_t o = 0; o < run->plan->problem_count; o++) {
        for (size_t w = 0; w < run->plan->problems[o].workload_count; w++) {
            if (run->plan->problems[o].workloads[w].has_fixed_sizes || !has_intervals(run, o, w))
                continue;
            if (!findings)
                findings = current_findings(&pool, run);
            list_new_cases(run, findings, (struct new_case){.problem = o, .workload = w}, &list);
        }
    }
    for (size_t i = 0; i < list.count; i++) {
        const struct new_case next = list.at[i];
        run_case_at(run, next.problem, next.workload, next.size)->contenders = next.contenders;
    }
    pool_free(&pool);
}

void restore_added_sizes(struct run *run)
{
    struct pool pool = {0};
    const struct findings *const findings = current_findings(&pool, run);
    for (size_t o = 0; o < run->plan->problem_count; o++) {
        for (size_t w = 0; w < run->plan->problems[o].workload_count; w++) {
            const struct workload_finding *const workload = &findings->operations[o].workloads[w];
            for (size_t i = 0; i < workload->record->case_count; i++) {
                const struct case_record *const record = &workload->record->cases[i];
                if (record->planned)
                    continue;
                struct run_case *const added = run_case_at(run, o, w, record->size);
                /* Once its first round is whole, everyone who was to run has a row. */
                if (record->control_of == NO_INDEX)
                    added->contenders = contenders_at(&run->pool, workload, record->size);
                else
                    added->contenders =
                        pool_array(&run->pool, added->spec.planned->chosen, sizeof(bool));
            }
        }
    }
    pool_free(&pool);
}
