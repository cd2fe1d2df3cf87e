#include "report/parts.h"
#include "report/phrases.h"

enum { NARROW_LIST_BYTES = 18 };

/* Its lead at the largest sizes, or NULL. */
static const struct lead *lead_of(const struct workload_finding *workload, size_t strategy)
{
    FOR_EACH (const struct lead, lead, workload->leads, count_told_leads(workload)) {
        for (size_t i = 0; i < lead->holders.count; i++) {
            if (lead->holders.at[i] == strategy)
                return lead;
        }
    }
    return NULL;
}

static const char *show_wins(struct pool *pool, const struct operation_finding *operation,
                             size_t strategy, bool is_narrow)
{
    if (operation->record->strategies[strategy].automatic)
        return "picks one of these";
    struct names won = {0};
    for (size_t w = 0; has_ranking(operation) && w < operation->record->workload_count; w++) {
        if (lead_of(&operation->workloads[w], strategy))
            names_add(pool, &won, operation->record->workloads[w].name);
    }
    const size_t all = won.count;
    const char *shown = names_joined(pool, won, ", ");
    while (is_narrow && strlen(shown) > NARROW_LIST_BYTES && won.count > 1) {
        won.count--;
        shown =
            pool_format(pool, "%s and %zu more", names_joined(pool, won, ", "), all - won.count);
    }
    return shown;
}

/* Over the workloads whose sizes are in the same unit as the first's. */
static struct reach least_reach(const struct operation_finding *operation, size_t strategy)
{
    struct reach least = {.size = NAN};
    for (size_t w = 0; w < operation->record->workload_count; w++) {
        const struct reach reach = operation->workloads[w].reaches[strategy];
        if ((reach.bound == REACH_TIME || !operation->record->workloads[w].worst.strategy) &&
            same(operation->record->workloads[w].axis, operation->record->workloads->axis) &&
            (isnan(least.size) || reach.size < least.size))
            least = reach;
    }
    return least;
}

/* Without one, a column of reaches would only repeat the largest size. */
static bool has_reach(const struct operation_finding *operation)
{
    for (size_t i = 0; i < operation->record->strategy_count; i++) {
        const struct reach reach = least_reach(operation, i);
        if (reach.bound == REACH_TIME && reach.size > 0)
            return true;
    }
    return false;
}

/* On a workload where it breaks its claim, or else where it is steepest. */
static const struct growth_finding *steepest(const struct operation_finding *operation,
                                             size_t strategy)
{
    const struct growth_finding *most = &operation->workloads->growth[strategy];
    FOR_EACH (const struct workload_finding, at, operation->workloads,
              operation->record->workload_count) {
        const struct growth_finding *const growth = &at->growth[strategy];
        const bool is_steeper = slope_of(growth) > slope_of(most) || isnan(slope_of(most));
        if (growth->exceeds_claim == most->exceeds_claim ? is_steeper : growth->exceeds_claim)
            most = growth;
    }
    return most;
}

/* Where every strategy makes a claim and none breaks it, the measurements would add little. */
static bool shows_measured(const struct operation_finding *operation)
{
    for (size_t i = 0; i < operation->record->strategy_count; i++) {
        const struct strategy_record *const record = &operation->record->strategies[i];
        if (operation->chosen[i] && !record->yardstick &&
            (record->time.growth == NO_CLAIM || steepest(operation, i)->exceeds_claim))
            return true;
    }
    return false;
}

static struct table_row strategy_row(struct pool *pool, const struct operation_finding *operation,
                                     size_t strategy, const struct cell_finding *cell,
                                     bool is_narrow)
{
    const struct operation_record *const record = operation->record;
    enum tone tone =
        operation->failed[strategy] || operation->wrong[strategy] ? TONE_BAD : TONE_PLAIN;
    if (strategy == operation->advice.best && has_advice(operation))
        tone = TONE_GOOD;
    struct table_column time = pace_column(pool, operation->per, cell, TONE_PLAIN);
    if (!cell->fair)
        time.entry.text = show_absence(operation, strategy, cell->cell);
    const char *const symbol = record->strategies[strategy].symbol;
    const struct growth_finding *const growth = steepest(operation, strategy);
    const bool lists_wins = record->workload_count > 1;
    return (struct table_row){{
        left_column("strategy", tone, name_of(operation, strategy)),
        left_column("idea", TONE_PLAIN, idea_of(&record->strategies[strategy])),
        left_column("claims", TONE_PLAIN,
                    show_class(pool, record->strategies[strategy].time.growth, symbol)),
        left_column("measured", growth->exceeds_claim ? TONE_BAD : TONE_PLAIN,
                    shows_measured(operation) ? show_growth(pool, growth, symbol, " ~ ") : ""),
        time,
        score_column(pool, record, cell),
        memory_column(pool, "memory", operation->per, cell, cell->cell->peak_bytes),
        left_column("fastest or tied on", TONE_PLAIN,
                    lists_wins ? show_wins(pool, operation, strategy, is_narrow) : ""),
        right_column(pool_format(pool, "%s in %g s", symbol_of(record, record->workloads->axis),
                                 operation->time_limit),
                     TONE_PLAIN,
                     has_reach(operation) ? show_reach(pool, least_reach(operation, strategy))
                                          : ""),
    }};
}

void add_strategies(struct document *document, const struct operation_finding *operation,
                    bool is_narrow)
{
    struct pool *const pool = document->pool;
    const struct workload_finding *workload = operation->advice.pair.workload;
    const struct case_finding *where = operation->advice.pair.where;
    for (size_t w = 0; !where && w < operation->record->workload_count; w++) {
        workload = &operation->workloads[w];
        where = workload->focus;
    }
    struct table_rows rows = {0};
    for (size_t i = 0; where && i < operation->record->strategy_count; i++) {
        if (operation->chosen[i] && !operation->record->strategies[i].yardstick)
            rows_add(pool, &rows, strategy_row(pool, operation, i, &where->cells[i], is_narrow));
    }
    if (rows.count == 0)
        return;
    document_table(document, rows);
    add_paragraph(document, TONE_FAINT, "%s measured %s.%s%s",
                  operation->record->times_itself ? "Times are" : "Time and memory are",
                  show_place(pool, workload->record, where->record->size),
                  has_ranking(operation) && operation->record->workload_count > 1
                      ? " \"Fastest\" is at any size."
                      : "",
                  has_reach(operation) ? " The last column has the largest size that each solves "
                                         "in that time, on its worst workload."
                                       : "");
}
