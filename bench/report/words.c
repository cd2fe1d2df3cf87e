#include "report/words.h"

#include <math.h>

#include "support/units.h"

const char *show_size(struct pool *pool, const struct workload_record *workload, uint64_t size)
{
    return workload->axis_is_symbol
               ? pool_format(pool, "%s = %s", workload->axis, show_count(pool, size))
               : pool_format(pool, "%s %s", show_count(pool, size),
                             size == 1 ? workload->unit : workload->axis);
}

const char *show_workload(struct pool *pool, const struct workload_finding *workload)
{
    return pool_format(pool, "%s, %s", workload->operation->record->name, workload->record->name);
}

const char *show_interval(struct pool *pool, struct estimate ratio)
{
    return isnan(ratio.low) ? ""
                            : pool_format(pool, "%s to %s", show_ratio(pool, ratio.low),
                                          show_ratio(pool, ratio.high));
}

static const char *name_of(const struct workload_finding *workload, size_t strategy)
{
    return workload->operation->record->strategies[strategy].name;
}

static bool lacks_interval(const struct case_finding *this_case)
{
    return isnan(this_case->cells[this_case->leader].time.low);
}

static const char *why_unclear(const struct case_finding *this_case)
{
    return lacks_interval(this_case) ? "have too few rounds to tell apart"
                                     : "are too close to call";
}

static void add_leads(struct text *out, const struct workload_finding *workload)
{
    struct pool *const pool = out->pool;
    for (size_t i = 0; i < workload->lead_count; i++) {
        const struct lead *const lead = &workload->leads[i];
        const bool one_size = lead->first == lead->last, symbol = workload->record->axis_is_symbol;
        const char *first = show_count(pool, lead->first), *last = show_count(pool, lead->last);
        if (i == 0 && (symbol || one_size))
            first = show_size(pool, workload->record, lead->first);
        else if (i == 0)
            last = show_size(pool, workload->record, lead->last);
        text_add(out, "%s%s%s ", i ? list_separator(i, workload->lead_count) : " ",
                 name_of(workload, lead->strategy), i ? "" : " is fastest");
        if (one_size)
            text_add(out, "at %s", first);
        else
            text_add(out, "from %s to %s%s", first, last, lead->has_ties ? " (with ties)" : "");
    }
    text_add(out, ".");
}

static void add_tie(struct text *out, const struct workload_finding *workload,
                    const struct case_finding *this_case)
{
    size_t count = 0;
    for (size_t i = 0; i < workload->operation->record->strategy_count; i++)
        count += this_case->cells[i].in_front;
    for (size_t i = 0, listed = 0; listed < count; i++) {
        if (this_case->cells[i].in_front)
            text_add(out, "%s%s", list_separator(listed++, count), name_of(workload, i));
    }
    text_add(out, " %s", why_unclear(this_case));
}

/* Sets the leader against the baseline, or against the runner-up if it is the baseline. */
static void add_margin(struct text *out, const struct workload_finding *workload,
                       const struct case_finding *this_case)
{
    struct pool *const pool = out->pool;
    size_t other = this_case->leader == this_case->baseline ? NO_INDEX : this_case->leader;
    for (size_t i = 0; this_case->leader == this_case->baseline &&
                       i < workload->operation->record->strategy_count;
         i++) {
        if (i != this_case->leader && this_case->cells[i].ranked &&
            (other == NO_INDEX ||
             this_case->cells[i].time.value < this_case->cells[other].time.value))
            other = i;
    }
    if (other == NO_INDEX)
        return;
    const uint64_t size = this_case->record->size;
    text_add(out, " At %s%s ", size == workload->record->judge_limit ? "the judge's limit of " : "",
             show_size(pool, workload->record, size));
    const struct cell_finding *const cell = &this_case->cells[other];
    const bool slower = cell->verdict == VERDICT_SLOWER;
    const struct estimate inverse = {1 / cell->speedup.value, 1 / cell->speedup.high,
                                     1 / cell->speedup.low, 0};
    const struct estimate ratio = slower ? inverse : cell->speedup;
    if (cell->verdict == VERDICT_SAME)
        text_add(out, "%s and %s take the same time.", name_of(workload, this_case->baseline),
                 name_of(workload, other));
    else if (cell->verdict == VERDICT_UNCLEAR)
        text_add(out, "%s and %s %s.", name_of(workload, this_case->baseline),
                 name_of(workload, other), why_unclear(this_case));
    else
        text_add(
            out, "%s is %s faster than %s (%s).",
            name_of(workload, slower ? this_case->baseline : other), show_ratio(pool, ratio.value),
            name_of(workload, slower ? other : this_case->baseline), show_interval(pool, ratio));
}

const char *workload_in_words(struct pool *pool, const struct workload_finding *workload)
{
    const struct case_finding *contested = NULL, *last = NULL;
    for (size_t i = 0; i < workload->record->case_count; i++) {
        contested = workload->cases[i].ranked_count > 1 ? &workload->cases[i] : contested;
        last = workload->cases[i].ranked_count > 0 ? &workload->cases[i] : last;
    }
    struct text out = {.pool = pool};
    text_add(&out, "%s:", show_workload(pool, workload));
    if (!last || !workload->focus)
        return pool_format(pool, "%s no strategy has samples to rank.", out.at);
    if (workload->lead_count)
        add_leads(&out, workload);
    else if (contested)
        text_add(&out, lacks_interval(contested) ? " there are too few rounds to name a winner."
                                                 : " no strategy is clearly fastest at any size.");
    if (contested && contested->winner == NO_INDEX && workload->lead_count) {
        text_add(&out, " At %s ", show_size(pool, workload->record, contested->record->size));
        add_tie(&out, workload, contested);
        text_add(&out, ".");
    }
    if (last != contested)
        text_add(&out, " %s %s is ranked at %s.", contested ? "Only" : "only",
                 name_of(workload, last->leader),
                 show_size(pool, workload->record, last->record->size));
    if (workload->focus->leader != NO_INDEX &&
        !(workload->focus == contested && contested->cells[contested->baseline].in_front &&
          contested->winner == NO_INDEX))
        add_margin(&out, workload, workload->focus);
    return out.at;
}

static void add_failure(struct document *document, const struct operation_finding *operation,
                        size_t strategy, enum status status)
{
    struct pool *const pool = document->pool;
    const char *first = NULL;
    size_t count = 0;
    for (size_t s = 0; s < operation->record->workload_count; s++) {
        const struct workload_record *const workload = &operation->record->workloads[s];
        for (const struct case_record *this_case = workload->cases;
             this_case < workload->cases + workload->case_count; this_case++) {
            if (this_case->cells[strategy].status == status && count++ == 0)
                first = pool_format(pool, "%s at %s: %s", workload->name,
                                    show_size(pool, workload, this_case->size),
                                    this_case->cells[strategy].detail);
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

static void add_broken_claims(struct document *document, const struct workload_finding *workload)
{
    const struct operation_record *const record = workload->operation->record;
    for (size_t i = 0; i < record->strategy_count; i++) {
        if (workload->growth[i].exceeds_claim)
            document_add(document, BLOCK_ITEM,
                         pool_format(document->pool,
                                     "%s: the work of %s grows faster than the %s that it claims.",
                                     show_workload(document->pool, workload), name_of(workload, i),
                                     growth_names[record->strategies[i].time.growth]))
                ->tone = TONE_BAD;
    }
}

void add_verdicts(struct document *document, const struct findings *findings)
{
    add_failures(document, findings);
    for (size_t o = 0; o < findings->results->operation_count; o++) {
        for (size_t s = 0; s < findings->operations[o].record->workload_count; s++) {
            document_add(document, BLOCK_ITEM,
                         workload_in_words(document->pool, &findings->operations[o].workloads[s]));
            add_broken_claims(document, &findings->operations[o].workloads[s]);
        }
    }
}

void add_caveats(struct document *document, const struct findings *findings)
{
    struct pool *const pool = document->pool;
    const struct noise *const noise = &findings->noise;
    document_add(document, BLOCK_PARAGRAPH,
                 !noise->cells
                     ? "There are too few rounds for an interval, so the noise is unknown and "
                       "every verdict is unclear."
                     : pool_format(pool,
                                   "Noise: a strategy raced against itself was called different in "
                                   "%zu of %zu cell%s, with a typical interval of ±%.1f%%. A "
                                   "strategy is \"faster\" or \"slower\" if its whole 95%% "
                                   "interval lies beyond %g%%, and the \"same\" if it lies within.",
                                   noise->different, noise->cells, plural(noise->cells),
                                   100 * noise->typical_margin,
                                   100 * findings->question.min_effect));
    if (findings->results->format == 1)
        document_add(
            document, BLOCK_PARAGRAPH,
            "This folder is in format 1, where each size was timed at one moment. A second "
            "run may fall outside its intervals, and a kink that all lines of a chart share is the "
            "machine changing pace.");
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
