#include "report/views.h"
#include "report/parts.h"
#include "report/phrases.h"

enum { MAX_ROWS_IN_FULL = 48, MAX_CONTRASTS = 3 };

/* How much of the run is asked about. */
struct extent {
    size_t operations, rows;
    bool has_headline;
};

static struct extent extent_of(const struct findings *findings)
{
    struct extent extent = {0};
    for (size_t o = 0; o < findings->results->operation_count; o++) {
        const struct operation_finding *const operation = &findings->operations[o];
        const struct operation_record *const record = operation->record;
        if (has_only_times(operation))
            continue;
        extent.operations += record->workload_count > 0;
        extent.has_headline |= operation->advice.pair.is_headline;
        for (size_t w = 0; w < record->workload_count; w++) {
            for (size_t i = 0; i < record->strategy_count; i++)
                extent.rows += operation->chosen[i] ? record->workloads[w].case_count : 0;
        }
    }
    return extent;
}

/* A run of several operations gets less of each, so that a problem fits on a screen. */
static void add_answer(struct document *document, const struct operation_finding *operation,
                       struct extent extent)
{
    struct pool *const pool = document->pool;
    const struct operation_record *const record = operation->record;
    document_add(document, BLOCK_HEADING, with_summary(pool, record->name, statement_of(record)));
    if (record->score.name) {
        add_tradeoffs(document, operation);
    } else {
        add_comparison(document, operation);
        add_causes(document, &operation->advice.pair, false);
    }
    add_advice(document, operation);
    add_worst_inputs(document, operation);
    if (extent.has_headline && !operation->advice.pair.is_headline && has_advice(operation))
        return;
    add_strategies(document, operation, true);
    if (extent.operations > 1)
        return;
    add_contrasts(document, operation, MAX_CONTRASTS);
    if (record->score.name) /* the fastest may be the one that does least of the job */
        return;
    FOR_EACH (const struct workload_finding, at, operation->workloads, record->workload_count) {
        if (has_ranking(operation) && count_told_leads(at) > 0 && !at->record->is_test)
            add_item(document, TONE_PLAIN, "%s: %s", show_workload(pool, at),
                     leads_in_words(pool, at));
    }
}

void add_times_view(struct document *document, const struct findings *findings, bool all)
{
    const struct extent extent = extent_of(findings);
    const bool has_answers = !findings->has_other_builds;
    const bool in_full = all || findings->question.per != PER_CALL ||
                         (has_answers && extent.rows <= MAX_ROWS_IN_FULL);
    add_failures(document, findings);
    add_changes(document, findings);
    add_limits(document, findings);
    for (size_t o = 0; has_answers && o < findings->results->operation_count; o++) {
        if (findings->operations[o].record->workload_count > 0 &&
            !has_only_times(&findings->operations[o]))
            add_answer(document, &findings->operations[o], extent);
    }
    for (size_t o = 0; o < findings->results->operation_count; o++)
        add_first_calls(document, findings->operations[o].whole);
    add_tests_table(document, findings->operations);
    for (size_t o = 0; in_full && o < findings->results->operation_count; o++) {
        if (!has_only_times(&findings->operations[o]))
            add_every_size(document, &findings->operations[o], all);
    }
    add_lone_times(document, findings);
    add_paragraph(document, TONE_FAINT, "%s",
                  in_full ? yardstick_note(findings)
                          : "For every size, use \"walkbench compare --all\".");
    add_caveats(document, findings);
}

void add_crossovers_view(struct document *document, const struct findings *findings)
{
    add_failures(document, findings);
    add_crossovers_table(document, findings);
    add_caveats(document, findings);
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
    add_paragraph(document, TONE_PLAIN, "%s", GROWTH_NOTE);
}

void add_causes_view(struct document *document, const struct findings *findings)
{
    add_for_each_operation(document, findings, add_causes_table);
    add_paragraph(
        document, TONE_PLAIN,
        "The branch factor is how much faster a strategy gets on a small input that it meets again "
        "and again. "
        "The memory factor is how much longer the same work takes than at a smaller size.");
}

void add_reach_view(struct document *document, const struct findings *findings)
{
    add_for_each_operation(document, findings, add_reach_tables);
    add_paragraph(document, TONE_PLAIN,
                  "Each figure is the largest size that one call solves in %g s. It is \"at "
                  "least\" that where its times end. A blank has no times.",
                  findings->operations->time_limit);
    add_paragraph(document, TONE_FAINT, "%s", yardstick_note(findings));
}

void add_history_view(struct document *document, const struct findings *findings)
{
    add_failures(document, findings);
    add_changes(document, findings);
    FOR_EACH (const struct operation_finding, at, findings->operations,
              findings->results->operation_count) {
        if (!at->is_alone && at->steps.count > 0)
            document_add(document, BLOCK_SUBHEADING, at->record->name);
        add_history_table(document, at);
    }
    add_caveats(document, findings);
}
