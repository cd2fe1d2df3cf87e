#include "analysis/findings.h"

static double distance_of(struct change_at at)
{
    return fabs(log(at.ratio.value));
}

static void add_case(struct pool *pool, struct change *change, struct change_at at)
{
    APPEND(pool, change->cases, change->case_count, at);
    const enum verdict verdict = verdict_of(inverse_of(at.ratio), change->min_effect);
    change->equal += verdict == VERDICT_SAME;
    if (verdict == VERDICT_SLOWER) {
        if (change->slower++ == 0 || at.ratio.value > change->slowest.ratio.value)
            change->slowest = at;
    } else if (verdict == VERDICT_FASTER) {
        if (change->faster++ == 0 || at.ratio.value < change->fastest.ratio.value)
            change->fastest = at;
    }
    if (!change->most.workload || distance_of(at) > distance_of(change->most))
        change->most = at;
}

static void judge(struct change *change)
{
    if (change->case_count == 0)
        return;
    if (change->is_same_code || change->equal == change->case_count) {
        change->verdict = VERDICT_SAME;
    } else if (change->slower + change->faster == 0) {
        change->verdict = VERDICT_UNCLEAR;
    } else if (change->slower > 0 && (change->faster == 0 || distance_of(change->slowest) >
                                                                 distance_of(change->fastest))) {
        change->verdict = VERDICT_SLOWER;
        change->most = change->slowest;
    } else {
        change->verdict = VERDICT_FASTER;
        change->most = change->fastest;
    }
}

static void note_gaps(struct change *change, struct change_at at, const struct cell *present,
                      const struct cell *other)
{
    const bool is_dropped = other->status == STATUS_OK && (present->status == STATUS_SKIPPED ||
                                                           present->status == STATUS_DECLINED);
    const bool differs = other->status == STATUS_WRONG || other->cause == CAUSE_ANSWERS_CHANGED ||
                         other->cause == CAUSE_OTHER_INPUTS ||
                         (other->cause == CAUSE_NOT_COMPARED && !change->is_same_code);
    if (is_dropped && !change->dropped.workload)
        change->dropped = (struct change_gap){at.workload, at.size, present};
    if (differs && !change->differing.workload)
        change->differing = (struct change_gap){at.workload, at.size, other};
    if (present->cause == CAUSE_NOT_COMPARED && !change->differing.workload)
        change->differing = (struct change_gap){at.workload, at.size, present};
    if (cell_is_astray(present) != cell_is_astray(other) && !change->altered.workload)
        change->altered = (struct change_gap){at.workload, at.size, present};
    if (cell_is_noisy(present) || cell_is_noisy(other))
        change->noisy = (struct change_gap){at.workload, at.size, present};
}

static void note_scores(struct change *change, struct change_at at, double before, double now,
                        bool higher_is_better)
{
    struct score_change *const largest =
        (now > before) == higher_is_better ? &change->better : &change->worse;
    const double share = fabs((now - before) / before);
    if (share > largest->share)
        *largest = (struct score_change){at.workload, at.size, before, now, share};
}

static uint64_t least_size(const struct operation_finding *operation, size_t present, size_t other)
{
    FOR_EACH (const struct workload_finding, workload, operation->workloads,
              operation->record->workload_count) {
        FOR_EACH (const struct case_finding, at, workload->cases, workload->record->case_count) {
            if (at->record->size >= SMALL_SIZE && at->cells[present].compared &&
                at->cells[other].compared)
                return SMALL_SIZE;
        }
    }
    return 0;
}

struct change find_change(struct pool *pool, const struct operation_finding *operation,
                          size_t present, size_t other, double min_effect, bool skips_small)
{
    const struct build_record *const later = operation->record->strategies[present].build,
                                     *const earlier = operation->record->strategies[other].build;
    struct change change = {present, other, min_effect,
                            .is_same_code =
                                later && is_other_build(earlier) && are_same_code(later, earlier)};
    const uint64_t least = least_size(operation, present, other);
    double time_logs = 0, timed = 0, work_logs = 0, counted = 0;
    FOR_EACH (const struct workload_finding, workload, operation->workloads,
              operation->record->workload_count) {
        FOR_EACH (const struct case_finding, found, workload->cases, workload->record->case_count) {
            const struct cell_finding *const a = &found->cells[present];
            const struct cell_finding *const b = &found->cells[other];
            struct change_at at = {.workload = workload->record, .size = found->record->size};
            if (a->cell->cause == CAUSE_ABSENT && b->cell->cause == CAUSE_ABSENT)
                continue;
            note_gaps(&change, at, a->cell, b->cell);
            if (is_other_build(earlier))
                note_scores(&change, at, b->score, a->score,
                            operation->record->score.higher_is_better);
            if (a->compared && b->compared)
                at.ratio = speedup_of(a->cell, b->cell);
            if (at.ratio.count == 0 && found->record->planned)
                APPEND(pool, change.missing, change.missing_count,
                       ((struct change_gap){at.workload, at.size, b->cell}));
            if (at.ratio.count > 0 && (at.size >= least || !skips_small))
                add_case(pool, &change, at);
            if (at.ratio.count == 0 || at.size < least)
                continue;
            time_logs += log(at.ratio.value);
            timed++;
            if (cell_is_counted(a->cell) && cell_is_counted(b->cell)) {
                work_logs += log((double)a->cell->work / (double)b->cell->work);
                counted++;
            }
        }
    }
    change.time_ratio = timed > 0 ? exp(time_logs / timed) : NAN;
    change.work_ratio = counted > 0 ? exp(work_logs / counted) : NAN;
    judge(&change);
    return change;
}

static int largest_first(const void *left, const void *right)
{
    return order_of(distance_of(((const struct changed_case *)right)->at),
                    distance_of(((const struct changed_case *)left)->at));
}

struct changed_cases find_changed_cases(struct pool *pool, const struct findings *findings)
{
    struct changed_cases found = {0};
    FOR_EACH (const struct operation_finding, operation, findings->operations,
              findings->results->operation_count) {
        FOR_EACH (const struct change, change, operation->changes.at, operation->changes.count) {
            FOR_EACH (const struct change_at, at, change->cases, change->case_count) {
                if (!change->is_same_code &&
                    is_difference(verdict_of(at->ratio, change->min_effect)))
                    APPEND(pool, found.at, found.count,
                           ((struct changed_case){operation, change, *at}));
            }
        }
    }
    if (found.at)
        qsort(found.at, found.count, sizeof *found.at, largest_first);
    return found;
}
