#include "report/programs.h"

#include <math.h>
#include <string.h>

#include "report/phrases.h"
#include "support/units.h"

const char *limit_in_words(struct pool *pool, double limit, double seconds, uint64_t peak_bytes)
{
    const char *const figures = pool_format(
        pool, "%s and %s of memory", show_time(pool, seconds * 1e9), show_bytes(pool, peak_bytes));
    if (seconds > limit)
        return pool_format(pool, "OVER the time limit of %g s, by %s: %s", limit,
                           show_time(pool, (seconds - limit) * 1e9), figures);
    return pool_format(pool, "within the time limit of %g s, with %.0f%% to spare: %s", limit,
                       floor(100 * (1 - seconds / limit)), figures);
}

static void add_time_limit(struct document *document, const char *name, struct limit_finding found,
                           double limit)
{
    struct pool *const pool = document->pool;
    const struct cell_finding *const cell = found.cell;
    const char *const place = found.workload->is_test
                                  ? found.workload->name
                                  : pool_format(pool, "%s at %s", found.workload->name,
                                                show_size(pool, found.workload, found.size));
    const bool is_close = cell->time.low <= 1e9 * limit && cell->time.high > 1e9 * limit;
    if (found.verdict == LIMIT_UNKNOWN)
        add_item(document, TONE_BAD,
                 "%s has %s time on %s, so it is not judged against the time limit.", name,
                 cell->timed ? "only a noisy" : "no", place);
    else if (!cell->timed)
        add_item(document, TONE_BAD,
                 "%s is OVER the time limit of %g s on %s, where it was stopped.", name, limit,
                 place);
    else
        add_item(document, found.verdict == LIMIT_KEPT ? TONE_GOOD : TONE_BAD, "%s is %s, on %s.%s",
                 name, limit_in_words(pool, limit, cell->time.value / 1e9, cell->cell->peak_bytes),
                 place, is_close ? " Its times fall on both sides of the limit." : "");
}

void add_time_limits(struct document *document, const struct findings *findings)
{
    const struct operation_finding *const operation = findings->operations;
    for (size_t i = 0; operation->limits && i < operation->record->strategy_count; i++) {
        if (operation->chosen[i] && operation->limits[i].cell)
            add_time_limit(document, operation->record->strategies[i].name, operation->limits[i],
                           findings->results->time_limit);
    }
}

static void add_headings(struct document *document, const struct operation_finding *operation)
{
    struct text alignment = text_of_string(document->pool, "l");
    for (size_t i = 0; i < operation->record->strategy_count; i++)
        text_add(&alignment, operation->chosen[i] ? "r" : "");
    document_add(document, BLOCK_SUBHEADING, "The median time on each test (✓ the clear winner)");
    document_add(document, BLOCK_TABLE, alignment.at);
    document_entry(document, TONE_PLAIN, "test");
    for (size_t i = 0; i < operation->record->strategy_count; i++) {
        if (operation->chosen[i])
            document_entry(document, TONE_PLAIN, operation->record->strategies[i].name);
    }
}

static void add_time(struct document *document, const struct cell_finding *cell)
{
    if (cell->timed)
        document_entry(document, cell->wins ? TONE_GOOD : TONE_PLAIN,
                       pool_format(document->pool, "%s%s", cell->wins ? "✓ " : "",
                                   show_time(document->pool, cell->time.value)));
    else if (cell->cell->cause == CAUSE_DISAGREED)
        document_entry(document, TONE_BAD, "in dispute");
    else if (cell->cell->status == STATUS_UNPLANNED)
        document_entry(document, TONE_FAINT, "");
    else
        document_entry(document, cell_failed(cell->cell) ? TONE_BAD : TONE_FAINT,
                       status_names[cell->cell->status]);
}

void add_tests_table(struct document *document, const struct operation_finding *operation)
{
    size_t rows = 0;
    for (size_t w = 0; w < operation->record->workload_count; w++) {
        const struct workload_finding *const test = &operation->workloads[w];
        if (!test->record->is_test || test->record->case_count == 0)
            continue;
        if (rows++ == 0)
            add_headings(document, operation);
        document_entry(document, TONE_PLAIN, test->record->name);
        for (size_t i = 0; i < operation->record->strategy_count; i++) {
            if (operation->chosen[i])
                add_time(document, &test->cases->cells[i]);
        }
    }
}
