#include "report/tables.h"

#include <math.h>

#include "report/phrases.h"
#include "support/units.h"

enum { MAX_OVERVIEW_WORKLOADS = 7, MAX_REACH_WORKLOADS = 4 };
_Static_assert(1 + MAX_OVERVIEW_WORKLOADS <= MAX_TABLE_COLUMNS, "an overview must fit in a row");

static const char *label_of(struct pool *pool, const struct strategy_record *strategy)
{
    return strategy->yardstick ? pool_format(pool, "[%s]", strategy->name) : strategy->name;
}

static enum tone tone_of(const struct strategy_record *strategy)
{
    return strategy->yardstick ? TONE_FAINT : TONE_PLAIN;
}

/* The median, or why there is none. */
static struct table_column time_column(struct pool *pool, const char *heading,
                                       const struct cell_finding *cell, enum tone tone,
                                       const char *mark)
{
    if (cell->timed)
        return right_column(heading, tone,
                            pool_format(pool, "%s%s", mark, show_time(pool, cell->time.value)));
    if (cell->cell->status == STATUS_UNPLANNED)
        return right_column(heading, TONE_FAINT, "");
    return right_column(heading, cell_failed(cell->cell) ? TONE_BAD : TONE_FAINT,
                        status_names[cell->cell->status]);
}

static const char *show_verdict(struct pool *pool, const struct operation_finding *operation,
                                size_t strategy, const struct cell_finding *cell)
{
    const char *verdict = verdict_names[cell->verdict];
    if (cell->timed && !cell->compared)
        verdict = operation->disputed[strategy] ? "in dispute" : "wrong elsewhere";
    if (cell->verdict == VERDICT_BASELINE && strategy != operation->baseline)
        verdict = "stand-in baseline";
    if (cell->compared && !cell->fair)
        verdict = cell_is_noisy(cell->cell) ? "noisy" : "not ranked";
    return pool_format(pool, "%s%s", verdict, cell->wins ? ", wins" : "");
}

/* The time as the question wants it. */
static struct table_column pace_column(struct pool *pool, enum per per, struct cell_finding cell,
                                       enum tone tone)
{
    if (per == PER_BYTE && cell.timed)
        return right_column("rate", tone,
                            cell.bytes_per_second > 0
                                ? pool_format(pool, "%.3g GB/s", cell.bytes_per_second / 1e9)
                                : "");
    cell.time.value /= per == PER_ITEM ? cell.items : 1;
    return time_column(pool, (const char *[PERS]){"median", "per item", "rate"}[per], &cell, tone,
                       "");
}

static struct table_column memory_column(struct pool *pool, const char *heading, enum per per,
                                         const struct cell_finding *cell, uint64_t bytes)
{
    if (per != PER_ITEM)
        return right_column(heading, TONE_PLAIN, cell->timed ? show_bytes(pool, bytes) : "");
    const double each = (double)bytes / cell->items;
    const char *const shown =
        each < 100 ? pool_format(pool, "%.1f B", each) : show_bytes(pool, (uint64_t)each);
    return right_column(pool_format(pool, "%s/item", heading), TONE_PLAIN,
                        cell->timed ? shown : "");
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
        right_column(workload->record->axis, TONE_PLAIN, show_count(pool, size)),
        left_column("strategy", tone, label_of(pool, record)),
        pace_column(pool, operation->per, *cell, tone),
        right_column("speed-up", tone, has_ratio ? show_ratio(pool, cell->speedup.value) : ""),
        right_column("95% interval", TONE_FAINT,
                     has_ratio ? show_interval(pool, cell->speedup) : ""),
        left_column("verdict", cell->compared ? tone : TONE_BAD,
                    show_verdict(pool, operation, strategy, cell)),
        memory_column(pool, "memory", operation->per, cell, cell->cell->peak_bytes),
        last_column(pool, operation, strategy, cell),
    }};
}

static void add_summaries(struct document *document, const struct workload_finding *workload)
{
    const struct operation_record *const record = workload->operation->record;
    struct text list = {.pool = document->pool};
    for (size_t i = 0; i < record->strategy_count; i++) {
        const struct summary summary = workload->summaries[i];
        if (i != workload->operation->baseline && summary.sizes > 1)
            text_add(&list, "%s%s %s (%zu sizes)", list.length ? ", " : "",
                     record->strategies[i].name, show_ratio(list.pool, summary.speedup),
                     summary.sizes);
    }
    if (list.length)
        add_paragraph(document, TONE_PLAIN,
                      "Geometric mean speed-up over %s, at the planned sizes that both ran: %s.",
                      record->strategies[workload->operation->baseline].name, list.at);
}

/* At every size, or at `only`. */
static void add_times_table(struct document *document, const struct workload_finding *workload,
                            const struct case_finding *only)
{
    struct pool *const pool = document->pool;
    const struct cell_finding blank = {.cell = &(struct cell){0}};
    document_headings(document, times_row(pool, workload, 0, 0, &blank));
    for (size_t c = 0; c < workload->record->case_count; c++) {
        const struct case_finding *const this_case = &workload->cases[c];
        if (only && this_case != only)
            continue;
        for (size_t i = 0; i < workload->operation->record->strategy_count; i++) {
            const struct cell_finding *const cell = &this_case->cells[i];
            if (workload->operation->chosen[i] && cell->cell->status != STATUS_UNPLANNED)
                document_row(document, times_row(pool, workload, this_case->record->size, i, cell));
        }
    }
}

/* Workloads that stand side by side in one table. */
struct group {
    const struct workload_finding *at[MAX_OVERVIEW_WORKLOADS];
    size_t count;
};

typedef bool group_test(const struct workload_finding *first, const struct workload_finding *other);

/* The first workload that is not yet `taken`, with those that go with it. Empty after the last. */
static struct group next_group(const struct operation_finding *operation, bool *taken,
                               group_test *goes_with, size_t most)
{
    struct group group = {0};
    for (size_t w = 0; w < operation->record->workload_count && group.count < most; w++) {
        const struct workload_finding *const workload = &operation->workloads[w];
        if (taken[w] || !workload->focus || workload->record->is_test ||
            (group.count > 0 && !goes_with(group.at[0], workload)))
            continue;
        taken[w] = true;
        group.at[group.count++] = workload;
    }
    return group;
}

static bool has_same_axis(const struct workload_finding *first,
                          const struct workload_finding *other)
{
    return same(first->record->axis, other->record->axis);
}

static bool has_same_focus(const struct workload_finding *first,
                           const struct workload_finding *other)
{
    return has_same_axis(first, other) && first->focus->record->size == other->focus->record->size;
}

static bool declines_all(struct group group, size_t strategy)
{
    for (size_t w = 0; w < group.count; w++) {
        if (group.at[w]->focus->cells[strategy].cell->status != STATUS_DECLINED)
            return false;
    }
    return true;
}

static struct table_row matrix_row(struct pool *pool, struct group group, size_t strategy)
{
    const struct operation_finding *const operation = group.at[0]->operation;
    const struct strategy_record *const record = &operation->record->strategies[strategy];
    const bool wrong = operation->wrong[strategy];
    const enum tone tone = wrong ? TONE_BAD : tone_of(record);
    const char *const mark = operation->disputed[strategy] ? " (in dispute)" : " (wrong)";
    const char *const label = pool_format(pool, "%s%s", label_of(pool, record), wrong ? mark : "");
    struct table_row row = {{left_column("strategy", tone, label)}};
    for (size_t w = 0; w < group.count; w++) {
        const struct cell_finding *const cell = &group.at[w]->focus->cells[strategy];
        row.columns[1 + w] = time_column(pool, group.at[w]->record->name, cell,
                                         cell->wins ? TONE_GOOD : tone, cell->wins ? "✓ " : "");
    }
    return row;
}

/* Strategies down and workloads across. */
static void add_matrix(struct document *document, struct group group)
{
    struct pool *const pool = document->pool;
    const struct operation_finding *const operation = group.at[0]->operation;
    struct text declined = {.pool = pool};
    document_headings(document, matrix_row(pool, group, 0));
    for (size_t i = 0; i < operation->record->strategy_count; i++) {
        if (!operation->chosen[i])
            continue;
        if (declines_all(group, i))
            text_add(&declined, "%s%s", declined.length ? ", " : "",
                     operation->record->strategies[i].name);
        else
            document_row(document, matrix_row(pool, group, i));
    }
    if (declined.length)
        add_paragraph(document, TONE_FAINT, "Too large for %s.", declined.at);
}

void add_overview(struct document *document, const struct operation_finding *operation)
{
    struct pool *const pool = document->pool;
    bool *const taken = pool_array(pool, operation->record->workload_count, sizeof *taken);
    for (struct group group;
         (group = next_group(operation, taken, has_same_focus, MAX_OVERVIEW_WORKLOADS)).count >
         0;) {
        const struct workload_finding *const first = group.at[0];
        const char *const where = show_size(pool, first->record, first->focus->record->size);
        if (group.count == 1) {
            document_add(document, BLOCK_SUBHEADING,
                         pool_format(pool, "%s at %s", show_workload(pool, first), where));
            add_times_table(document, first, first->focus);
        } else {
            document_add(document, BLOCK_SUBHEADING,
                         pool_format(pool, "%s at %s: median time of a call (✓ the clear winner)",
                                     operation->record->name, where));
            add_matrix(document, group);
        }
    }
}

static bool has_reach(struct group group, size_t strategy)
{
    for (size_t w = 0; w < group.count; w++) {
        if (!isnan(group.at[w]->reaches[strategy].size))
            return true;
    }
    return false;
}

static struct table_row reach_row(struct pool *pool, struct group group, size_t strategy)
{
    const struct strategy_record *const record =
        &group.at[0]->operation->record->strategies[strategy];
    struct table_row row = {{left_column(pool_format(pool, "in %s", group.at[0]->record->axis),
                                         tone_of(record), label_of(pool, record))}};
    for (size_t w = 0; w < group.count; w++)
        row.columns[1 + w] = right_column(group.at[w]->record->name, tone_of(record),
                                          show_reach(pool, group.at[w]->reaches[strategy]));
    return row;
}

void add_reach_tables(struct document *document, const struct operation_finding *operation)
{
    bool *const taken =
        pool_array(document->pool, operation->record->workload_count, sizeof *taken);
    for (struct group group;
         (group = next_group(operation, taken, has_same_axis, MAX_REACH_WORKLOADS)).count > 0;) {
        document_headings(document, reach_row(document->pool, group, 0));
        for (size_t i = 0; i < operation->record->strategy_count; i++) {
            if (has_reach(group, i))
                document_row(document, reach_row(document->pool, group, i));
        }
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
        add_times_table(document, workload, NULL);
        add_summaries(document, workload);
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
    bool started = false;
    for (size_t o = 0; o < findings->results->operation_count; o++) {
        for (size_t w = 0; w < findings->operations[o].record->workload_count; w++) {
            const struct workload_finding *const workload = &findings->operations[o].workloads[w];
            for (size_t i = 0; i < workload->crossover_count; i++) {
                const struct table_row row =
                    crossover_row(document->pool, workload, &workload->crossovers[i]);
                if (!started)
                    document_headings(document, row);
                started = true;
                document_row(document, row);
            }
        }
    }
    if (!started)
        add_paragraph(document, TONE_PLAIN,
                      "The lead never clearly changes hands at the sizes of this run.");
}

static struct table_row growth_row(struct pool *pool, const struct strategy_record *strategy,
                                   const char *workload, const struct growth_finding *growth)
{
    const char *const counted = growth->clear ? growth_names[growth->counted] : "unclear";
    const char *const slope =
        isnan(growth->time_slope) ? "" : pool_format(pool, "%.2f", growth->time_slope);
    if (strategy->is_program)
        return (struct table_row){{
            left_column("program", TONE_PLAIN, strategy->name),
            left_column("workload", TONE_PLAIN, workload),
            left_column("n", TONE_PLAIN, strategy->time.variable),
            right_column("slope of the time", TONE_PLAIN, *slope ? slope : "unclear"),
        }};
    return (struct table_row){{
        left_column("strategy", TONE_PLAIN, label_of(pool, strategy)),
        left_column("workload", TONE_PLAIN, workload),
        left_column("n", TONE_PLAIN, strategy->time.variable),
        left_column("claimed", TONE_PLAIN, growth_names[strategy->time.growth]),
        left_column("counted", growth->clear ? TONE_PLAIN : TONE_FAINT, counted),
        right_column("time slope", TONE_PLAIN, slope),
        left_column("", TONE_BAD, growth->exceeds_claim ? "grows faster than it claims" : ""),
    }};
}

const char *growth_note(const struct findings *findings)
{
    if (findings->operations->record->strategies->is_program)
        return "A program's work is not counted, so its growth is the slope of its time on log "
               "axes, where linear is 1. "
               "That is unclear until two sizes take over twice its start-up.";
    return "A claim is an upper bound. \"counted\" is the class of the basic blocks that a call "
           "enters, over the largest sizes. It is unclear where most of a call of yours runs in "
           "libraries. "
           "The time slope is on log axes, where linear is 1; cache misses bend it.";
}

void add_growth_table(struct document *document, const struct operation_finding *operation)
{
    struct pool *const pool = document->pool;
    const struct operation_record *const record = operation->record;
    const struct growth_finding blank = {0};
    document_headings(document, growth_row(pool, &record->strategies[0], "", &blank));
    for (size_t i = 0; i < record->strategy_count; i++) {
        for (size_t w = 0; w < record->workload_count; w++) {
            const struct growth_finding *const growth = &operation->workloads[w].growth[i];
            if (growth->ran && !record->workloads[w].is_test)
                document_row(document, growth_row(pool, &record->strategies[i],
                                                  record->workloads[w].name, growth));
        }
    }
}
