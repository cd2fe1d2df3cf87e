#include "report/answer.h"

#include <math.h>

#include "analysis/advice.h"
#include "report/phrases.h"
#include "support/units.h"

static const double SAME_WORK = 1.1;     /* a smaller ratio explains nothing */
static const double POOR_WORST_CASE = 3; /* past this, no one strategy suits every input */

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

const char *choice_in_words(struct pool *pool, const struct operation_finding *operation)
{
    const struct advice *const advice = &operation->advice;
    if (!has_advice(operation))
        return "";
    if (advice->equal == NO_INDEX)
        return name_of(operation, advice->best);
    return pool_format(pool, "%s or %s", name_of(operation, advice->best),
                       name_of(operation, advice->equal));
}

static bool has_automatic(const struct operation_finding *operation)
{
    for (size_t i = 0; i < operation->record->strategy_count; i++) {
        if (operation->record->strategies[i].automatic && operation->advice.standings[i].has_times)
            return true;
    }
    return false;
}

static const char *show_grounds(struct pool *pool, const struct operation_finding *operation)
{
    const struct advice *const advice = &operation->advice;
    const struct standing *const best = &advice->standings[advice->best];
    const bool has_equal = advice->equal != NO_INDEX;
    if (best->is_always_in_front && has_equal)
        return "neither is clearly faster";
    if (best->is_always_in_front || best->worst.ratio.value <= 1)
        return has_automatic(operation) ? "no ranked strategy is clearly faster"
                                        : "no other is clearly faster";
    const bool is_automatic = operation->record->strategies[advice->best].automatic;
    return pool_format(pool, "%s %sis within %sx of the fastest",
                       has_equal ? name_of(operation, advice->best) : "it",
                       is_automatic ? "picks a way for each input, and " : "",
                       show_factor(pool, best->worst.ratio));
}

const char *advice_in_words(struct pool *pool, const struct operation_finding *operation)
{
    const struct advice *const advice = &operation->advice;
    if (advice->next == NO_INDEX)
        return "";
    if (!has_advice(operation))
        return "There are too few rounds to say which strategy to use.";
    const struct standing *const best = &advice->standings[advice->best];
    const bool is_poor = !best->is_always_in_front && best->worst.ratio.value >= POOR_WORST_CASE;
    struct text out = {.pool = pool};
    text_add(&out, "%s %s: %s%s%s.",
             is_poor ? "The best choice depends on the input. The safest is" : "Use",
             choice_in_words(pool, operation), show_grounds(pool, operation),
             advice->skips_small_sizes ? " " FROM_SMALL_SIZE : "",
             best->missed ? ", in the cases that it finished" : "");
    if (operation->has_noisy_times)
        text_add(&out, " That leaves out the noisy times.");
    if (advice->unfinished != NO_INDEX)
        text_add(&out, " %s stays closer to the fastest, but did not finish every case.",
                 name_of(operation, advice->unfinished));
    return out.at;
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
        text_add(out, " It runs %s times %s code there", show_times(out->pool, work, pair->speedup),
                 is_less ? "less" : "more");
    else
        text_add(out, " It runs about as much code there");
    const char *const link = is_less && !is_slower ? "and" : "but";
    if (is_slower)
        text_add(out, ", %s each piece of it takes %s times as long.", link,
                 show_times(out->pool, unit, pair->speedup));
    else if (is_quicker)
        text_add(out, ", %s each piece of it is %s times quicker.", link,
                 show_times(out->pool, unit, pair->speedup));
    else
        text_add(out, ", at about the same pace.");
}

/* "hash (hash table of last visits)". */
static const char *introduce(struct pool *pool, const struct operation_finding *operation,
                             size_t strategy, bool with_idea)
{
    const char *const idea = idea_of(&operation->record->strategies[strategy]);
    if (!with_idea || !*idea)
        return name_of(operation, strategy);
    return pool_format(pool, "%s (%s)", name_of(operation, strategy), idea);
}

const char *pair_in_words(struct pool *pool, const struct operation_finding *operation,
                          bool with_ideas)
{
    const struct pair_finding *const pair = &operation->advice.pair;
    if (!pair->workload || isnan(pair->speedup.low))
        return "";
    const struct workload_record *const workload = pair->workload->record;
    const char *const fast = introduce(pool, operation, pair->fast, with_ideas);
    const char *const slow = introduce(pool, operation, pair->slow, with_ideas);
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

/* "hash (hash table of last visits), which is O(T)". */
static const char *with_growth(struct pool *pool, const struct operation_finding *operation,
                               size_t strategy)
{
    return pool_format(pool, "%s (%s), which is %s", name_of(operation, strategy),
                       idea_of(&operation->record->strategies[strategy]),
                       show_growth(pool, operation, strategy));
}

static const char *fastest_in_words(struct pool *pool, const struct operation_finding *operation)
{
    const struct pair_finding *const lead = &operation->advice.lead;
    if (!lead->workload)
        return "";
    struct text out = {.pool = pool};
    if (lead->workload == operation->advice.pair.workload)
        text_add(&out, "Faster still is %s, by another %sx.",
                 introduce(pool, operation, lead->fast, true), show_factor(pool, lead->speedup));
    else
        text_add(&out,
                 "But no way wins on every kind of input: on \"%s\", %s is %sx faster than %s.",
                 lead->workload->record->name, introduce(pool, operation, lead->fast, true),
                 show_factor(pool, lead->speedup), name_of(operation, lead->slow));
    add_reason(&out, lead);
    return out.at;
}

void add_story(struct document *document, const struct operation_finding *operation,
               bool with_ideas)
{
    struct pool *const pool = document->pool;
    const struct pair_finding *const pair = &operation->advice.pair;
    if (pair->is_headline && pair->verdict == VERDICT_FASTER &&
        pair->slow == strategy_index(operation->record, operation->record->headline[0])) {
        struct text better = {.pool = pool};
        text_add(&better, "A better idea is %s: %sx faster at %s.",
                 with_growth(pool, operation, pair->fast), show_factor(pool, pair->speedup),
                 show_size(pool, pair->workload->record, pair->size));
        add_reason(&better, pair);
        add_item(document, TONE_PLAIN, "The naive way is %s.",
                 with_growth(pool, operation, pair->slow));
        add_item(document, TONE_PLAIN, "%s", better.at);
        add_item(document, TONE_PLAIN, "%s", fastest_in_words(pool, operation));
    } else {
        add_item(document, TONE_PLAIN, "%s", pair_in_words(pool, operation, with_ideas));
    }
    add_item(document, TONE_GOOD, "%s", advice_in_words(pool, operation));
}

const char *terms_in_words(struct pool *pool, const struct operation_finding *operation)
{
    const struct pair_finding *const pair = &operation->advice.pair;
    struct text out = {.pool = pool};
    text_add(&out, "A strategy is one way to solve the problem, and a workload is a kind of input");
    if (pair->workload && *pair->workload->record->summary && operation->whole->workload_count > 1)
        text_add(&out, ", such as \"%s\" (%s)", pair->workload->record->name,
                 pair->workload->record->summary);
    text_add(&out, ".");
    if (pair->workload && !isnan(pair->work_ratio))
        text_add(&out, " The code that a call runs, or its counted work, is measured in pieces "
                       "with no branch, outside libraries.");
    if (operation->record->workloads->judge_limit)
        text_add(&out, " The problem is from a programming contest, whose judge limits the size.");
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
        text_add(out, top->has_noisy_rival ? " is fastest of those that were not noisy."
                                           : " is fastest.");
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
    size_t last_told = NO_INDEX;
    for (size_t i = 0; i < workload->lead_count; i++) {
        const struct lead *const lead = &workload->leads[i];
        if (!lead->is_lasting)
            continue;
        const char *const name = name_of(workload->operation, lead->strategy);
        if (last_told == NO_INDEX)
            text_add(&out, "%s is fastest", name);
        else if (last_told == lead->strategy)
            text_add(&out, ", and again");
        else
            text_add(&out, ", then %s", name);
        text_add(&out, " %s%s", show_lead(pool, workload->record, lead, "about "),
                 lead->has_ties ? " (not always clearly)" : "");
        last_told = lead->strategy;
        has_told_top = lead->last == workload->top->record->size;
    }
    if (out.length)
        text_add(&out, has_told_top ? "." : ". ");
    if (!has_told_top)
        add_top_case(&out, workload);
    if (workload->last != workload->top)
        text_add(&out, " No rival of %s %s at %s.",
                 name_of(workload->operation, workload->last->leader),
                 workload->last->has_noisy_rival ? "ran undisturbed" : "finished",
                 show_size(pool, workload->record, workload->last->record->size));
    return out.at;
}
