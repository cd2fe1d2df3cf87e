#include "report/tables.h"

#include <math.h>

#include "support/units.h"

enum { MAX_ROWS_IN_FULL = 48, OVERVIEW_COLUMNS = 6 };

static const char *label_of(struct pool *pool, const struct strategy_record *strategy)
{
    return strategy->yardstick ? pool_format(pool, "[%s]", strategy->name) : strategy->name;
}

static void add_time(struct document *document, const struct cell_finding *cell, enum tone tone,
                     const char *mark)
{
    if (cell->timed)
        document_entry(
            document, tone,
            pool_format(document->pool, "%s%s", mark, show_time(document->pool, cell->time.value)));
    else
        document_entry(document, cell_failed(cell->cell) ? TONE_BAD : TONE_FAINT,
                       cell->cell->status == STATUS_UNPLANNED ? ""
                                                              : status_names[cell->cell->status]);
}

static void add_times_row(struct document *document, const struct workload_finding *workload,
                          const struct case_finding *this_case, size_t strategy)
{
    struct pool *const pool = document->pool;
    const struct strategy_record *const records = workload->operation->record->strategies;
    const struct cell_finding *const cell = &this_case->cells[strategy];
    const bool has_ratio = cell->speedup.count && cell->verdict != VERDICT_BASELINE;
    const bool wins = cell->wins;
    const enum tone tone = wins ? TONE_GOOD : records[strategy].yardstick ? TONE_FAINT : TONE_PLAIN;
    const char *verdict =
        cell->timed && !cell->compared ? "wrong elsewhere" : verdict_names[cell->verdict];
    if (cell->verdict == VERDICT_BASELINE && strategy != workload->operation->baseline)
        verdict =
            pool_format(pool, "baseline, for %s", records[workload->operation->baseline].name);
    document_entry(document, TONE_PLAIN, show_count(pool, this_case->record->size));
    document_entry(document, tone, label_of(pool, &records[strategy]));
    add_time(document, cell, tone, "");
    document_entry(document, tone, has_ratio ? show_ratio(pool, cell->speedup.value) : "");
    document_entry(document, TONE_FAINT, has_ratio ? show_interval(pool, cell->speedup) : "");
    document_entry(document, cell->compared ? tone : TONE_BAD,
                   pool_format(pool, "%s%s", verdict, wins ? ", wins" : ""));
    document_entry(document, TONE_PLAIN,
                   cell->timed ? show_bytes(pool, cell->cell->peak_bytes) : "");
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
        document_add(
            document, BLOCK_PARAGRAPH,
            pool_format(list.pool,
                        "Geometric mean speed-up over %s, at the planned sizes that both ran: %s.",
                        record->strategies[workload->operation->baseline].name, list.at));
}

void add_times_table(struct document *document, const struct workload_finding *workload,
                     const struct case_finding *only)
{
    document_table(document, "rlrrrlr",
                   "size|strategy|median|speed-up|95% interval|verdict|peak heap");
    document->blocks[document->count - 1].entries[0].text = workload->record->axis;
    for (size_t g = 0; g < workload->record->case_count; g++) {
        const struct case_finding *const this_case = &workload->cases[g];
        for (size_t i = 0;
             (!only || this_case == only) && i < workload->operation->record->strategy_count; i++) {
            if (this_case->cells[i].cell->status != STATUS_UNPLANNED)
                add_times_row(document, workload, this_case, i);
        }
    }
}

static bool declines_all(const struct workload_finding *workload, size_t count, size_t strategy)
{
    while (count > 0 && workload[count - 1].focus->cells[strategy].cell->status == STATUS_DECLINED)
        count--;
    return count == 0;
}

/* Strategies down and workloads across, for workloads that share a size. Returns how many. */
static size_t add_matrix(struct document *document, const struct workload_finding *first,
                         size_t most)
{
    struct pool *const pool = document->pool;
    const struct operation_record *const record = first->operation->record;
    size_t count = 1;
    while (count < most && count < OVERVIEW_COLUMNS && first[count].focus &&
           same(first[count].record->axis, first->record->axis) &&
           first[count].focus->record->size == first->focus->record->size)
        count++;
    const char *const where = show_size(pool, first->record, first->focus->record->size);
    if (count == 1) {
        document_add(document, BLOCK_SUBHEADING,
                     pool_format(pool, "%s at %s", show_workload(pool, first), where));
        add_times_table(document, first, first->focus);
        return 1;
    }
    document_add(document, BLOCK_SUBHEADING,
                 pool_format(pool, "%s at %s: median time of a call (* the clear winner)",
                             record->name, where));
    document_table(document, pool_format(pool, "l%.*s", (int)count, "rrrrrr"), "strategy");
    for (size_t s = 0; s < count; s++)
        document_entry(document, TONE_PLAIN, first[s].record->name);
    struct text declined = {.pool = pool};
    for (size_t i = 0; i < record->strategy_count; i++) {
        if (declines_all(first, count, i)) {
            text_add(&declined, "%s%s", declined.length ? ", " : "", record->strategies[i].name);
            continue;
        }
        const enum tone tone = first->operation->wrong[i]        ? TONE_BAD
                               : record->strategies[i].yardstick ? TONE_FAINT
                                                                 : TONE_PLAIN;
        document_entry(document, tone,
                       pool_format(pool, "%s%s", label_of(pool, &record->strategies[i]),
                                   first->operation->wrong[i] ? " (wrong)" : ""));
        for (size_t s = 0; s < count; s++) {
            const bool wins = first[s].focus->cells[i].wins;
            add_time(document, &first[s].focus->cells[i], wins ? TONE_GOOD : tone, wins ? "*" : "");
        }
    }
    if (declined.length)
        document_add(document, BLOCK_PARAGRAPH, pool_format(pool, "Too large for %s.", declined.at))
            ->tone = TONE_FAINT;
    return count;
}

void add_overview(struct document *document, const struct operation_finding *operation)
{
    const size_t count = operation->record->workload_count;
    for (size_t s = 0; s < count;)
        s += operation->workloads[s].focus
                 ? add_matrix(document, &operation->workloads[s], count - s)
                 : 1;
}

static size_t count_rows(const struct results *results)
{
    size_t rows = 0;
    for (size_t o = 0; o < results->operation_count; o++) {
        for (size_t s = 0; s < results->operations[o].workload_count; s++)
            rows += results->operations[o].workloads[s].case_count *
                    results->operations[o].strategy_count;
    }
    return rows;
}

void add_times_view(struct document *document, const struct findings *findings, bool all)
{
    const bool in_full = all || count_rows(findings->results) <= MAX_ROWS_IN_FULL;
    add_verdicts(document, findings);
    for (size_t o = 0; o < findings->results->operation_count; o++) {
        const struct operation_finding *const operation = &findings->operations[o];
        if (!in_full)
            add_overview(document, operation);
        for (size_t s = 0; in_full && s < operation->record->workload_count; s++) {
            document_add(document, BLOCK_SUBHEADING,
                         show_workload(document->pool, &operation->workloads[s]));
            add_times_table(document, &operation->workloads[s], NULL);
            add_summaries(document, &operation->workloads[s]);
        }
    }
    add_caveats(document, findings);
    if (!in_full)
        document_add(document, BLOCK_PARAGRAPH,
                     "Yardsticks are in brackets. \"walkbench compare --all\" shows every size.")
            ->tone = TONE_FAINT;
}

void add_crossovers_table(struct document *document, const struct findings *findings)
{
    struct pool *const pool = document->pool;
    bool started = false;
    for (size_t o = 0; o < findings->results->operation_count; o++) {
        const struct operation_record *const record = findings->operations[o].record;
        for (size_t s = 0; s < record->workload_count; s++) {
            const struct workload_finding *const workload = &findings->operations[o].workloads[s];
            for (const struct crossover *at = workload->crossovers;
                 at && at < workload->crossovers + workload->crossover_count; at++) {
                if (!started)
                    document_table(
                        document, "llllrrr",
                        "operation|workload|before|after|still ahead at|behind by|width");
                started = true;
                const char *const entries[] = {
                    record->name,
                    workload->record->name,
                    record->strategies[at->before].name,
                    record->strategies[at->after].name,
                    show_size(pool, workload->record, at->size_low),
                    show_size(pool, workload->record, at->size_high),
                    show_ratio(pool, (double)at->size_high / (double)at->size_low)};
                for (size_t i = 0; i < COUNT_OF(entries); i++)
                    document_entry(document, TONE_PLAIN, entries[i]);
            }
        }
    }
    if (!started)
        document_add(document, BLOCK_PARAGRAPH,
                     "The lead never clearly changes hands at the sizes of this run.");
}

void add_growth_table(struct document *document, const struct operation_finding *operation)
{
    struct pool *const pool = document->pool;
    const struct operation_record *const record = operation->record;
    document_table(document, "lllllrl", "strategy|workload|n|claimed|counted|time slope|");
    for (size_t i = 0; i < record->strategy_count; i++) {
        for (size_t s = 0; s < record->workload_count; s++) {
            const struct growth_finding *const growth = &operation->workloads[s].growth[i];
            if (!growth->ran)
                continue;
            document_entry(document, TONE_PLAIN, label_of(pool, &record->strategies[i]));
            document_entry(document, TONE_PLAIN, record->workloads[s].name);
            document_entry(document, TONE_PLAIN, record->strategies[i].time.variable);
            document_entry(document, TONE_PLAIN, growth_names[record->strategies[i].time.growth]);
            document_entry(document, growth->clear ? TONE_PLAIN : TONE_FAINT,
                           growth->clear ? growth_names[growth->counted] : "unclear");
            document_entry(
                document, TONE_PLAIN,
                isnan(growth->time_slope) ? "" : pool_format(pool, "%.2f", growth->time_slope));
            document_entry(document, TONE_BAD,
                           growth->exceeds_claim ? "grows faster than it claims" : "");
        }
    }
}

void add_growth_view(struct document *document, const struct findings *findings)
{
    add_failures(document, findings);
    for (size_t o = 0; o < findings->results->operation_count; o++) {
        document_add(document, BLOCK_SUBHEADING, findings->operations[o].record->name);
        add_growth_table(document, &findings->operations[o]);
    }
    document_add(document, BLOCK_PARAGRAPH, GROWTH_NOTE);
}
