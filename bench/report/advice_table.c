#include "report/advice_table.h"

#include <math.h>

#include "analysis/advice.h"
#include "report/phrases.h"
#include "support/units.h"

enum { NARROW_WINS_BYTES = 17 };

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

static const char *show_sizes_won(struct pool *pool, const struct workload_finding *workload,
                                  size_t strategy)
{
    const struct lead *const lead = best_lead(workload, strategy);
    if (!lead || span_of(lead) == SPAN_NONE)
        return "";
    if (lead->first == lead->last)
        return show_size(pool, workload->record, lead->last);
    return show_lead(pool, workload->record, lead, "");
}

static const char *show_workloads_won(struct pool *pool, const struct operation_finding *operation,
                                      size_t strategy, bool is_narrow)
{
    static const char *const adjectives[] = {"", "large ", "mid-sized "};
    struct text out = {.pool = pool};
    size_t count = 0;
    for (enum span span = SPAN_ALL; span < SPAN_NONE; span++) {
        const char *opening = pool_format(pool, "%s%s", count ? "; " : "", adjectives[span]);
        for (size_t w = 0; w < operation->record->workload_count; w++) {
            const struct lead *const lead = best_lead(&operation->workloads[w], strategy);
            if (!lead || span_of(lead) != span)
                continue;
            text_add(&out, "%s%s", opening, operation->record->workloads[w].name);
            opening = ", ";
            count++;
        }
    }
    if (is_narrow && count > 1 && out.length > NARROW_WINS_BYTES)
        return pool_format(pool, "in %zu workloads", count);
    return text_string(&out);
}

/* For a strategy that has no lasting lead. */
static const char *show_lesser_wins(const struct operation_finding *operation, size_t strategy)
{
    const struct standing *const standing = &operation->advice.standings[strategy];
    if (standing->is_noisy)
        return "noisy";
    if (standing->cases == 0)
        return "";
    if (!standing->has_rival)
        return "has no rival";
    if (isnan(standing->worst.ratio.low))
        return "too few rounds";
    if (standing->is_always_in_front)
        return "never beaten";
    const char *words = standing->keeps_up_with_rival ? "ties only" : "nowhere";
    for (size_t w = 0; w < operation->record->workload_count; w++) {
        const struct lead *const lead = best_lead(&operation->workloads[w], strategy);
        if (lead && lead->last >= SMALL_SIZE)
            return "scattered sizes";
        if (lead)
            words = "tiny inputs";
    }
    return words;
}

static const char *show_wins(struct pool *pool, const struct operation_finding *operation,
                             size_t strategy, bool is_narrow)
{
    const struct standing *const standing = &operation->advice.standings[strategy];
    if (operation->wrong[strategy])
        return operation->disputed[strategy] ? "in dispute" : "wrong answers";
    if (!standing->has_times)
        return "no times";
    if (operation->record->strategies[strategy].automatic)
        return "picks one of these";
    const char *const wins = operation->whole->workload_count == 1
                                 ? show_sizes_won(pool, operation->workloads, strategy)
                                 : show_workloads_won(pool, operation, strategy, is_narrow);
    return *wins ? wins : show_lesser_wins(operation, strategy);
}

static const char *show_worst(struct pool *pool, const struct standing *standing)
{
    if (!standing->has_rival)
        return "";
    if (standing->has_failed)
        return "fails";
    return pool_format(pool, "%sx%s", show_factor(pool, standing->worst.ratio),
                       standing->missed ? " or more" : "");
}

/* Over the workloads whose sizes are in the same unit as the first's. */
static struct reach least_reach(const struct operation_finding *operation, size_t strategy)
{
    struct reach least = {.size = NAN};
    for (size_t w = 0; w < operation->record->workload_count; w++) {
        const struct reach reach = operation->workloads[w].reaches[strategy];
        if ((reach.bound == REACH_TIME || !operation->record->workloads[w].worst.strategy) &&
            same(operation->record->workloads[w].axis, operation->record->workloads->axis) &&
            (isnan(least.size) || reach.size < least.size))
            least = reach;
    }
    return least;
}

/* Without one, a column of reaches would only repeat the largest size. */
static bool has_reach(const struct operation_finding *operation)
{
    for (size_t i = 0; i < operation->record->strategy_count; i++) {
        const struct reach reach = least_reach(operation, i);
        if (reach.bound == REACH_TIME && reach.size > 0)
            return true;
    }
    return false;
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
        left_column("idea", TONE_PLAIN, idea_of(record)),
        left_column("growth", TONE_PLAIN, show_growth(pool, operation, strategy)),
        left_column("where it wins", TONE_PLAIN, show_wins(pool, operation, strategy, is_narrow)),
        right_column("at worst", TONE_PLAIN,
                     show_worst(pool, &operation->advice.standings[strategy])),
        right_column(pool_format(pool, "%s in %g s",
                                 symbol_of(operation->record, operation->record->workloads->axis),
                                 operation->time_limit),
                     TONE_PLAIN,
                     has_reach(operation) ? show_reach(pool, least_reach(operation, strategy))
                                          : ""),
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

static void add_automatic_note(struct text *out, const struct operation_finding *operation,
                               size_t strategy)
{
    const double mean = operation->advice.standings[strategy].mean;
    text_add(out, " On average %s takes %sx as long as the fastest of the others.",
             operation->record->strategies[strategy].name,
             show_factor(out->pool, (struct estimate){mean, NAN, NAN, 0}));
}

const char *advice_table_note(struct pool *pool, const struct operation_finding *operation)
{
    struct text out = {.pool = pool};
    if (operation->advice.next != NO_INDEX)
        text_add(&out, "\"At worst\" is its time over the fastest's, in its worst case%s.",
                 operation->advice.skips_small_sizes ? " " FROM_SMALL_SIZE : "");
    if (has_reach(operation))
        text_add(
            &out,
            " The last figure is the largest size that it solves in %g s, on its worst workload.",
            operation->time_limit);
    for (size_t i = 0; i < operation->record->strategy_count; i++) {
        if (operation->record->strategies[i].automatic && operation->advice.standings[i].cases > 0)
            add_automatic_note(&out, operation, i);
    }
    return text_string(&out);
}
