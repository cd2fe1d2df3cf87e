#include "report/views.h"

#include "analysis/advice.h"
#include "report/advice_table.h"
#include "report/answer.h"
#include "report/changes.h"
#include "report/history.h"
#include "report/phrases.h"
#include "report/programs.h"
#include "report/short_table.h"
#include "report/tables.h"
#include "report/warnings.h"
#include "report/worst.h"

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

static void add_footnote(struct document *document, const char *text)
{
    add_paragraph(document, TONE_FAINT, "%s", text + (*text == ' '));
}

static void add_leads(struct document *document, const struct operation_finding *operation)
{
    for (size_t w = 0; w < operation->record->workload_count; w++) {
        const struct workload_finding *const workload = &operation->workloads[w];
        if (workload->record->is_test || (!workload->top && has_advice(operation)))
            continue; /* that there was no race would only seem to contradict the advice */
        add_item(document, TONE_PLAIN, "%s: %s", show_workload(document->pool, workload),
                 leads_in_words(document->pool, workload));
    }
}

/* A run of several operations gets less of each, so that a problem fits on a screen. */
static void add_answer(struct document *document, const struct operation_finding *operation,
                       struct extent extent)
{
    struct pool *const pool = document->pool;
    const char *const problem = problem_in_words(pool, operation);
    const struct pair_finding *const pair = &operation->advice.pair;
    document_add(document, BLOCK_HEADING, problem);
    if (extent.has_headline && !pair->is_headline && has_advice(operation)) {
        const struct strategy_record *const best =
            &operation->record->strategies[operation->advice.best];
        const char *const lead =
            pair->workload && pair->fast == operation->advice.best &&
                    pair->verdict == VERDICT_FASTER
                ? pool_format(pool, ": it is %sx faster than %s at %s",
                              show_factor(pool, pair->speedup),
                              operation->record->strategies[pair->slow].name,
                              show_size(pool, pair->workload->record, pair->size))
                : "";
        if (operation->advice.equal == NO_INDEX)
            add_item(document, TONE_GOOD, "Use %s (%s)%s.", best->name, idea_of(best), lead);
        else
            add_item(document, TONE_GOOD, "%s", advice_in_words(pool, operation));
        return;
    }
    add_story(document, operation, false);
    add_worst_inputs(document, operation);
    if (extent.operations > 1) {
        add_short_table(document, operation);
        return;
    }
    add_advice_table(document, operation, true);
    add_footnote(document, advice_table_note(pool, operation));
    add_leads(document, operation);
}

void add_times_view(struct document *document, const struct findings *findings, bool all)
{
    const struct extent extent = extent_of(findings);
    const bool has_answers = !findings->has_other_builds;
    const bool in_full = all || findings->question.per != PER_CALL ||
                         (has_answers && extent.rows <= MAX_ROWS_IN_FULL);
    const bool has_times = in_full || (has_answers && extent.workloads <= MAX_WORKLOADS_WITH_TIMES);
    add_failures(document, findings);
    add_changes(document, findings);
    add_limits(document, findings);
    for (size_t o = 0; has_answers && o < findings->results->operation_count; o++) {
        if (findings->operations[o].record->workload_count > 0)
            add_answer(document, &findings->operations[o], extent);
    }
    add_tests_table(document, findings->operations);
    for (size_t o = 0; has_times && o < findings->results->operation_count; o++) {
        if (in_full)
            add_every_size(document, &findings->operations[o], all);
        else
            add_overview(document, &findings->operations[o]);
    }
    if (!in_full || has_times)
        add_footnote(
            document,
            pool_format(document->pool, "%s%s", has_times ? yardstick_note(findings) : "",
                        in_full ? "" : " For every size, use \"walkbench compare --all\"."));
    add_caveats(document, findings,
                has_times || (!has_answers && findings->operations->steps.count == 0));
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
    add_paragraph(document, TONE_PLAIN, "%s", growth_note(findings));
}

void add_reach_view(struct document *document, const struct findings *findings)
{
    add_for_each_operation(document, findings, add_reach_tables);
    add_paragraph(document, TONE_PLAIN,
                  "Each figure is the largest size that one call solves in %g s. It is \"at "
                  "least\" that where its times end. A blank has no times.%s",
                  findings->operations->time_limit, yardstick_note(findings));
}

void add_history_view(struct document *document, const struct findings *findings)
{
    add_failures(document, findings);
    add_changes(document, findings);
    add_history_table(document, findings->operations);
    add_caveats(document, findings, false);
}
