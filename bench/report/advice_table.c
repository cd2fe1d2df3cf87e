#include "report/advice_table.h"

#include <math.h>
#include <string.h>

#include "report/phrases.h"
#include "support/units.h"

enum { NARROW_WINS_BYTES = 20 };

const char advice_table_note[] =
    "A workload is a kind of input. \"At worst\" is the strategy's time over that of the fastest, "
    "in its worst case; tiny inputs, below size 100, do not count. The last column is the largest "
    "size that it solves in a second, on its worst workload. A + means \"or more\", because the "
    "strategy could not finish some case or the sizes end there. A * means extrapolated.";

const char advice_table_short_note[] =
    "\"At worst\": its time over the fastest's, from size 100 up. +: or more. *: extrapolated.";

/* The part of the sizes that a lead covers, in the order in which they are listed. */
enum span { SPAN_ALL, SPAN_LARGE, SPAN_MIDDLE, SPAN_NONE };

static enum span span_of(const struct lead *lead)
{
    if (lead->reaches_top)
        return lead->reaches_bottom ? SPAN_ALL : SPAN_LARGE;
    return lead->is_lasting ? SPAN_MIDDLE : SPAN_NONE;
}

/* The strategy's lead at the largest sizes, or NULL. */
static const struct lead *best_lead(const struct workload_finding *workload, size_t strategy)
{
    const struct lead *best = NULL;
    for (size_t i = 0; i < workload->lead_count; i++) {
        const struct lead *const lead = &workload->leads[i];
        if (lead->strategy == strategy && (!best || span_of(lead) <= span_of(best)))
            best = lead;
    }
    return best;
}

static void add_sizes_won(struct text *out, const struct workload_finding *workload,
                          size_t strategy)
{
    const struct lead *const lead = best_lead(workload, strategy);
    if (!lead || span_of(lead) == SPAN_NONE)
        return;
    const uint64_t first = round_size((double)lead->first), last = round_size((double)lead->last);
    if (lead->first == lead->last)
        text_add(out, "%s", show_size(out->pool, workload->record, lead->last));
    else if (lead->reaches_top)
        text_add(out, "from %s", show_size(out->pool, workload->record, first));
    else
        text_add(out, "%s to %s", show_count(out->pool, first), show_count(out->pool, last));
}

static void add_workloads_won(struct text *out, const struct operation_finding *operation,
                              size_t strategy, bool is_narrow)
{
    static const char *const adjectives[] = {"", "large ", "mid-sized "};
    size_t left_out = 0;
    for (enum span span = SPAN_ALL; span < SPAN_NONE; span++) {
        bool is_first = true;
        for (size_t w = 0; w < operation->record->workload_count; w++) {
            const struct lead *const lead = best_lead(&operation->workloads[w], strategy);
            if (!lead || span_of(lead) != span)
                continue;
            const char *const item =
                pool_format(out->pool, "%s%s", is_first ? adjectives[span] : "",
                            operation->record->workloads[w].name);
            if (is_narrow && out->length &&
                (left_out || out->length + strlen(item) + 2 > NARROW_WINS_BYTES))
                left_out++;
            else if (out->length)
                text_add(out, "%s %s", is_first ? ";" : ",", item);
            else
                text_add(out, "%s", item);
            is_first = false;
        }
    }
    if (left_out)
        text_add(out, ", …");
}

static const char *show_wins(struct pool *pool, const struct operation_finding *operation,
                             size_t strategy, bool is_narrow)
{
    const struct standing *const standing = &operation->advice.standings[strategy];
    if (operation->wrong[strategy])
        return "wrong answers";
    if (operation->record->strategies[strategy].automatic)
        return standing->cases
                   ? pool_format(pool, "not ranked; mean %.1fx", fmax(standing->mean, 0.1))
                   : "not ranked";
    struct text out = {.pool = pool};
    if (operation->whole->workload_count == 1)
        add_sizes_won(&out, operation->workloads, strategy);
    else
        add_workloads_won(&out, operation, strategy, is_narrow);
    if (out.length)
        return out.at;
    const char *words = "nowhere";
    for (size_t w = 0; w < operation->record->workload_count; w++) {
        const struct lead *const lead = best_lead(&operation->workloads[w], strategy);
        if (lead && lead->last >= SMALL_SIZE)
            return "a few single sizes";
        if (lead)
            words = "tiny inputs only";
    }
    return standing->is_always_in_front && standing->cases ? "no clear winner" : words;
}

static const char *show_worst(struct pool *pool, const struct standing *standing)
{
    if (standing->cases == 0)
        return "";
    return pool_format(pool, "%sx%s", show_factor(pool, standing->worst.ratio),
                       standing->missed ? "+" : "");
}

/* Over the workloads whose sizes are in the same unit as the first's. */
static struct reach least_reach(const struct operation_finding *operation, size_t strategy)
{
    struct reach least = {.size = NAN};
    for (size_t w = 0; w < operation->record->workload_count; w++) {
        const struct reach reach = operation->workloads[w].reaches[strategy];
        if (same(operation->record->workloads[w].axis, operation->record->workloads->axis) &&
            (isnan(least.size) || reach.size < least.size))
            least = reach;
    }
    return least;
}

static struct table_row advice_row(struct pool *pool, const struct operation_finding *operation,
                                   size_t strategy, bool is_narrow)
{
    const struct strategy_record *const record = &operation->record->strategies[strategy];
    enum tone tone = operation->wrong[strategy] ? TONE_BAD : TONE_PLAIN;
    if (strategy == operation->advice.best && has_advice(operation))
        tone = TONE_GOOD;
    return (struct table_row){{
        left_column("strategy", tone, record->name),
        left_column("idea", TONE_PLAIN, same(record->summary, record->name) ? "" : record->summary),
        left_column("growth", TONE_PLAIN, show_growth(pool, operation, strategy)),
        left_column("fastest on", TONE_PLAIN, show_wins(pool, operation, strategy, is_narrow)),
        right_column("at worst", TONE_PLAIN,
                     show_worst(pool, &operation->advice.standings[strategy])),
        right_column(pool_format(pool, "%s in %g s",
                                 symbol_of(operation->record, operation->record->workloads->axis),
                                 operation->time_limit),
                     TONE_PLAIN, show_reach(pool, least_reach(operation, strategy))),
    }};
}

void add_advice_table(struct document *document, const struct operation_finding *operation,
                      bool is_narrow)
{
    struct table_row *rows = NULL;
    size_t count = 0;
    for (size_t i = 0; i < operation->record->strategy_count; i++) {
        if (operation->chosen[i] && !operation->record->strategies[i].yardstick)
            APPEND(document->pool, rows, count,
                   advice_row(document->pool, operation, i, is_narrow));
    }
    if (count > 0)
        document_table(document, rows, count);
}
