#include "report/changes.h"

#include <math.h>

#include "report/history.h"
#include "report/phrases.h"
#include "support/units.h"

/* A revision is the old thing that the present code is set against, and a compiler the new thing
 * that is tried. So for a compiler, the other build is the subject of the sentence. */
static struct change turned_round(struct change change)
{
    const struct change before = change;
    change.present = before.other;
    change.other = before.present;
    change.slower = before.faster;
    change.faster = before.slower;
    change.slowest = before.fastest;
    change.fastest = before.slowest;
    change.least_unclear = before.most_unclear;
    change.most_unclear = before.least_unclear;
    change.least_unclear.ratio = inverse_of(change.least_unclear.ratio);
    change.most_unclear.ratio = inverse_of(change.most_unclear.ratio);
    change.time_ratio = 1 / before.time_ratio;
    change.work_ratio = 1 / before.work_ratio;
    return change;
}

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
    if (!operation->strategies[change.other].build.revision)
        change = turned_round(change);
    const size_t all = change.case_count + change.missing;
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
    if (change.missing)
        text_add(&out, "; %zu case%s no time for one or both", change.missing,
                 change.missing == 1 ? " has" : "s have");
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
                                  : "there is no comparison between";
    add_item(document, TONE_BAD, "%s: %s %s and %s, first on %s at %s: %s.", operation->name, words,
             operation->strategies[change->other].name, operation->strategies[change->present].name,
             gap.workload->name, show_size(document->pool, gap.workload, gap.size),
             gap.cell->detail);
}

void add_changes(struct document *document, const struct findings *findings)
{
    for (size_t o = 0; o < findings->results->operation_count; o++) {
        const struct operation_finding *const operation = &findings->operations[o];
        const struct operation_record *const record = operation->record;
        for (size_t i = 0; i < record->gone_count; i++)
            add_item(document, TONE_BAD, "%s: %s.", record->name,
                     show_gone(document->pool, &record->gone[i]));
        if (record->commits.count > 0)
            add_history(document, operation);
        for (size_t i = 0;
             record->workload_count && !record->commits.count && i < operation->change_count; i++) {
            add_difference(document, record, &operation->changes[i]);
            add_item(document, TONE_PLAIN, "%s",
                     change_in_words(document->pool, record, operation->changes[i]));
        }
    }
}
