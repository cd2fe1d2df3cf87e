#include "report/changes.h"

#include <math.h>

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

static const char *change_in_words(struct pool *pool, const struct operation_record *operation,
                                   struct change change)
{
    if (!operation->strategies[change.other].build.revision)
        change = turned_round(change);
    const char *const other = operation->strategies[change.other].name;
    struct text out = {.pool = pool};
    text_add(&out, "%s: %s ", operation->name, operation->strategies[change.present].name);
    if (change.case_count == 0)
        return pool_format(pool, "%scannot be compared with %s, as no case has times for both.",
                           out.at, other);
    if (change.slower) {
        text_add(&out, "is slower than %s", other);
        add_extreme(&out, change.slower, change.case_count, change.slowest);
    }
    if (change.faster) {
        text_add(&out, change.slower ? ", and faster" : "is faster than %s", other);
        add_extreme(&out, change.faster, change.case_count, change.fastest);
    }
    if (change.equal == change.case_count)
        text_add(&out, "is the same as %s in every case", other);
    else if (!change.slower && !change.faster && change.equal)
        text_add(&out, "is the same as %s in %zu of %zu cases, and unclear in the rest", other,
                 change.equal, change.case_count);
    else if (!change.slower && !change.faster)
        text_add(&out, "is not clearly different from %s", other);
    text_add(&out, ". Overall: %s the time", show_ratio(pool, change.time_ratio));
    if (!isnan(change.work_ratio))
        text_add(&out, ", %s the counted work", show_ratio(pool, change.work_ratio));
    text_add(&out, ".");
    return out.at;
}

void add_changes(struct document *document, const struct findings *findings)
{
    for (size_t o = 0; o < findings->results->operation_count; o++) {
        const struct operation_finding *const operation = &findings->operations[o];
        for (size_t i = 0; operation->record->workload_count && i < operation->change_count; i++)
            document_add(document, BLOCK_ITEM,
                         change_in_words(document->pool, operation->record, operation->changes[i]));
    }
}
