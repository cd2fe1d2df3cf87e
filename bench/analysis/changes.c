#include "analysis/changes.h"

#include <math.h>

static void add_case(struct pool *pool, struct change *change, struct change_at at,
                     double min_effect)
{
    APPEND(pool, change->cases, change->case_count, at);
    /* The ratio is the other build's speed-up. */
    const enum verdict verdict = verdict_of(at.ratio, min_effect);
    change->equal += verdict == VERDICT_SAME;
    if (verdict == VERDICT_FASTER) {
        if (change->slower++ == 0 || at.ratio.value > change->slowest.ratio.value)
            change->slowest = at;
    } else if (verdict == VERDICT_SLOWER) {
        if (change->faster++ == 0 || at.ratio.value < change->fastest.ratio.value)
            change->fastest = at;
    } else if (verdict == VERDICT_UNCLEAR) {
        if (!change->least_unclear.workload || at.ratio.value < change->least_unclear.ratio.value)
            change->least_unclear = at;
        if (!change->most_unclear.workload || at.ratio.value > change->most_unclear.ratio.value)
            change->most_unclear = at;
    }
}

static void note_gaps(struct change *change, struct change_at at, const struct cell *present,
                      const struct cell *other)
{
    const bool is_dropped = other->status == STATUS_OK && (present->status == STATUS_SKIPPED ||
                                                           present->status == STATUS_DECLINED);
    const bool differs = other->status == STATUS_WRONG || other->cause == CAUSE_ANSWERS_CHANGED ||
                         other->cause == CAUSE_OTHER_INPUTS;
    if (is_dropped && !change->dropped.workload)
        change->dropped = (struct change_gap){at.workload, at.size, present};
    if (differs && !change->differing.workload)
        change->differing = (struct change_gap){at.workload, at.size, other};
}

static struct change find_change(struct pool *pool, const struct operation_finding *operation,
                                 size_t present, size_t other, double min_effect)
{
    struct change change = {.present = present, .other = other};
    double time_logs = 0, work_logs = 0, counted = 0;
    for (size_t w = 0; w < operation->record->workload_count; w++) {
        const struct workload_finding *const workload = &operation->workloads[w];
        for (size_t c = 0; c < workload->record->case_count; c++) {
            const struct cell_finding *const a = &workload->cases[c].cells[present];
            const struct cell_finding *const b = &workload->cases[c].cells[other];
            struct change_at at = {.workload = workload->record,
                                   .size = workload->cases[c].record->size};
            note_gaps(&change, at, a->cell, b->cell);
            if (a->compared && b->compared)
                at.ratio = speedup_of(a->cell, b->cell);
            change.missing += at.ratio.count == 0;
            if (at.ratio.count == 0)
                continue;
            add_case(pool, &change, at, min_effect);
            time_logs += log(at.ratio.value);
            if (cell_is_counted(a->cell) && cell_is_counted(b->cell)) {
                work_logs += log((double)a->cell->work / (double)b->cell->work);
                counted++;
            }
        }
    }
    change.time_ratio = change.case_count ? exp(time_logs / (double)change.case_count) : NAN;
    change.work_ratio = counted > 0 ? exp(work_logs / counted) : NAN;
    return change;
}

void find_changes(struct pool *pool, struct operation_finding *operation, double min_effect)
{
    const struct operation_record *const record = operation->record;
    for (size_t other = 0; other < record->strategy_count; other++) {
        const char *const name = record->strategies[other].other_build_of;
        size_t present = name ? strategy_index(record, name) : NO_INDEX;
        /* In a range, each commit is set against the next. The last is the present build. */
        if (name && record->commits.count > 0 && other + 1 < record->strategy_count &&
            record->strategies[other + 1].other_build_of)
            present = other + 1;
        if (present != NO_INDEX && operation->chosen[present] && operation->chosen[other])
            APPEND(pool, operation->changes, operation->change_count,
                   find_change(pool, operation, present, other, min_effect));
    }
}
