#include "report/history.h"

#include <math.h>

#include "analysis/history.h"
#include "report/phrases.h"
#include "support/units.h"

enum { MAX_LISTED = 8 };

static const char *show_commit(struct pool *pool, const struct commit_record *commit)
{
    return pool_format(pool, "%s (\"%s\")", commit->short_hash, commit->subject);
}

/* Those from `first` up to `end`, or only those in that state. */
static struct names list_commits(struct pool *pool, struct commits commits, size_t first,
                                 size_t end, enum commit_state state)
{
    struct names listed = {0};
    for (size_t i = first; i < end; i++) {
        if (state == COMMIT_STATES || commits.at[i].state == state)
            names_add(pool, &listed, show_commit(pool, &commits.at[i]));
    }
    return listed;
}

static const char *show_list(struct pool *pool, struct names listed)
{
    if (listed.count > MAX_LISTED)
        return pool_format(pool, "%zu commits, from %s to %s", listed.count, listed.at[0],
                           listed.at[listed.count - 1]);
    return names_joined(pool, listed, ", ");
}

static const char *show_culprit(struct pool *pool, struct commits commits, const struct step *step)
{
    const struct names candidates =
        list_commits(pool, commits, step->before + 1, step->last_candidate + 1, COMMIT_STATES);
    return candidates.count == 1 ? candidates.at[0]
                                 : pool_format(pool, "One of %s", show_list(pool, candidates));
}

static void add_step(struct document *document, struct commits commits, const struct step *step)
{
    struct pool *const pool = document->pool;
    const struct change_at most = step->most;
    const bool is_slower = step->verdict == VERDICT_SLOWER;
    const struct estimate factor = is_slower ? most.ratio : inverse_of(most.ratio);
    struct text out = {.pool = pool};
    text_add(&out, "%s made %s %s %s (%s), on %s at %s. It shows in %zu of %zu case%s",
             show_culprit(pool, commits, step), step->strategy, show_ratio(pool, factor.value),
             verdict_names[step->verdict], show_interval(pool, factor), most.workload->name,
             show_size(pool, most.workload, most.size), step->shown, step->counted,
             plural(step->counted));
    if (!isnan(step->change->work_ratio))
        text_add(&out, ", with %s the counted work", show_ratio(pool, step->change->work_ratio));
    add_item(document, is_slower ? TONE_BAD : TONE_GOOD, "%s.", out.at);
}

static void add_stepped_over(struct document *document, struct commits commits,
                             enum commit_state state, const char *why)
{
    const struct names listed = list_commits(document->pool, commits, 0, commits.count, state);
    if (listed.count > 0)
        add_item(document, TONE_PLAIN, "Stepped over, %s: %s.", why,
                 show_list(document->pool, listed));
}

void add_history(struct document *document, const struct operation_finding *operation)
{
    struct pool *const pool = document->pool;
    const struct commits commits = operation->record->commits;
    size_t changes = 0, unclear = 0, measured = 0, untried = 0;
    for (size_t i = 0; i < commits.count; i++) {
        measured += commits.at[i].state == COMMIT_MEASURED;
        untried += commits.at[i].state == COMMIT_UNTRIED;
    }
    add_item(document, TONE_PLAIN, "%s: %zu commit%s after %s, up to %s; %zu build%s raced.",
             operation->record->name, commits.count - 1, plural(commits.count - 1),
             commits.at->short_hash, commits.at[commits.count - 1].short_hash, measured,
             plural(measured));
    FOR_EACH (const struct step, step, operation->steps, operation->step_count) {
        const struct change_gap dropped = step->change->dropped;
        if (is_difference(step->verdict))
            add_step(document, commits, step);
        else if (dropped.workload)
            add_item(document, TONE_BAD, "%s left %s unfinished on %s at %s: %s.",
                     show_culprit(pool, commits, step), step->strategy, dropped.workload->name,
                     show_size(pool, dropped.workload, dropped.size), dropped.cell->detail);
        changes += is_difference(step->verdict) || dropped.workload;
        unclear += step->verdict == VERDICT_UNCLEAR || step->verdict == VERDICT_NONE;
    }
    if (changes == 0 && operation->step_count > 0)
        add_item(document, TONE_PLAIN, "No commit clearly changed a time by over %g%%%s.",
                 100 * LEAST_STEP,
                 unclear ? pool_format(pool, ", though %zu of the %zu comparisons are unclear",
                                       unclear, operation->step_count)
                         : "");
    if (operation->step_count == 0)
        add_item(document, TONE_PLAIN,
                 "No earlier commit that could be measured compiles to other code than the last.");
    add_stepped_over(document, commits, COMMIT_NO_BUILD, "for not building");
    add_stepped_over(document, commits, COMMIT_OTHER_ANSWERS,
                     "for failing or answering otherwise than the last commit");
    if (untried > 0)
        add_item(document, TONE_FAINT,
                 "%zu were not built, so a change that a later commit undid may be missed.",
                 untried);
}

static struct table_row history_row(struct pool *pool, const struct commit_record *commit,
                                    const struct step *step)
{
    return (struct table_row){{
        left_column("commit", TONE_PLAIN, commit->short_hash),
        left_column("strategy", TONE_PLAIN, step->strategy),
        right_column("time", TONE_PLAIN,
                     isnan(step->time_ratio) ? "" : show_ratio(pool, step->time_ratio)),
        right_column("counted work", TONE_PLAIN,
                     isnan(step->change->work_ratio) ? ""
                                                     : show_ratio(pool, step->change->work_ratio)),
        left_column("verdict", step->verdict == VERDICT_SLOWER ? TONE_BAD : TONE_PLAIN,
                    verdict_names[step->verdict]),
        left_column("subject", TONE_PLAIN, commit->subject),
    }};
}

void add_history_table(struct document *document, const struct operation_finding *operation)
{
    struct table_row *rows = NULL;
    size_t count = 0;
    FOR_EACH (const struct step, step, operation->steps, operation->step_count)
        APPEND(document->pool, rows, count,
               history_row(document->pool, &operation->record->commits.at[step->last_candidate],
                           step));
    if (count == 0)
        return;
    document_table(document, rows, count);
    add_paragraph(
        document, TONE_FAINT,
        "Each row is against the measured commit before it, as a geometric mean over the sizes.");
}
