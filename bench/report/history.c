#include "report/parts.h"
#include "report/phrases.h"

enum { MAX_LISTED = 8 };

/* Those in that state, or all for BUILD_STATES. Empty if there are none. */
static const char *show_builds(struct pool *pool, struct build_records builds,
                               enum build_state state)
{
    struct names listed = {0};
    FOR_EACH (const struct build_record, at, builds.at, builds.count) {
        if (state == BUILD_STATES || at->state == state)
            names_add(pool, &listed,
                      at->kind == BUILD_COMMIT
                          ? pool_format(pool, "%s (\"%s\")", at->label, at->subject)
                          : at->label);
    }
    if (listed.count > MAX_LISTED && are_of_kind(builds, BUILD_COMMIT))
        return pool_format(pool, "%zu commits, from %s to %s", listed.count, listed.at[0],
                           listed.at[listed.count - 1]);
    return names_joined(pool, listed, ", ");
}

/* False if it has nothing to tell. */
static bool add_step(struct document *document, const struct operation_record *record,
                     const struct change *step)
{
    struct pool *const pool = document->pool;
    const struct build_records candidates = candidates_for(record, step);
    const char *const culprit = pool_format(pool, "%s%s", candidates.count > 1 ? "One of " : "",
                                            show_builds(pool, candidates, BUILD_STATES));
    const char *const name = record->strategies[step->present].plain_name;
    const struct change_gap altered = step->altered;
    if (altered.workload)
        add_item(document, TONE_BAD, "%s %s %s, %s.", culprit,
                 cell_failed(altered.cell) ? "broke" : "mended or changed the answers of", name,
                 show_place(pool, altered.workload, altered.size));
    if (!is_difference(step->verdict)) {
        const struct change_gap dropped = step->dropped;
        if (!dropped.workload || step->is_same_code || dropped.cell->cause == CAUSE_DISAGREED)
            return altered.workload;
        add_item(document, TONE_BAD, "%s left %s unfinished %s: %s.", culprit, name,
                 show_place(pool, dropped.workload, dropped.size), dropped.cell->detail);
        return true;
    }
    const struct change_at most = step->most;
    const bool is_slower = step->verdict == VERDICT_SLOWER;
    struct text out = {.pool = pool};
    text_add(&out, "After %s%s, %s %s. It shows in %zu of %zu case%s",
             candidates.count > 1 ? "one of " : "", show_builds(pool, candidates, BUILD_STATES),
             show_comparison(pool, name, "before", inverse_of(most.ratio)),
             show_place(pool, most.workload, most.size), is_slower ? step->slower : step->faster,
             step->case_count, plural(step->case_count));
    if (!isnan(step->work_ratio))
        text_add(&out, ", with %s the counted work", show_ratio(pool, step->work_ratio));
    add_item(document, is_slower ? TONE_BAD : TONE_GOOD, "%s.", out.at);
    return true;
}

void add_history(struct document *document, const struct findings *findings)
{
    const struct build_records commits = findings->operations->record->builds;
    size_t steps = 0, changes = 0, unclear = 0, in_state[BUILD_STATES] = {0};
    for (size_t i = 0; i < commits.count; i++)
        in_state[commits.at[i].state]++;
    add_item(document, TONE_PLAIN, "%zu commit%s after %s, up to %s; %zu build%s raced.",
             commits.count - 1, plural(commits.count - 1), commits.at->label,
             commits.at[commits.count - 1].label, in_state[BUILD_MEASURED],
             plural(in_state[BUILD_MEASURED]));
    FOR_EACH (const struct operation_finding, at, findings->operations,
              findings->results->operation_count) {
        FOR_EACH (const struct change, step, at->steps.at, at->steps.count) {
            steps++;
            changes += add_step(document, at->record, step);
            unclear += step->verdict == VERDICT_UNCLEAR || step->verdict == VERDICT_NONE;
        }
    }
    if (changes == 0 && steps > 0)
        add_item(document, TONE_PLAIN, "No single commit clearly changed a time by over %g%%%s.",
                 100 * LEAST_STEP,
                 unclear ? pool_format(document->pool,
                                       ", though %zu of the %zu comparisons are unclear", unclear,
                                       steps)
                         : "");
    if (steps == 0)
        add_item(document, TONE_PLAIN,
                 "No earlier commit that could be measured compiles to other code than the last.");
    if (in_state[BUILD_UNTRIED] > 0)
        add_item(document, TONE_FAINT,
                 "%zu were not built, so a change that a later commit undid may be missed.",
                 in_state[BUILD_UNTRIED]);
}

void add_stepped_over(struct document *document, struct build_records builds)
{
    static const char *const reasons[BUILD_STATES] = {
        [BUILD_BROKEN] = "for not building",
        [BUILD_OTHER_ANSWERS] = "for failing or answering otherwise than the last commit",
        [BUILD_BEFORE_BASE] = "for coming before the branch merged its base"};
    for (enum build_state state = 0; state < BUILD_STATES; state++) {
        const char *const listed = reasons[state] ? show_builds(document->pool, builds, state) : "";
        if (*listed)
            add_item(document, TONE_PLAIN, "Stepped over, %s: %s.", reasons[state], listed);
    }
}

static struct table_row history_row(struct pool *pool, const struct operation_record *record,
                                    const struct change *step)
{
    const struct build_records candidates = candidates_for(record, step);
    const struct build_record *const commit = &candidates.at[candidates.count - 1];
    return (struct table_row){{
        left_column("commit", TONE_PLAIN, commit->label),
        left_column("strategy", TONE_PLAIN, record->strategies[step->present].plain_name),
        right_column("time", TONE_PLAIN, show_ratio(pool, step->time_ratio)),
        right_column("counted work", TONE_PLAIN, show_ratio(pool, step->work_ratio)),
        left_column("verdict", step->verdict == VERDICT_SLOWER ? TONE_BAD : TONE_PLAIN,
                    verdict_names[step->verdict]),
        left_column("subject", TONE_PLAIN, commit->subject),
    }};
}

void add_history_table(struct document *document, const struct operation_finding *operation)
{
    struct table_rows rows = {0};
    FOR_EACH (const struct change, step, operation->steps.at, operation->steps.count)
        rows_add(document->pool, &rows, history_row(document->pool, operation->record, step));
    if (rows.count == 0)
        return;
    document_table(document, rows);
    add_paragraph(
        document, TONE_FAINT,
        "Each row is against the measured commit before it, as a geometric mean over the sizes.");
}
