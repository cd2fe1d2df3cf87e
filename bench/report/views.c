#include "report/views.h"

#include "report/advice_table.h"
#include "report/answer.h"
#include "report/changes.h"
#include "report/phrases.h"
#include "report/tables.h"
#include "report/warnings.h"

enum { MAX_ROWS_IN_FULL = 48, MAX_WORKLOADS_WITH_TIMES = 3 };

/* How much of the run is asked about. */
struct extent {
    size_t operations, workloads, rows;
    bool has_headline;
};

static struct extent extent_of(const struct findings *findings)
{
    struct extent extent = {0};
    for (size_t o = 0; o < findings->results->operation_count; o++) {
        const struct operation_finding *const operation = &findings->operations[o];
        const struct operation_record *const record = operation->record;
        extent.operations += record->workload_count > 0;
        extent.workloads += record->workload_count;
        extent.has_headline |= operation->advice.pair.is_headline;
        for (size_t w = 0; w < record->workload_count; w++) {
            for (size_t i = 0; i < record->strategy_count; i++)
                extent.rows += operation->chosen[i] ? record->workloads[w].case_count : 0;
        }
    }
    return extent;
}

static void add_item(struct document *document, const char *text, enum tone tone)
{
    if (*text)
        document_add(document, BLOCK_ITEM, text)->tone = tone;
}

/* A run of several operations must still fit on a screen, so it gets less of each. */
static void add_answer(struct document *document, const struct operation_finding *operation,
                       struct extent extent)
{
    struct pool *const pool = document->pool;
    document_add(document, BLOCK_HEADING, problem_in_words(pool, operation));
    if (operation->advice.pair.is_headline || !extent.has_headline)
        add_item(document, pair_in_words(pool, operation), TONE_PLAIN);
    add_item(document, advice_in_words(pool, operation), TONE_GOOD);
    add_advice_table(document, operation, true);
    for (size_t w = 0; extent.operations == 1 && w < operation->record->workload_count; w++) {
        const struct workload_finding *const workload = &operation->workloads[w];
        add_item(document,
                 pool_format(pool, "%s: %s", show_workload(pool, workload),
                             leads_in_words(pool, workload)),
                 TONE_PLAIN);
    }
}

void add_times_view(struct document *document, const struct findings *findings, bool all)
{
    const struct extent extent = extent_of(findings);
    const bool has_answers = !findings->has_other_builds;
    const bool in_full = all || (has_answers && extent.rows <= MAX_ROWS_IN_FULL);
    const bool has_times = in_full || (has_answers && extent.workloads <= MAX_WORKLOADS_WITH_TIMES);
    add_failures(document, findings);
    add_changes(document, findings);
    for (size_t o = 0; has_answers && o < findings->results->operation_count; o++) {
        if (findings->operations[o].record->workload_count > 0)
            add_answer(document, &findings->operations[o], extent);
    }
    for (size_t o = 0; has_times && o < findings->results->operation_count; o++)
        (in_full ? add_every_size : add_overview)(document, &findings->operations[o]);
    struct text key = {.pool = document->pool};
    text_add(&key, "%s%s%s", has_answers ? advice_table_short_note : "",
             has_times ? yardstick_note(findings) : "",
             in_full ? "" : " For every size: walkbench compare --all");
    add_caveats(document, findings, has_times || !has_answers);
    document_add(document, BLOCK_PARAGRAPH, key.at + (*key.at == ' '))->tone = TONE_FAINT;
}

void add_crossovers_view(struct document *document, const struct findings *findings)
{
    add_failures(document, findings);
    add_crossovers_table(document, findings);
    add_caveats(document, findings, true);
}

static void add_for_each_operation(struct document *document, const struct findings *findings,
                                   void (*add_table)(struct document *,
                                                     const struct operation_finding *))
{
    add_failures(document, findings);
    for (size_t o = 0; o < findings->results->operation_count; o++) {
        if (findings->operations[o].record->workload_count == 0)
            continue;
        document_add(document, BLOCK_SUBHEADING, findings->operations[o].record->name);
        add_table(document, &findings->operations[o]);
    }
}

void add_growth_view(struct document *document, const struct findings *findings)
{
    add_for_each_operation(document, findings, add_growth_table);
    document_add(document, BLOCK_PARAGRAPH, growth_note(findings));
}

void add_reach_view(struct document *document, const struct findings *findings)
{
    add_for_each_operation(document, findings, add_reach_tables);
    document_add(
        document, BLOCK_PARAGRAPH,
        pool_format(document->pool,
                    "Each figure is the largest size that one call solves in %g s. A * means "
                    "that it is extrapolated from smaller sizes, and so may be far out: caches "
                    "and memory run short. A + means \"or more\". A blank has no times.%s",
                    findings->operations->time_limit, yardstick_note(findings)));
}
