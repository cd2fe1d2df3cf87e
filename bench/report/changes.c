#include "report/changes.h"

#include <math.h>

#include "report/history.h"
#include "report/phrases.h"
#include "support/units.h"

static void add_extreme(struct text *out, size_t cases, size_t all, struct change_at at)
{
    const double ratio = fmax(at.ratio.value, 1 / at.ratio.value);
    text_add(out, " in %zu of %zu case%s, by up to %s (%s at %s)", cases, all, plural(all),
             show_ratio(out->pool, ratio), at.workload->name,
             show_size(out->pool, at.workload, at.size));
}

/* Their ratios count in the overall figure, which could otherwise seem to come from nowhere. */
static void add_unclear(struct text *out, size_t cases, const struct change *change)
{
    const char *const least = show_ratio(out->pool, change->least_unclear.ratio.value);
    const char *const most = show_ratio(out->pool, change->most_unclear.ratio.value);
    text_add(out, "; %zu case%s unclear, at %s", cases, cases == 1 ? " is" : "s are", least);
    if (!same(least, most))
        text_add(out, " to %s", most);
}

static const char *change_in_words(struct pool *pool, const struct operation_record *operation,
                                   struct change change)
{
    const size_t all = change.case_count + change.missing_count;
    const size_t unclear = change.case_count - change.slower - change.faster - change.equal;
    const char *const other = operation->strategies[change.other].name;
    struct text out = {.pool = pool};
    text_add(&out, "%s: %s ", operation->name, operation->strategies[change.present].name);
    if (change.case_count == 0)
        return pool_format(pool, "%scannot be compared with %s, as no case has times for both.",
                           out.at, other);
    if (change.slower) {
        text_add(&out, "is slower than %s", other);
        add_extreme(&out, change.slower, all, change.slowest);
    }
    if (change.faster) {
        text_add(&out, change.slower ? ", and faster" : "is faster than %s", other);
        add_extreme(&out, change.faster, all, change.fastest);
    }
    if (change.equal == all)
        text_add(&out, "is the same as %s in every case", other);
    else if (!change.slower && !change.faster && change.equal)
        text_add(&out, "is the same as %s in %zu of %zu cases", other, change.equal, all);
    else if (!change.slower && !change.faster)
        text_add(&out, "is not clearly different from %s", other);
    if (unclear)
        add_unclear(&out, unclear, &change);
    if (change.missing_count)
        text_add(&out, "; %zu case%s no time for one or both", change.missing_count,
                 change.missing_count == 1 ? " has" : "s have");
    text_add(&out, ". Overall: %s the time", show_ratio(pool, change.time_ratio));
    if (!isnan(change.work_ratio))
        text_add(&out, ", %s the counted work", show_ratio(pool, change.work_ratio));
    text_add(&out, ".");
    return out.at;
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
    add_item(document, TONE_BAD, "%s: %s %s and %s, first on %s at %s: %s.", operation->name, words,
             operation->strategies[change->other].name, operation->strategies[change->present].name,
             gap.workload->name, show_size(document->pool, gap.workload, gap.size),
             gap.cell->detail);
}

static const char *best_in_words(struct pool *pool, const struct series *series)
{
    if (series->count < 2)
        return "no case has times for two of its values";
    if (isnan(series->levels->ratio.low))
        return "there are too few rounds to say which value is best";
    struct names tied = {0};
    const struct level *worst = series->levels;
    FOR_EACH (const struct level, at, series->levels, series->count) {
        if (!at->is_slower)
            names_add(pool, &tied, at->strategy->build->value);
        if (at->ratio.value > worst->ratio.value)
            worst = at;
    }
    struct text out = {.pool = pool};
    text_add(&out, "%s=", worst->strategy->build->subject);
    for (size_t i = 0; i < tied.count; i++)
        text_add(&out, "%s%s", list_separator(i, tied.count), tied.at[i]);
    text_add(&out, tied.count == 1 ? " is best" : " tie for best");
    if (series->cut_at.workload)
        text_add(&out, " up to %s", show_size(pool, series->cut_at.workload, series->cut_at.size));
    if (worst->is_slower)
        text_add(&out, "; the worst, %s, takes %s as long", worst->strategy->build->label,
                 show_ratio(pool, worst->ratio.value));
    return out.at;
}

static void add_totals(struct document *document, const struct operation_finding *operation)
{
    const struct operation_record *const record = operation->record;
    struct names alike = {0};
    FOR_EACH (const struct change, change, operation->changes.at, operation->changes.count) {
        add_difference(document, record, change);
        if (change->is_same_code)
            names_add_once(document->pool, &alike, record->strategies[change->other].build->label);
        else
            add_item(document, TONE_PLAIN, "%s", change_in_words(document->pool, record, *change));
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
        if (are_of_kind(record->builds, BUILD_COMMIT))
            add_history(document, operation);
        for (size_t i = 0; !has_base(record->builds) && i < operation->series_count; i++)
            add_item(document, TONE_GOOD, "%s: %s.", operation->series[i].name,
                     best_in_words(document->pool, &operation->series[i]));
    }
    add_stepped_over(document, findings->operations->record->builds);
}
