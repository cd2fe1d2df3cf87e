#include "analysis/findings.h"

/* The builds of the strategy of that plain name, or of all strategies, in the order of the list. */
static struct indices builds_of(struct pool *pool, const struct operation_finding *operation,
                                const char *name)
{
    const struct operation_record *const record = operation->record;
    struct indices found = {0};
    FOR_EACH (const struct build_record, build, record->builds.at, record->builds.count) {
        for (size_t i = 0; build->state == BUILD_MEASURED && i < record->strategy_count; i++) {
            if (record->strategies[i].build == build && operation->chosen[i] &&
                (!name || same(record->strategies[i].plain_name, name)))
                APPEND(pool, found.at, found.count, i);
        }
    }
    return found;
}

/* A macro's values race every strategy's, so all their means are over the same cases. */
static struct series find_series(struct pool *pool, const struct operation_finding *operation,
                                 const char *name, double min_effect)
{
    const struct strategy_record *const strategies = operation->record->strategies;
    const bool is_open_race = !has_base(operation->record->builds);
    const struct overall overall =
        overall_of(pool, operation, builds_of(pool, operation, is_open_race ? NULL : name));
    const struct indices own = builds_of(pool, operation, name);
    struct series series = {.name = name, .cut_at = overall.cut_at};
    const struct cell *reference = NULL;
    for (size_t i = 0; i < own.count; i++) {
        const struct cell *const cell = &overall.cells[own.at[i]];
        if (cell->taken == 0)
            continue;
        if (!reference || (is_open_race && speedup_of(reference, cell).value > 1)) {
            reference = cell;
            series.reference = series.count;
            series.nanoseconds = time_of(cell).value;
        }
        APPEND(pool, series.levels, series.count,
               (struct level){.strategy = &strategies[own.at[i]]});
    }
    FOR_EACH (struct level, level, series.levels, series.count) {
        const struct cell *const cell = &overall.cells[level->strategy - strategies];
        level->ratio = speedup_of(cell, reference);
        level->verdict = verdict_of(inverse_of(level->ratio), min_effect);
        level->work_ratio =
            cell->work && reference->work ? (double)cell->work / (double)reference->work : NAN;
    }
    return series;
}

static void add_changes(struct pool *pool, struct operation_finding *operation, const char *name,
                        double min_effect)
{
    const struct operation_record *const record = operation->record;
    const struct indices own = builds_of(pool, operation, name);
    for (size_t i = 0; i < own.count; i++) {
        const size_t present = present_build_of(record, own.at[i]);
        if (record->strategies[own.at[i]].build->side == SIDE_BASE && present != NO_INDEX &&
            operation->chosen[present])
            APPEND(pool, operation->changes.at, operation->changes.count,
                   find_change(pool, operation, present, own.at[i], min_effect, false));
        if (i > 0 && are_of_kind(record->builds, BUILD_COMMIT))
            APPEND(pool, operation->steps.at, operation->steps.count,
                   find_change(pool, operation, own.at[i], own.at[i - 1],
                               fmax(min_effect, LEAST_STEP), true));
    }
}

void find_builds(struct pool *pool, struct operation_finding *operation, double min_effect)
{
    const struct operation_record *const record = operation->record;
    struct names names = {0};
    for (size_t i = 0; record->workload_count > 0 && i < record->strategy_count; i++) {
        if (record->strategies[i].build && operation->chosen[i])
            names_add_once(pool, &names, record->strategies[i].plain_name);
    }
    for (size_t i = 0; i < names.count; i++) {
        APPEND(pool, operation->series, operation->series_count,
               find_series(pool, operation, names.at[i], min_effect));
        add_changes(pool, operation, names.at[i], min_effect);
    }
}

struct build_records candidates_for(const struct operation_record *record,
                                    const struct change *step)
{
    const struct build_record *const before = record->strategies[step->other].build,
                                     *const after = record->strategies[step->present].build;
    size_t first = before->place + 1, last = after->place;
    for (size_t i = first; i < last && !step->is_same_code; i++) {
        if (are_same_code(&record->builds.at[i], before))
            first = i + 1;
        else if (are_same_code(&record->builds.at[i], after))
            last = i;
    }
    return (struct build_records){&record->builds.at[first], last + 1 - first};
}
