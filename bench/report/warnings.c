#include "report/warnings.h"

#include <math.h>

#include "report/changes.h"
#include "support/unicode.h"
#include "support/units.h"

const char *show_size(struct pool *pool, const struct workload_record *workload, uint64_t size)
{
    const char *const count = show_count(pool, size);
    if (workload->axis_is_symbol)
        return pool_format(pool, "%s = %s", workload->axis, count);
    return pool_format(pool, "%s %s", count, size == 1 ? workload->unit : workload->axis);
}

const char *show_workload(struct pool *pool, const struct workload_finding *workload)
{
    return pool_format(pool, "%s, %s", workload->operation->record->name, workload->record->name);
}

const char *with_summary(struct pool *pool, const char *name, const char *summary)
{
    return *summary ? pool_format(pool, "%s: %s", name, summary) : name;
}

const char *yardstick_note(const struct results *results)
{
    for (size_t o = 0; o < results->operation_count; o++) {
        for (size_t i = 0; i < results->operations[o].strategy_count; i++) {
            if (results->operations[o].strategies[i].yardstick)
                return YARDSTICK_NOTE;
        }
    }
    return "";
}

const char *show_interval(struct pool *pool, struct estimate ratio)
{
    if (isnan(ratio.low))
        return "";
    return pool_format(pool, "%s to %s", show_ratio(pool, ratio.low), show_ratio(pool, ratio.high));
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
        const char *const name = name_of(workload, lead->strategy);
        const bool one_size = lead->first == lead->last;
        const char *first = show_count(pool, lead->first);
        const char *last = show_count(pool, lead->last);
        if (i > 0) {
            text_add(out, "%s%s ", list_separator(i, workload->lead_count), name);
        } else {
            text_add(out, " %s is fastest ", name);
            /* The unit is said once: "N = 4 to 8", but "4 to 8 steps". */
            if (workload->record->axis_is_symbol || one_size)
                first = show_size(pool, workload->record, lead->first);
            else
                last = show_size(pool, workload->record, lead->last);
        }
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
    text_add(out, " At %s ", show_size(out->pool, workload->record, this_case->record->size));
    size_t listed = 0;
    for (size_t i = 0; listed < count; i++) {
        if (this_case->cells[i].in_front)
            text_add(out, "%s%s", list_separator(listed++, count), name_of(workload, i));
    }
    text_add(out, " %s.", why_unclear(this_case));
}

/* NO_INDEX if only the leader is ranked. */
static size_t runner_up(const struct workload_finding *workload,
                        const struct case_finding *this_case)
{
    const struct cell_finding *const cells = this_case->cells;
    size_t best = NO_INDEX;
    for (size_t i = 0; i < workload->operation->record->strategy_count; i++) {
        if (i == this_case->leader || !cells[i].ranked)
            continue;
        if (best == NO_INDEX || cells[i].time.value < cells[best].time.value)
            best = i;
    }
    return best;
}

static void add_speedup(struct text *out, const char *faster, const char *slower,
                        struct estimate ratio)
{
    text_add(out, "%s is %s faster than %s (%s).", faster, show_ratio(out->pool, ratio.value),
             slower, show_interval(out->pool, ratio));
}

/* Sets the leader against the baseline, or against the runner-up if it is the baseline. */
static void add_margin(struct text *out, const struct workload_finding *workload,
                       const struct case_finding *this_case)
{
    size_t other = this_case->leader;
    if (other == this_case->baseline)
        other = runner_up(workload, this_case);
    if (other == NO_INDEX)
        return;
    const uint64_t size = this_case->record->size;
    text_add(out, " At %s%s ", size == workload->record->judge_limit ? "the judge's limit of " : "",
             show_size(out->pool, workload->record, size));
    const struct cell_finding *const cell = &this_case->cells[other];
    const char *const baseline = name_of(workload, this_case->baseline);
    const char *const rival = name_of(workload, other);
    if (cell->verdict == VERDICT_SAME)
        text_add(out, "%s and %s take the same time.", baseline, rival);
    else if (cell->verdict == VERDICT_UNCLEAR)
        text_add(out, "%s and %s %s.", baseline, rival, why_unclear(this_case));
    else if (cell->verdict == VERDICT_SLOWER)
        add_speedup(out, baseline, rival, inverse_of(cell->speedup));
    else
        add_speedup(out, rival, baseline, cell->speedup);
}

/* The largest case that ranks at least `count` strategies, or NULL. */
static const struct case_finding *last_ranking(const struct workload_finding *workload,
                                               size_t count)
{
    for (size_t c = workload->record->case_count; c-- > 0;) {
        if (workload->cases[c].ranked_count >= count)
            return &workload->cases[c];
    }
    return NULL;
}

const char *workload_in_words(struct pool *pool, const struct workload_finding *workload)
{
    const struct case_finding *const last = last_ranking(workload, 1);
    const struct case_finding *const contested = last_ranking(workload, 2);
    const struct case_finding *const focus = workload->focus;
    struct text out = {.pool = pool};
    text_add(&out, "%s:", show_workload(pool, workload));
    if (!focus)
        return pool_format(pool, "%s no strategy has samples to rank.", out.at);
    if (!last)
        return pool_format(pool, "%s none of the strategies that ran can be named the winner.",
                           out.at);

    const bool ends_in_tie = contested && contested->winner == NO_INDEX;
    if (workload->lead_count) {
        add_leads(&out, workload);
        if (ends_in_tie)
            add_tie(&out, workload, contested);
    } else if (contested) {
        text_add(&out, lacks_interval(contested) ? " there are too few rounds to name a winner."
                                                 : " no strategy is clearly fastest at any size.");
    }
    if (last != contested)
        text_add(&out, " %s %s is ranked at %s.", contested ? "Only" : "only",
                 name_of(workload, last->leader),
                 show_size(pool, workload->record, last->record->size));
    const bool baseline_is_in_tie =
        ends_in_tie && focus == contested && focus->cells[focus->baseline].in_front;
    if (focus->leader != NO_INDEX && !baseline_is_in_tie)
        add_margin(&out, workload, focus);
    return out.at;
}

static void add_failure(struct document *document, const struct operation_record *operation,
                        size_t strategy, enum status status, const char *what_happened)
{
    struct pool *const pool = document->pool;
    const char *first = NULL;
    size_t count = 0;
    bool is_only_beyond = true;
    for (size_t w = 0; w < operation->workload_count; w++) {
        const struct workload_record *const workload = &operation->workloads[w];
        for (size_t c = 0; c < workload->case_count; c++) {
            const struct cell *const cell = &workload->cases[c].cells[strategy];
            if (cell->status != status)
                continue;
            count++;
            is_only_beyond &= is_beyond_limits(cell);
            if (!first)
                first =
                    pool_format(pool, "%s at %s: %s", workload->name,
                                show_size(pool, workload, workload->cases[c].size), cell->detail);
        }
    }
    if (!first)
        return;
    const char *const name = operation->strategies[strategy].name;
    struct text out = {.pool = pool};
    if (is_only_beyond)
        text_add(&out, "%s: %s keeps its rank within the judge's limits, but fails from %s",
                 operation->name, name, first);
    else
        text_add(&out, "%s: %s %s in %zu cell%s, first on %s", operation->name, name, what_happened,
                 count, plural(count), first);
    if (operation->strategies[strategy].is_program)
        text_add(&out,
                 ". \"walkbench check %s --program COMMAND%s\" finds a small input that shows it.",
                 operation->name, is_only_beyond ? " --no-limits" : "");
    document_add(document, BLOCK_ITEM, out.at)->tone = TONE_BAD;
}

static void add_generator_failure(struct document *document,
                                  const struct operation_record *operation,
                                  const struct workload_record *workload)
{
    for (size_t c = 0; c < workload->case_count; c++) {
        for (size_t i = 0; i < operation->strategy_count; i++) {
            const char *const cause = generator_failure(workload->cases[c].cells[i].detail);
            if (!cause)
                continue;
            document_add(document, BLOCK_ITEM,
                         pool_format(document->pool,
                                     "%s: the generator of the workload %s failed, first at %s: %s",
                                     operation->name, workload->name,
                                     show_size(document->pool, workload, workload->cases[c].size),
                                     cause))
                ->tone = TONE_BAD;
            return;
        }
    }
}

void add_failures(struct document *document, const struct findings *findings)
{
    for (size_t o = 0; o < findings->results->operation_count; o++) {
        const struct operation_record *const operation = findings->operations[o].record;
        for (size_t i = 0; i < operation->strategy_count; i++) {
            add_failure(document, operation, i, STATUS_WRONG,
                        "is WRONG, and is not ranked. It failed");
            add_failure(document, operation, i, STATUS_CRASHED, "crashed");
            add_failure(document, operation, i, STATUS_TIMEOUT, "hung");
        }
        for (size_t w = 0; w < operation->workload_count; w++)
            add_generator_failure(document, operation, &operation->workloads[w]);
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

static void add_closeness(struct document *document, const struct operation_finding *operation)
{
    struct pool *const pool = document->pool;
    const struct closeness *const closeness = &operation->closeness;
    if (closeness->cases == 0)
        return;
    const struct change_at *const worst = &closeness->worst;
    const char *const where = pool_format(pool, "%s at %s", worst->workload->name,
                                          show_size(pool, worst->workload, worst->size));
    struct text out = {.pool = pool};
    text_add(&out, "%s: %s chooses among the strategies, so it is never named the winner. ",
             operation->record->name, operation->record->strategies[closeness->strategy].name);
    if (closeness->skips_small_sizes)
        text_add(&out, "From size %d up it", SMALL_SIZE);
    else
        text_add(&out, "It");
    text_add(&out, " takes %s the time of the fastest here", show_ratio(pool, closeness->mean));
    if (closeness->cases > 1)
        text_add(&out, " on average, and %s at worst", show_ratio(pool, worst->ratio.value));
    text_add(&out, ", on %s.", where);
    document_add(document, BLOCK_ITEM, out.at);
}

void add_verdicts(struct document *document, const struct findings *findings)
{
    add_failures(document, findings);
    add_changes(document, findings);
    for (size_t o = 0; o < findings->results->operation_count; o++) {
        for (size_t w = 0; w < findings->operations[o].record->workload_count; w++) {
            if (!findings->has_other_builds)
                document_add(
                    document, BLOCK_ITEM,
                    workload_in_words(document->pool, &findings->operations[o].workloads[w]));
            add_broken_claims(document, &findings->operations[o].workloads[w]);
        }
        if (!findings->has_other_builds)
            add_closeness(document, &findings->operations[o]);
    }
}

static const char *noise_in_words(struct pool *pool, const struct findings *findings)
{
    const struct noise *const noise = &findings->noise;
    if (!noise->cells)
        return "There are too few rounds for an interval, so the noise is unknown and "
               "every verdict is unclear.";
    return pool_format(pool,
                       "Noise: a strategy raced against itself was called different in "
                       "%zu of %zu cell%s, with a typical interval of ±%.1f%%. A "
                       "strategy is \"faster\" or \"slower\" if its whole 95%% "
                       "interval lies beyond %g%%, and the \"same\" if it lies within.",
                       noise->different, noise->cells, plural(noise->cells),
                       100 * noise->typical_margin, 100 * findings->question.min_effect);
}

static void add_startups(struct document *document, const struct operation_finding *operation)
{
    struct text list = {.pool = document->pool};
    for (size_t i = 0; i < operation->record->strategy_count; i++) {
        if (!isnan(operation->startup_ns[i]))
            text_add(&list, "%s %s %s", list.length ? "," : ":",
                     operation->record->strategies[i].name,
                     show_time(list.pool, operation->startup_ns[i]));
    }
    document_add(document, BLOCK_PARAGRAPH,
                 pool_format(list.pool,
                             "Each time is that of a whole process, and includes its start-up. "
                             "That is the time on the smallest input%s.",
                             text_string(&list)));
}

static void add_machine_caveats(struct document *document, const struct results *results)
{
    const json_t *const machine = json_object_get(results->description, "machine");
    const char *const governor = json_string_value(json_object_get(machine, "governor"));
    const char *const vector_code = json_string_value(json_object_get(machine, "vector_code"));
    if (governor && *governor && !same(governor, "performance"))
        document_add(document, BLOCK_PARAGRAPH,
                     pool_format(document->pool,
                                 "Warning: frequency scaling was on (the governor was \"%s\"), so "
                                 "the processor's pace followed its load. For steadier times, run "
                                 "\"sudo cpupower frequency-set --governor performance\" first.",
                                 printable(document->pool, governor)))
            ->tone = TONE_BAD;
    if (vector_code && same(vector_code, PORTABLE_CODE))
        document_add(document, BLOCK_PARAGRAPH,
                     "AVX2 was not used: the built-in strategies ran their portable code.");
}

void add_caveats(struct document *document, const struct findings *findings)
{
    struct pool *const pool = document->pool;
    document_add(document, BLOCK_PARAGRAPH, noise_in_words(pool, findings));
    add_machine_caveats(document, findings->results);
    if (findings->results->format == 1)
        document_add(
            document, BLOCK_PARAGRAPH,
            "This folder is in format 1, where each size was timed at one moment. A second "
            "run may fall outside its intervals, and a kink that all lines of a chart share is the "
            "machine changing pace.");
    if (findings->noise.too_noisy)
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
    if (findings->has_programs)
        add_startups(document, findings->operations);
    if (findings->generator_changes_globals)
        document_add(document, BLOCK_PARAGRAPH, GLOBALS_WARNING)->tone = TONE_BAD;
    if (findings->unchecked_cells)
        document_add(document, BLOCK_PARAGRAPH,
                     pool_format(pool,
                                 "In %zu cell%s no second strategy gave an answer to compare with, "
                                 "so the answer there is unchecked.",
                                 findings->unchecked_cells, plural(findings->unchecked_cells)));
}
