#include "report/words.h"

#include <math.h>

#include "support/units.h"

const char *show_size(struct pool *pool, const struct series *series, uint64_t size)
{
    return series->axis_is_symbol
               ? pool_format(pool, "%s = %s", series->axis, show_count(pool, size))
               : pool_format(pool, "%s %s", show_count(pool, size),
                             size == 1 ? series->unit : series->axis);
}

const char *show_series(struct pool *pool, const struct series_finding *series)
{
    return pool_format(pool, "%s, %s", series->operation->record->name, series->series->name);
}

const char *show_interval(struct pool *pool, struct estimate ratio)
{
    return isnan(ratio.low) ? ""
                            : pool_format(pool, "%s to %s", show_ratio(pool, ratio.low),
                                          show_ratio(pool, ratio.high));
}

static const char *name_of(const struct series_finding *series, size_t strategy)
{
    return series->operation->record->strategies[strategy].name;
}

static bool lacks_interval(const struct group_finding *group)
{
    return isnan(group->cells[group->leader].time.low);
}

static const char *why_unclear(const struct group_finding *group)
{
    return lacks_interval(group) ? "have too few rounds to tell apart" : "are too close to call";
}

static void add_reigns(struct text *out, const struct series_finding *series)
{
    struct pool *const pool = out->pool;
    for (size_t i = 0; i < series->reign_count; i++) {
        const struct reign *const reign = &series->reigns[i];
        const bool one_size = reign->first == reign->last, symbol = series->series->axis_is_symbol;
        const char *first = show_count(pool, reign->first), *last = show_count(pool, reign->last);
        if (i == 0 && (symbol || one_size))
            first = show_size(pool, series->series, reign->first);
        else if (i == 0)
            last = show_size(pool, series->series, reign->last);
        text_add(out, "%s%s%s ", i ? list_separator(i, series->reign_count) : " ",
                 name_of(series, reign->strategy), i ? "" : " is fastest");
        if (one_size)
            text_add(out, "at %s", first);
        else
            text_add(out, "from %s to %s%s", first, last, reign->has_ties ? " (with ties)" : "");
    }
    text_add(out, ".");
}

static void add_tie(struct text *out, const struct series_finding *series,
                    const struct group_finding *group)
{
    size_t count = 0;
    for (size_t i = 0; i < series->operation->record->strategy_count; i++)
        count += group->cells[i].in_front;
    for (size_t i = 0, listed = 0; listed < count; i++) {
        if (group->cells[i].in_front)
            text_add(out, "%s%s", list_separator(listed++, count), name_of(series, i));
    }
    text_add(out, " %s", why_unclear(group));
}

/* Sets the leader against the baseline, or against the runner-up if it is the baseline. */
static void add_margin(struct text *out, const struct series_finding *series,
                       const struct group_finding *group)
{
    struct pool *const pool = out->pool;
    size_t other = group->leader == group->baseline ? NOBODY : group->leader;
    for (size_t i = 0;
         group->leader == group->baseline && i < series->operation->record->strategy_count; i++) {
        if (i != group->leader && group->cells[i].ranked &&
            (other == NOBODY || group->cells[i].time.value < group->cells[other].time.value))
            other = i;
    }
    if (other == NOBODY)
        return;
    const uint64_t size = group->group->size;
    text_add(out, " At %s%s ", size == series->series->judge_limit ? "the judge's limit of " : "",
             show_size(pool, series->series, size));
    const struct cell_finding *const cell = &group->cells[other];
    const bool slower = cell->verdict == VERDICT_SLOWER;
    const struct estimate inverse = {1 / cell->speedup.value, 1 / cell->speedup.high,
                                     1 / cell->speedup.low, 0};
    const struct estimate ratio = slower ? inverse : cell->speedup;
    if (cell->verdict == VERDICT_UNCLEAR)
        text_add(out, "%s and %s %s.", name_of(series, group->baseline), name_of(series, other),
                 why_unclear(group));
    else
        text_add(out, "%s is %s faster than %s (%s).",
                 name_of(series, slower ? group->baseline : other), show_ratio(pool, ratio.value),
                 name_of(series, slower ? other : group->baseline), show_interval(pool, ratio));
}

const char *series_in_words(struct pool *pool, const struct series_finding *series)
{
    const struct group_finding *contested = NULL, *last = NULL;
    for (size_t i = 0; i < series->series->group_count; i++) {
        contested = series->groups[i].ranked_count > 1 ? &series->groups[i] : contested;
        last = series->groups[i].ranked_count > 0 ? &series->groups[i] : last;
    }
    struct text out = {.pool = pool};
    text_add(&out, "%s:", show_series(pool, series));
    if (!last || !series->focus)
        return pool_format(pool, "%s no strategy has samples to rank.", out.at);
    if (series->reign_count)
        add_reigns(&out, series);
    else if (contested)
        text_add(&out, lacks_interval(contested) ? " there are too few rounds to name a winner."
                                                 : " no strategy is clearly fastest at any size.");
    if (contested && contested->winner == NOBODY && series->reign_count) {
        text_add(&out, " At %s ", show_size(pool, series->series, contested->group->size));
        add_tie(&out, series, contested);
        text_add(&out, ".");
    }
    if (last != contested)
        text_add(&out, " %s %s is ranked at %s.", contested ? "Only" : "only",
                 name_of(series, last->leader), show_size(pool, series->series, last->group->size));
    if (series->focus->leader != NOBODY &&
        !(series->focus == contested && contested->cells[contested->baseline].in_front &&
          contested->winner == NOBODY))
        add_margin(&out, series, series->focus);
    return out.at;
}

static void add_failure(struct document *document, const struct operation_finding *operation,
                        size_t strategy, enum status status)
{
    struct pool *const pool = document->pool;
    const char *first = NULL;
    size_t count = 0;
    for (size_t s = 0; s < operation->record->series_count; s++) {
        const struct series *const series = &operation->record->series[s];
        for (const struct group *group = series->groups;
             group < series->groups + series->group_count; group++) {
            if (group->cells[strategy].status == status && count++ == 0)
                first = pool_format(pool, "%s at %s: %s", series->name,
                                    show_size(pool, series, group->size),
                                    group->cells[strategy].detail);
        }
    }
    const char *const deed = status == STATUS_WRONG     ? "is WRONG, and is not ranked. It failed"
                             : status == STATUS_TIMEOUT ? "hung"
                                                        : "crashed";
    if (first)
        document_add(document, BLOCK_ITEM,
                     pool_format(pool, "%s: %s %s in %zu cell%s, first on %s",
                                 operation->record->name,
                                 operation->record->strategies[strategy].name, deed, count,
                                 plural(count), first))
            ->tone = TONE_BAD;
}

void add_failures(struct document *document, const struct findings *findings)
{
    static const enum status failures[] = {STATUS_WRONG, STATUS_CRASHED, STATUS_TIMEOUT};
    for (size_t o = 0; o < findings->results->operation_count; o++) {
        for (size_t i = 0; i < findings->operations[o].record->strategy_count; i++) {
            for (size_t kind = 0; kind < COUNT_OF(failures); kind++)
                add_failure(document, &findings->operations[o], i, failures[kind]);
        }
    }
}

static void add_broken_claims(struct document *document, const struct series_finding *series)
{
    const struct operation_record *const record = series->operation->record;
    for (size_t i = 0; i < record->strategy_count; i++) {
        if (series->growth[i].exceeds_claim)
            document_add(document, BLOCK_ITEM,
                         pool_format(document->pool,
                                     "%s: the work of %s grows faster than the %s that it claims.",
                                     show_series(document->pool, series), name_of(series, i),
                                     growth_names[record->strategies[i].time.growth]))
                ->tone = TONE_BAD;
    }
}

void add_verdicts(struct document *document, const struct findings *findings)
{
    add_failures(document, findings);
    for (size_t o = 0; o < findings->results->operation_count; o++) {
        for (size_t s = 0; s < findings->operations[o].record->series_count; s++) {
            document_add(document, BLOCK_ITEM,
                         series_in_words(document->pool, &findings->operations[o].series[s]));
            add_broken_claims(document, &findings->operations[o].series[s]);
        }
    }
}

void add_caveats(struct document *document, const struct findings *findings)
{
    struct pool *const pool = document->pool;
    const struct noise *const noise = &findings->noise;
    document_add(document, BLOCK_PARAGRAPH,
                 !noise->cells
                     ? "No strategy has six rounds against itself, so the noise is unknown. With "
                       "fewer rounds there is no interval, and every verdict is unclear."
                     : pool_format(pool,
                                   "Noise: a strategy raced against itself was called different in "
                                   "%zu of %zu cell%s, with a typical interval of ±%.1f%%. A "
                                   "verdict needs its whole 95%% interval to clear %g%%.",
                                   noise->different, noise->cells, plural(noise->cells),
                                   100 * noise->typical_margin,
                                   100 * findings->question.min_effect));
    if (noise->too_noisy)
        document_add(document, BLOCK_PARAGRAPH,
                     "Warning: the machine was too noisy to trust close verdicts. Stop other "
                     "programs and run again, or give run more --rounds.")
            ->tone = TONE_BAD;
    if (findings->unfinished_cells)
        document_add(document, BLOCK_PARAGRAPH,
                     pool_format(pool,
                                 "The run is unfinished: %zu cell%s still to measure. \"walkbench "
                                 "run --resume DIR\" continues it.",
                                 findings->unfinished_cells,
                                 findings->unfinished_cells == 1 ? " is" : "s are"))
            ->tone = TONE_BAD;
    if (findings->unchecked_cells)
        document_add(document, BLOCK_PARAGRAPH,
                     pool_format(pool,
                                 "In %zu cell%s no second strategy could reach the size, so the "
                                 "answer there is unchecked.",
                                 findings->unchecked_cells, plural(findings->unchecked_cells)));
}
