#include "report/parts.h"
#include "report/phrases.h"

enum { MAX_REACH_WORKLOADS = 4 };

static enum tone tone_of(const struct strategy_record *strategy)
{
    return strategy->yardstick ? TONE_FAINT : TONE_PLAIN;
}

static const char *show_verdict(struct pool *pool, const struct operation_finding *operation,
                                size_t strategy, const struct cell_finding *cell)
{
    const char *verdict = verdict_names[cell->verdict];
    if (cell->verdict == VERDICT_BASELINE && strategy != operation->baseline)
        verdict = "stand-in baseline";
    if (cell->timed && !cell->fair)
        verdict = show_absence(operation, strategy, cell->cell);
    return pool_format(pool, "%s%s", verdict, cell->wins ? ", wins" : "");
}

struct table_column pace_column(struct pool *pool, enum per per, const struct cell_finding *cell,
                                enum tone tone)
{
    static const char *const headings[PERS] = {"time", "per item", "rate"};
    if (cell->timed)
        return right_column(headings[per], tone, show_pace(pool, pace_of(cell, per).value, per));
    return right_column(headings[per], cell_failed(cell->cell) ? TONE_BAD : TONE_FAINT,
                        cell->cell->status == STATUS_UNPLANNED ? ""
                                                               : status_names[cell->cell->status]);
}

struct table_column memory_column(struct pool *pool, const char *heading, enum per per,
                                  const struct cell_finding *cell, uint64_t bytes)
{
    const double each = per == PER_ITEM ? (double)bytes / cell->items : (double)bytes;
    return right_column(pool_format(pool, "%s%s", heading, per == PER_ITEM ? "/item" : ""),
                        TONE_PLAIN, cell->has_memory ? show_memory(pool, each, per) : "");
}

struct table_column score_column(struct pool *pool, const struct operation_record *operation,
                                 const struct cell_finding *cell)
{
    return right_column(operation->score.name ? operation->score.name : "", TONE_PLAIN,
                        show_score(pool, cell->score));
}

struct table_column workload_column(const struct workload_record *workload)
{
    return left_column("workload", TONE_PLAIN,
                       same(workload->name, DEFAULT_WORKLOAD) ? "" : workload->name);
}

struct table_column size_column(struct pool *pool, const struct workload_record *workload,
                                uint64_t size)
{
    return right_column("size", TONE_PLAIN, has_sizes(workload) ? show_count(pool, size) : "");
}

struct table_column interval_column(struct pool *pool, struct estimate ratio)
{
    return right_column("95% interval", TONE_FAINT,
                        isnan(ratio.low)
                            ? ""
                            : pool_format(pool, "%s to %s", show_ratio(pool, ratio.low),
                                          show_ratio(pool, ratio.high)));
}

/* A program's start-up, or the memory of a set-up. Otherwise it has no heading, and ends the row.
 */
static struct table_column last_column(struct pool *pool, const struct operation_finding *operation,
                                       size_t strategy, const struct cell_finding *cell)
{
    if (operation->has_set_up)
        return memory_column(pool, "set-up", operation->per, cell, cell->cell->prepared_bytes);
    const double startup = operation->startup_ns[strategy];
    const bool has_startup =
        operation->record->strategies[strategy].is_program && operation->has_small_input;
    return right_column(has_startup ? "start-up" : NULL, TONE_FAINT,
                        isnan(startup) ? "" : show_time(pool, startup));
}

static struct table_row times_row(struct pool *pool, const struct workload_finding *workload,
                                  uint64_t size, size_t strategy, const struct cell_finding *cell)
{
    const struct operation_finding *const operation = workload->operation;
    const struct strategy_record *const record = &operation->record->strategies[strategy];
    const bool has_ratio = cell->speedup.count && cell->verdict != VERDICT_BASELINE;
    const enum tone tone = cell->wins ? TONE_GOOD : tone_of(record);
    return (struct table_row){{
        right_column(workload->record->axis, TONE_PLAIN,
                     size_column(pool, workload->record, size).entry.text),
        left_column("strategy", tone, label_of(pool, record)),
        pace_column(pool, operation->per, cell, tone),
        right_column("speed-up", tone, has_ratio ? show_ratio(pool, cell->speedup.value) : ""),
        interval_column(pool, has_ratio ? cell->speedup : bare(NAN)),
        left_column("verdict", cell->compared ? tone : TONE_BAD,
                    show_verdict(pool, operation, strategy, cell)),
        score_column(pool, operation->record, cell),
        memory_column(pool, "memory", operation->per, cell, cell->cell->peak_bytes),
        last_column(pool, operation, strategy, cell),
    }};
}

static void add_times_table(struct document *document, const struct workload_finding *workload)
{
    struct pool *const pool = document->pool;
    struct table_rows rows = {0};
    FOR_EACH (const struct case_finding, at, workload->cases, workload->record->case_count) {
        for (size_t i = 0; i < workload->operation->record->strategy_count; i++) {
            if (workload->operation->chosen[i] && at->cells[i].cell->status != STATUS_UNPLANNED)
                rows_add(pool, &rows,
                         times_row(pool, workload, at->record->size, i, &at->cells[i]));
        }
    }
    document_table(document, rows);
}

bool has_only_times(const struct operation_finding *operation)
{
    return operation->record->times_itself && operation->record->strategy_count == 1;
}

static struct table_row lone_row(struct pool *pool, const struct workload_finding *workload,
                                 const struct case_finding *where)
{
    const struct cell_finding *const cell = where->cells;
    const double spread = sqrt(cell->time.high / cell->time.low) - 1;
    return (struct table_row){{
        left_column("benchmark", TONE_PLAIN, name_of(workload->operation, 0)),
        workload_column(workload->record),
        size_column(pool, workload->record, where->record->size),
        pace_column(pool, PER_CALL, cell, TONE_PLAIN),
        right_column("95% interval", TONE_FAINT,
                     isnan(spread) ? "" : pool_format(pool, "±%.0f%%", ceil(100 * spread))),
        right_column("per item", TONE_PLAIN,
                     show_pace(pool, pace_of(cell, PER_ITEM).value, PER_ITEM)),
        right_column("rate", TONE_PLAIN, show_pace(pool, cell->bytes_per_second, PER_BYTE)),
    }};
}

void add_lone_times(struct document *document, const struct findings *findings)
{
    struct table_rows rows = {0};
    FOR_EACH (const struct operation_finding, operation, findings->operations,
              findings->results->operation_count) {
        for (size_t w = 0; has_only_times(operation) && w < operation->record->workload_count;
             w++) {
            const struct workload_finding *const workload = &operation->workloads[w];
            FOR_EACH (const struct case_finding, at, workload->cases, workload->record->case_count)
                rows_add(document->pool, &rows, lone_row(document->pool, workload, at));
        }
    }
    if (rows.count > 0)
        document_add(document, BLOCK_HEADING, "Benchmarks with no rival");
    document_table(document, rows);
}

/* With a column for each workload from `first`, as far as they fit. */
static struct table_row reach_row(struct pool *pool, const struct operation_finding *operation,
                                  size_t strategy, size_t first)
{
    const struct operation_record *const record = operation->record;
    const enum tone tone = tone_of(&record->strategies[strategy]);
    struct table_row row = {
        {left_column("strategy", tone, label_of(pool, &record->strategies[strategy]))}};
    for (size_t w = first; w < record->workload_count && w < first + MAX_REACH_WORKLOADS; w++)
        row.columns[1 + w - first] = right_column(
            pool_format(pool, "%s (%s)", record->workloads[w].name, record->workloads[w].axis),
            tone, show_reach(pool, operation->workloads[w].reaches[strategy]));
    return row;
}

void add_reach_tables(struct document *document, const struct operation_finding *operation)
{
    for (size_t w = 0; w < operation->record->workload_count; w += MAX_REACH_WORKLOADS) {
        struct table_rows rows = {0};
        for (size_t i = 0; i < operation->record->strategy_count; i++) {
            if (operation->chosen[i])
                rows_add(document->pool, &rows, reach_row(document->pool, operation, i, w));
        }
        document_table(document, rows);
    }
}

void add_every_size(struct document *document, const struct operation_finding *operation,
                    bool with_tests)
{
    for (size_t w = 0; w < operation->record->workload_count; w++) {
        const struct workload_finding *const workload = &operation->workloads[w];
        if (workload->record->is_test && !with_tests)
            continue;
        document_add(document, BLOCK_SUBHEADING, show_workload(document->pool, workload));
        add_times_table(document, workload);
    }
}

static struct table_row crossover_row(struct pool *pool, const struct workload_finding *workload,
                                      const struct crossover *crossover)
{
    const struct operation_record *const operation = workload->operation->record;
    const double width = (double)crossover->size_high / (double)crossover->size_low;
    return (struct table_row){{
        left_column("operation", TONE_PLAIN, operation->name),
        left_column("workload", TONE_PLAIN, workload->record->name),
        left_column("before", TONE_PLAIN, operation->strategies[crossover->before].name),
        left_column("after", TONE_PLAIN, operation->strategies[crossover->after].name),
        right_column("still ahead at", TONE_PLAIN,
                     show_size(pool, workload->record, crossover->size_low)),
        right_column("behind by", TONE_PLAIN,
                     show_size(pool, workload->record, crossover->size_high)),
        right_column("width", TONE_PLAIN, show_ratio(pool, width)),
    }};
}

void add_crossovers_table(struct document *document, const struct findings *findings)
{
    struct table_rows rows = {0};
    FOR_EACH (const struct operation_finding, at, findings->operations,
              findings->results->operation_count) {
        FOR_EACH (const struct workload_finding, workload, at->workloads,
                  at->record->workload_count) {
            for (size_t i = 0; i < workload->crossover_count; i++)
                rows_add(document->pool, &rows,
                         crossover_row(document->pool, workload, &workload->crossovers[i]));
        }
    }
    document_table(document, rows);
    if (rows.count == 0)
        add_paragraph(document, TONE_PLAIN,
                      "The lead never clearly changes hands at the sizes of this run.");
}

static struct table_row growth_row(struct pool *pool, const struct strategy_record *strategy,
                                   const char *workload, const struct growth_finding *growth)
{
    const char *const symbol = strategy->symbol;
    const char *const measured = show_growth(pool, growth, symbol, " ~ ");
    return (struct table_row){{
        left_column("strategy", TONE_PLAIN, label_of(pool, strategy)),
        left_column("workload", TONE_PLAIN, workload),
        left_column("claims", TONE_PLAIN, show_class(pool, strategy->time.growth, symbol)),
        left_column("measured", TONE_PLAIN, *measured ? measured : "too few sizes"),
        left_column("", TONE_BAD, growth->exceeds_claim ? "grows faster than it claims" : ""),
    }};
}

void add_growth_table(struct document *document, const struct operation_finding *operation)
{
    struct pool *const pool = document->pool;
    const struct operation_record *const record = operation->record;
    struct table_rows rows = {0};
    for (size_t i = 0; i < record->strategy_count; i++) {
        for (size_t w = 0; w < record->workload_count; w++) {
            const struct growth_finding *const growth = &operation->workloads[w].growth[i];
            if (growth->ran && !record->workloads[w].is_test)
                rows_add(
                    pool, &rows,
                    growth_row(pool, &record->strategies[i], record->workloads[w].name, growth));
        }
    }
    document_table(document, rows);
}
