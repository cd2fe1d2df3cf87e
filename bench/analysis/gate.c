#include "analysis/gate.h"

#include <math.h>

#include "support/units.h"

static bool fail_as_slower(struct pool *pool, const struct operation_finding *operation,
                           struct change_at at, const char *name, const char *other,
                           struct error *error)
{
    return FAIL(error, EXIT_FAILED,
                "gate failed: on %s, %s at size %s, %s takes %s the time of %s (%s to %s)",
                operation->record->name, at.workload->name, show_count(pool, at.size), name,
                show_ratio(pool, at.ratio.value), other, show_ratio(pool, at.ratio.low),
                show_ratio(pool, at.ratio.high));
}

static bool fail_to_judge(const char *name, const char *other, struct error *error)
{
    return FAIL(error, EXIT_FAILED,
                "gate failed: %s and %s share too few rounds for an interval, so it cannot judge",
                name, other);
}

static bool strategy_passes(struct pool *pool, const struct operation_finding *operation,
                            size_t strategy, double margin, struct error *error)
{
    const char *const name = operation->record->strategies[strategy].name;
    const char *const baseline = operation->record->strategies[operation->baseline].name;
    bool judged = false;
    for (size_t w = 0; w < operation->record->workload_count; w++) {
        const struct workload_finding *const workload = &operation->workloads[w];
        for (size_t c = 0; c < workload->record->case_count; c++) {
            const struct case_finding *const this_case = &workload->cases[c];
            const struct estimate speedup = this_case->cells[strategy].speedup;
            const struct cell *const cell = this_case->cells[strategy].cell;
            if (cell_is_noisy(cell) || cell_is_noisy(this_case->cells[operation->baseline].cell))
                return FAIL(error, EXIT_FAILED,
                            "gate failed: other processes disturbed %s or %s, so it cannot judge",
                            name, baseline);
            if (this_case->baseline != operation->baseline)
                continue;
            if (cell->status == STATUS_SKIPPED || cell->status == STATUS_DECLINED)
                return FAIL(error, EXIT_FAILED,
                            "gate failed: on %s, %s at size %s, %s ran but %s was %s (%s)",
                            operation->record->name, workload->record->name,
                            show_count(pool, this_case->record->size), baseline, name,
                            status_names[cell->status], cell->detail);
            if (isnan(speedup.low))
                continue;
            judged = true;
            const struct change_at at = {.workload = workload->record,
                                         .size = this_case->record->size,
                                         .ratio = inverse_of(speedup)};
            if (verdict_of(speedup, margin) == VERDICT_SLOWER)
                return fail_as_slower(pool, operation, at, name, baseline, error);
        }
    }
    if (!judged)
        return fail_to_judge(name, baseline, error);
    return true;
}

static bool fail_at_gap(struct pool *pool, const struct operation_finding *operation,
                        struct change_gap gap, const char *words, struct error *error)
{
    return FAIL(error, EXIT_FAILED, "gate failed: on %s, %s at size %s, %s (%s)",
                operation->record->name, gap.workload->name, show_count(pool, gap.size), words,
                gap.cell->detail);
}

static const char *show_difference(struct pool *pool, const struct cell *cell, const char *name,
                                   const char *other)
{
    if (cell->cause == CAUSE_OTHER_INPUTS)
        return pool_format(
            pool, "it cannot judge %s, since %s cannot take today's inputs or gives other answers",
            name, other);
    if (cell->cause == CAUSE_ANSWERS_CHANGED)
        return pool_format(pool, "the answers changed between %s and %s", other, name);
    return pool_format(pool, "the answers changed: %s was wrong, so it cannot judge %s", other,
                       name);
}

static bool change_passes(struct pool *pool, const struct operation_finding *operation,
                          const struct change *change, double margin, struct error *error)
{
    const char *const name = operation->record->strategies[change->present].name;
    const char *const other = operation->record->strategies[change->other].name;
    if (change->differing.workload)
        return fail_at_gap(pool, operation, change->differing,
                           show_difference(pool, change->differing.cell, name, other), error);
    bool judged = true;
    for (size_t i = 0; i < change->case_count; i++) {
        const struct change_at *const at = &change->cases[i];
        judged &= !isnan(at->ratio.low);
        if (at->ratio.low > 1 + margin)
            return fail_as_slower(pool, operation, *at, name, other, error);
    }
    if (change->dropped.workload)
        return fail_at_gap(pool, operation, change->dropped,
                           pool_format(pool, "%s finished but %s was %s", other, name,
                                       status_names[change->dropped.cell->status]),
                           error);
    if (change->case_count == 0)
        return FAIL(error, EXIT_FAILED,
                    "gate failed: no case has times for both %s and %s, so it cannot judge", name,
                    other);
    return judged || fail_to_judge(name, other, error);
}

/* A question that names strategies or workloads leaves out the others on purpose. */
static bool nothing_is_gone(struct pool *pool, const struct operation_record *operation,
                            const struct question *question, struct error *error)
{
    for (size_t i = 0; i < operation->gone_count; i++) {
        const struct gone *const gone = &operation->gone[i];
        if ((gone->is_workload ? question->workloads : question->strategies).count == 0)
            return FAIL(error, EXIT_FAILED, "gate failed: on %s, %s", operation->name,
                        show_gone(pool, gone));
    }
    return true;
}

bool gate_passes(struct pool *pool, const struct findings *findings, double margin,
                 struct error *error)
{
    const char *const named = findings->question.baseline;
    bool judged = false;
    for (size_t o = 0; o < findings->results->operation_count; o++) {
        const struct operation_finding *const operation = &findings->operations[o];
        if (operation->record->workload_count == 0)
            continue;
        if (!nothing_is_gone(pool, operation->record, &findings->question, error))
            return false;
        for (size_t i = 0; i < operation->change_count; i++) {
            if (!change_passes(pool, operation, &operation->changes[i], margin, error))
                return false;
            judged = true;
        }
        if (findings->has_other_builds)
            continue;
        if (named && strategy_index(operation->record, named) == NO_INDEX)
            continue;
        for (size_t i = 0; i < operation->record->strategy_count; i++) {
            if (i == operation->baseline || !operation->chosen[i] ||
                operation->record->strategies[i].yardstick)
                continue;
            if (!strategy_passes(pool, operation, i, margin, error))
                return false;
            judged = true;
        }
    }
    if (findings->failed_cells)
        return FAIL(error, EXIT_FAILED,
                    "gate failed: a strategy of the run crashed, hung or was wrong");
    if (findings->cells_without_setup)
        return FAIL(error, EXIT_FAILED, "gate failed: a generator of the run crashed or hung");
    if (findings->is_unfinished)
        return FAIL(
            error, EXIT_FAILED,
            "gate failed: the run is unfinished; continue it with \"walkbench run --resume\"");
    if (!judged)
        return FAIL(error, EXIT_FAILED, "gate failed: the run has no strategy but the baseline");
    return true;
}
