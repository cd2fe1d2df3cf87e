#include "report/parts.h"
#include "report/phrases.h"

static const double POOR_WORST_CASE = 3; /* past this, no one strategy suits every input */

const char *statement_of(const struct operation_record *operation)
{
    return operation->statement ? operation->statement : operation->summary;
}

const char *pair_in_words(struct pool *pool, const struct pair_finding *pair)
{
    if (!pair->workload || isnan(pair->speedup.low))
        return "";
    const struct operation_finding *const operation = pair->workload->operation;
    const char *const fast = name_of(operation, pair->fast);
    const char *const slow = name_of(operation, pair->slow);
    const enum per per = operation->per;
    struct text out = {.pool = pool};
    if (pair->verdict == VERDICT_FASTER)
        text_add(&out, "%s", show_comparison(pool, fast, slow, pair->speedup));
    else
        text_add(&out, "%s and %s %s", fast, slow,
                 pair->verdict == VERDICT_SAME ? "take the same time" : "are too close to call");
    text_add(&out, " %s: %s against %s",
             show_place(pool, pair->workload->record, pair->where->record->size),
             show_pace(pool, pace_of(&pair->where->cells[pair->fast], per).value, per),
             show_pace(pool, pace_of(&pair->where->cells[pair->slow], per).value, per));
    if (per == PER_ITEM)
        text_add(&out, " per %s",
                 has_sizes(pair->workload->record) ? pair->workload->record->unit : "item");
    return pool_format(pool, "%s.", out.at);
}

void add_comparison(struct document *document, const struct operation_finding *operation)
{
    struct pool *const pool = document->pool;
    const struct pair_finding *const pair = &operation->advice.pair;
    if (pair->is_headline && pair->verdict == VERDICT_FASTER &&
        pair->slow == strategy_index(operation->record, operation->record->headline.at[0])) {
        add_item(document, TONE_PLAIN, "The naive way is %s.",
                 show_idea(pool, &operation->record->strategies[pair->slow]));
        add_item(document, TONE_PLAIN, "A better idea is %s.",
                 show_idea(pool, &operation->record->strategies[pair->fast]));
    }
    add_item(document, TONE_STRONG, "%s", pair_in_words(pool, pair));
    if (!pair->workload && operation->record->times_itself)
        add_item(document, TONE_PLAIN,
                 "None is ranked. For that, two need times with the same workload, size and counts "
                 "of items and bytes.");
}

static bool has_automatic(const struct operation_finding *operation)
{
    for (size_t i = 0; i < operation->record->strategy_count; i++) {
        if (operation->record->strategies[i].automatic && operation->advice.standings[i].cases)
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
    return pool_format(pool, "%s %sis within %s of the fastest",
                       has_equal ? name_of(operation, advice->best) : "it",
                       is_automatic ? "picks a way for each input, and " : "",
                       show_factor(pool, best->worst.ratio));
}

const char *advice_in_words(struct pool *pool, const struct operation_finding *operation)
{
    const struct advice *const advice = &operation->advice;
    if (advice->next == NO_INDEX)
        return "";
    if (!has_ranking(operation))
        return "There are too few rounds to say which strategy to use.";
    if (!has_advice(operation))
        return "";
    const struct standing *const best = &advice->standings[advice->best];
    const bool is_poor = !best->is_always_in_front && best->worst.ratio.value >= POOR_WORST_CASE;
    struct text out = {.pool = pool};
    text_add(&out, "%s %s", is_poor ? "The safest choice is" : "Use",
             name_of(operation, advice->best));
    if (advice->equal != NO_INDEX)
        text_add(&out, " or %s", name_of(operation, advice->equal));
    text_add(&out, ": %s", show_grounds(pool, operation));
    if (advice->skips_small_sizes)
        text_add(&out, " from size %d up", SMALL_SIZE);
    text_add(&out, best->missed ? ", in the cases that it finished." : ".");
    if (operation->has_noisy_times)
        text_add(&out, " That leaves out the noisy times.");
    if (advice->unfinished != NO_INDEX)
        text_add(&out, " %s stays closer to the fastest, but %s.",
                 name_of(operation, advice->unfinished),
                 operation->failed[advice->unfinished] ? "crashed or hung"
                                                       : "finished fewer cases");
    return out.at;
}

void add_advice(struct document *document, const struct operation_finding *operation)
{
    const struct pair_finding *const faster = &operation->advice.faster_still;
    if (faster->workload)
        add_item(document, TONE_PLAIN, "%s %s",
                 faster->workload == operation->advice.pair.workload
                     ? "Faster still:"
                     : "No one way wins on every kind of input.",
                 pair_in_words(document->pool, faster));
    add_causes(document, faster, false);
    add_item(document, TONE_GOOD, "%s", advice_in_words(document->pool, operation));
}
