#include "report/answer.h"

#include <math.h>

#include "report/phrases.h"
#include "support/units.h"

static const double SAME_WORK = 1.1; /* a smaller ratio explains nothing */

static const char *name_of(const struct operation_finding *operation, size_t strategy)
{
    return operation->record->strategies[strategy].name;
}

const char *problem_in_words(struct pool *pool, const struct operation_finding *operation)
{
    const struct operation_record *const record = operation->record;
    return with_summary(pool, record->name,
                        record->statement ? record->statement : record->summary);
}

const char *advice_in_words(struct pool *pool, const struct operation_finding *operation)
{
    const struct advice *const advice = &operation->advice;
    if (advice->next == NO_INDEX)
        return "";
    const struct standing *const best = &advice->standings[advice->best];
    const char *const name = name_of(operation, advice->best);
    const char *const worst = show_factor(pool, best->worst.ratio);
    if (!has_advice(operation))
        return "There are too few rounds to say which strategy to use.";
    if (operation->record->strategies[advice->best].automatic)
        return pool_format(pool,
                           "Use %s: it chooses among the others, and takes at most %sx as long as "
                           "the fastest of them.",
                           name, worst);
    if (best->is_always_in_front && advice->standings[advice->next].is_always_in_front)
        return pool_format(pool, "Use %s or %s: they are too close to call.", name,
                           name_of(operation, advice->next));
    if (best->is_always_in_front)
        return pool_format(pool, "Use %s: no other is clearly faster%s.", name,
                           advice->skips_small_sizes ? ", except perhaps on tiny inputs" : "");
    if (best->missed < advice->standings[advice->next].missed)
        return pool_format(
            pool,
            "Use %s: it finished the most cases, and takes at most %sx as long as the fastest.",
            name, worst);
    return pool_format(
        pool, "Use %s if you must choose one: it takes at most %sx as long as the fastest.", name,
        worst);
}

/* Counted work has no noise, but the time of a unit has that of the speed-up. */
static const char *show_times(struct pool *pool, double ratio, struct estimate speedup)
{
    const double above_one = fmax(ratio, 1 / ratio), spread = sqrt(speedup.high / speedup.low);
    return show_factor(pool,
                       (struct estimate){above_one, above_one / spread, above_one * spread, 0});
}

static void add_reason(struct text *out, const struct pair_finding *pair)
{
    const double work = pair->work_ratio, unit = pair->unit_time_ratio;
    if (isnan(work))
        return;
    const bool is_less = work > SAME_WORK, is_more = work < 1 / SAME_WORK;
    const bool is_slower = unit > SAME_WORK, is_quicker = unit < 1 / SAME_WORK;
    if (is_less || is_more)
        text_add(out, " It does %s times %s counted work there",
                 show_times(out->pool, work, pair->speedup), is_less ? "less" : "more");
    else
        text_add(out, " It does about as much counted work there");
    const char *const link = is_less && !is_slower ? "and" : "but";
    if (is_slower)
        text_add(out, ", %s each unit of it takes %s times as long.", link,
                 show_times(out->pool, unit, pair->speedup));
    else if (is_quicker)
        text_add(out, ", %s each unit of it is %s times quicker.", link,
                 show_times(out->pool, unit, pair->speedup));
    else
        text_add(out, ", at about the same time for each unit of it.");
}

const char *pair_in_words(struct pool *pool, const struct operation_finding *operation)
{
    const struct pair_finding *const pair = &operation->advice.pair;
    if (!pair->workload || isnan(pair->speedup.low))
        return "";
    const struct workload_record *const workload = pair->workload->record;
    const char *const fast = name_of(operation, pair->fast), *const slow =
                                                                 name_of(operation, pair->slow);
    const char *const size = show_size(pool, workload, pair->size);
    const char *const factor = show_factor(pool, pair->speedup);
    struct text out = {.pool = pool};
    if (operation->whole->workload_count > 1)
        text_add(&out, "On the workload \"%s\", ", workload->name);
    if (pair->verdict != VERDICT_FASTER) {
        text_add(&out, "%s and %s %s at %s.", slow, fast,
                 pair->verdict == VERDICT_SAME ? "take the same time" : "are too close to call",
                 size);
        return out.at;
    }
    if (pair->is_always_faster)
        text_add(&out, "%s beats %s at every size, and is %sx faster at %s.", fast, slow, factor,
                 size);
    else if (pair->from_size)
        text_add(&out, "%s beats %s from about %s, and is %sx faster at %s.", fast, slow,
                 show_size(pool, workload, round_size((double)pair->from_size)), factor, size);
    else
        text_add(&out, "%s is %sx faster than %s at %s.", fast, factor, slow, size);
    add_reason(&out, pair);
    return out.at;
}

const char *pair_in_short(struct pool *pool, const struct operation_finding *operation)
{
    const struct pair_finding *const pair = &operation->advice.pair;
    if (!pair->workload || pair->verdict != VERDICT_FASTER)
        return NULL;
    return pool_format(pool, "%s is %sx faster than %s at %s", name_of(operation, pair->fast),
                       show_factor(pool, pair->speedup), name_of(operation, pair->slow),
                       show_size(pool, pair->workload->record, pair->size));
}

static void add_lead(struct text *out, const struct workload_finding *workload,
                     const struct lead *lead)
{
    const uint64_t first = round_size((double)lead->first), last = round_size((double)lead->last);
    if (lead->reaches_top)
        text_add(out, "from about %s", show_size(out->pool, workload->record, first));
    else if (lead->first < SMALL_SIZE)
        text_add(out, "up to about %s", show_size(out->pool, workload->record, last));
    else if (first == last)
        text_add(out, "at about %s", show_size(out->pool, workload->record, last));
    else
        text_add(out, "from about %s to %s", show_count(out->pool, first),
                 show_size(out->pool, workload->record, last));
}

static void add_top_case(struct text *out, const struct workload_finding *workload)
{
    const struct case_finding *const top = workload->top;
    size_t count = 0;
    for (size_t i = 0; i < workload->operation->record->strategy_count; i++)
        count += top->cells[i].in_front;
    text_add(out, "At %s, ", show_size(out->pool, workload->record, top->record->size));
    for (size_t i = 0, listed = 0; listed < count; i++) {
        if (top->cells[i].in_front)
            text_add(out, "%s%s", list_separator(listed++, count), name_of(workload->operation, i));
    }
    if (count == 1)
        text_add(out, " is fastest.");
    else if (isnan(top->cells[top->leader].time.low))
        text_add(out, " have too few rounds to tell apart.");
    else
        text_add(out, " are too close to call.");
}

const char *leads_in_words(struct pool *pool, const struct workload_finding *workload)
{
    if (!workload->top)
        return workload->focus ? "There is no race, as fewer than two strategies can be ranked."
                               : "No strategy has samples to rank.";
    struct text out = {.pool = pool};
    bool has_told_top = false;
    for (size_t i = 0; i < workload->lead_count; i++) {
        const struct lead *const lead = &workload->leads[i];
        if (!lead->is_lasting)
            continue;
        text_add(&out, out.length ? ", then %s " : "%s is fastest ",
                 name_of(workload->operation, lead->strategy));
        add_lead(&out, workload, lead);
        has_told_top = lead->reaches_top;
    }
    if (out.length)
        text_add(&out, has_told_top ? "." : ". ");
    if (!has_told_top)
        add_top_case(&out, workload);
    return out.at;
}
