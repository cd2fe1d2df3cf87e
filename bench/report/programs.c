#include "report/parts.h"
#include "report/phrases.h"

static void add_time_verdict(struct document *document, const char *name,
                             enum limit_verdict verdict, struct usage usage, double limit)
{
    struct pool *const pool = document->pool;
    const char *const figures =
        pool_format(pool, "%s and %s of memory, on %s.%s", show_time(pool, usage.seconds * 1e9),
                    show_bytes(pool, usage.bytes), usage.place,
                    usage.is_close ? " Its times fall on both sides of the limit." : "");
    if (verdict == LIMIT_UNKNOWN)
        add_item(document, TONE_BAD,
                 "%s has %s time on %s, so it is not judged against the time limit.", name,
                 usage.seconds > 0 ? "only a noisy" : "no", usage.place);
    else if (usage.was_stopped)
        add_item(document, TONE_BAD,
                 "%s is OVER the time limit of %g s on %s, where it was stopped.", name, limit,
                 usage.place);
    else if (verdict == LIMIT_PASSED)
        add_item(document, TONE_BAD, "%s is OVER the time limit of %g s, by %s: %s", name, limit,
                 show_time(pool, (usage.seconds - limit) * 1e9), figures);
    else
        add_item(document, TONE_GOOD,
                 "%s is within the time limit of %g s, with %.0f%% to spare: %s", name, limit,
                 floor(100 * (1 - usage.seconds / limit)), figures);
}

void add_limit_verdicts(struct document *document, const char *name,
                        const struct limit_finding *found, struct limits limits)
{
    const bool is_kept = found->memory == LIMIT_KEPT;
    if (found->time != LIMIT_NONE)
        add_time_verdict(document, name, found->time, found->slowest, limits.seconds);
    if (found->memory == LIMIT_UNKNOWN)
        add_item(document, TONE_BAD,
                 "%s did not finish on %s, so it is not judged against the memory limit.", name,
                 found->largest.place);
    else if (found->memory != LIMIT_NONE)
        add_item(document, is_kept ? TONE_GOOD : TONE_BAD,
                 "%s is %s the memory limit of %g MiB: %.1f MiB, on %s.", name,
                 is_kept ? "within" : "OVER", limits.mebibytes,
                 (double)found->largest.bytes / (1 << 20), found->largest.place);
}

void add_limits(struct document *document, const struct findings *findings)
{
    const struct operation_finding *const operation = findings->operations;
    for (size_t i = 0; operation->limits && i < operation->record->strategy_count; i++) {
        if (operation->chosen[i])
            add_limit_verdicts(document, operation->record->strategies[i].name,
                               &operation->limits[i], findings->results->limits);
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

static void add_time(struct document *document, const struct operation_finding *operation,
                     size_t strategy, const struct cell_finding *cell)
{
    const struct entry entry =
        pace_column(document->pool, PER_CALL, cell, cell->wins ? TONE_GOOD : TONE_PLAIN).entry;
    if (cell->cell->cause == CAUSE_DISAGREED)
        document_entry(document, TONE_BAD, show_absence(operation, strategy, cell->cell));
    else
        document_entry(document, entry.tone,
                       pool_format(document->pool, "%s%s", cell->wins ? "✓ " : "", entry.text));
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
                add_time(document, operation, i, &test->cases->cells[i]);
        }
    }
}
