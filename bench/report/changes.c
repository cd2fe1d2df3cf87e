#include "report/changes.h"

#include <math.h>

#include "report/causes.h"
#include "report/history.h"
#include "report/phrases.h"

static void add_extreme(struct document *document, const struct operation_record *operation,
                        const struct change *change, struct change_at at, const char *end)
{
    if (at.workload)
        add_item(document, TONE_PLAIN, "%s: %s%s %s.", operation->name,
                 change->case_count > 1 ? end : "",
                 show_comparison(document->pool, operation->strategies[change->present].name,
                                 operation->strategies[change->other].name, inverse_of(at.ratio)),
                 show_place(document->pool, at.workload, at.size));
}

static void add_causes_of(struct document *document, const struct operation_finding *operation,
                          const struct change *change)
{
    FOR_EACH (const struct workload_finding, workload, operation->workloads,
              operation->record->workload_count) {
        FOR_EACH (const struct case_finding, at, workload->cases, workload->record->case_count) {
            if (workload->record == change->slowest.workload &&
                at->record->size == change->slowest.size)
                add_item(document, TONE_PLAIN, "%s",
                         causes_in_words(document->pool,
                                         (struct spot){workload, at, change->present},
                                         (struct spot){workload, at, change->other}));
        }
    }
}

/* "3 slower, 1 unclear". */
static const char *show_cases(struct pool *pool, const struct change *change)
{
    static const char *const words[] = {"slower", "faster", "same", "unclear", "not compared"};
    const size_t unclear = change->case_count - change->slower - change->faster - change->equal;
    const size_t counts[] = {change->slower, change->faster, change->equal, unclear,
                             change->missing_count};
    struct names parts = {0};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        if (counts[i] > 0)
            names_add(pool, &parts, pool_format(pool, "%zu %s", counts[i], words[i]));
    }
    return names_joined(pool, parts, ", ");
}

static const char *show_mean(struct pool *pool, double ratio)
{
    return isnan(ratio) ? "" : show_ratio(pool, ratio);
}

static struct table_row change_row(struct pool *pool, const struct operation_record *operation,
                                   const struct change *change, bool names_operation)
{
    const struct build_record *const other = operation->strategies[change->other].build;
    return (struct table_row){{
        left_column("operation", TONE_PLAIN, names_operation ? operation->name : ""),
        left_column("strategy", TONE_PLAIN, operation->strategies[change->present].name),
        left_column("against", TONE_PLAIN, other->label),
        right_column("mean time", TONE_PLAIN, show_mean(pool, change->time_ratio)),
        right_column("counted work", TONE_PLAIN, show_mean(pool, change->work_ratio)),
        left_column("cases", change->slower ? TONE_BAD : TONE_PLAIN, show_cases(pool, change)),
    }};
}

static void add_changes_table(struct document *document, const struct findings *findings)
{
    const size_t operations = findings->results->operation_count;
    struct table_row *rows = NULL;
    size_t count = 0;
    FOR_EACH (const struct operation_finding, at, findings->operations, operations) {
        FOR_EACH (const struct change, change, at->changes.at, at->changes.count) {
            if (!change->is_same_code)
                APPEND(document->pool, rows, count,
                       change_row(document->pool, at->record, change, operations > 1));
        }
    }
    if (count > 0)
        document_table(document, rows, count);
}

/* A wrong build is among the failures. */
static void add_difference(struct document *document, const struct operation_record *operation,
                           const struct change *change)
{
    const struct change_gap gap = change->differing;
    if (!gap.workload || gap.cell->status == STATUS_WRONG)
        return;
    const char *const words = gap.cell->cause == CAUSE_ANSWERS_CHANGED
                                  ? "the answers changed between"
                                  : "the answers could not be compared between";
    add_item(document, TONE_BAD, "%s: %s %s and %s, first %s: %s.", operation->name, words,
             operation->strategies[change->other].name, operation->strategies[change->present].name,
             show_place(document->pool, gap.workload, gap.size), gap.cell->detail);
}

const char *best_in_words(struct pool *pool, const struct series *series)
{
    if (series->count < 2)
        return "no case has times for two of its values";
    if (isnan(series->levels->ratio.low))
        return "there are too few rounds to say which value is best";
    struct names tied = {0};
    FOR_EACH (const struct level, at, series->levels, series->count) {
        if (at->verdict != VERDICT_SLOWER)
            names_add(pool, &tied, at->strategy->build->value);
    }
    struct text out = {.pool = pool};
    text_add(&out, "%s=%s is best", series->levels->strategy->build->subject,
             names_joined(pool, tied, " or "));
    if (series->cut_at.workload)
        text_add(&out, " up to %s", show_size(pool, series->cut_at.workload, series->cut_at.size));
    return out.at;
}

static void add_best(struct document *document, const struct series *series)
{
    struct text out = {.pool = document->pool};
    text_add(&out, "%s: %s.", series->name, best_in_words(out.pool, series));
    const struct level *worst = NULL;
    FOR_EACH (const struct level, at, series->levels, series->count) {
        if (at->verdict == VERDICT_SLOWER && (!worst || at->ratio.value > worst->ratio.value))
            worst = at;
    }
    if (worst)
        text_add(&out, " %s.",
                 show_comparison(out.pool, series->levels[series->reference].strategy->build->label,
                                 worst->strategy->build->label, worst->ratio));
    add_item(document, TONE_GOOD, "%s", out.at);
}

static void add_totals(struct document *document, const struct operation_finding *operation)
{
    const struct operation_record *const record = operation->record;
    struct names alike = {0};
    FOR_EACH (const struct change, change, operation->changes.at, operation->changes.count) {
        add_difference(document, record, change);
        if (change->is_same_code) {
            names_add_once(document->pool, &alike, record->strategies[change->other].build->label);
        } else {
            add_extreme(document, record, change, change->slowest, "at worst, ");
            add_causes_of(document, operation, change);
            add_extreme(document, record, change, change->fastest, "at best, ");
        }
    }
    for (size_t i = 0; i < alike.count; i++)
        add_item(document, TONE_PLAIN, "%s: against %s, both sides compile to the same code.",
                 record->name, alike.at[i]);
}

void add_changes(struct document *document, const struct findings *findings)
{
    FOR_EACH (const struct operation_finding, operation, findings->operations,
              findings->results->operation_count) {
        const struct operation_record *const record = operation->record;
        for (size_t i = 0; i < record->gone_count; i++)
            add_item(document, TONE_BAD, "%s: %s.", record->name,
                     show_gone(document->pool, &record->gone[i]));
        add_totals(document, operation);
        for (size_t i = 0; !has_base(record->builds) && i < operation->series_count; i++)
            add_best(document, &operation->series[i]);
    }
    if (are_of_kind(findings->operations->record->builds, BUILD_COMMIT))
        add_history(document, findings);
    add_stepped_over(document, findings->operations->record->builds);
    add_changes_table(document, findings);
}
