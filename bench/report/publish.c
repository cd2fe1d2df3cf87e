#include "report/publish.h"

#include "analysis/advice.h"
#include "report/advice_table.h"
#include "report/answer.h"
#include "report/appendix.h"
#include "report/changes.h"
#include "report/charts/catalogue.h"
#include "report/charts/chart_folder.h"
#include "report/history.h"
#include "report/phrases.h"
#include "report/programs.h"
#include "report/tables.h"
#include "report/warnings.h"
#include "report/worst.h"
#include "support/files.h"
#include "support/paths.h"

enum { MAX_WORKLOADS_WITH_GROWTH = 3 };

struct report {
    struct pool *pool;
    const struct findings *findings;
    struct chart_folder charts;
    struct document page;
    bool failed; /* after a failure, nothing more is drawn */
    struct error *error;
};

static void add_chart(struct report *report, struct chart chart)
{
    if (!chart.name || report->failed)
        return;
    if (!chart.script) {
        const char *const reason =
            pool_format(report->pool, "No chart of \"%s\": %s.", chart.title, chart.absence);
        add_paragraph(&report->page, TONE_FAINT, "%s", reason);
        if (is_partial(&report->findings->question))
            note("%s", reason);
        return;
    }
    struct picture picture;
    report->failed = !chart_folder_draw(&report->charts, &chart, &picture, report->error);
    if (report->failed)
        return;
    struct block *const figure = document_add(&report->page, BLOCK_FIGURE, chart.title);
    figure->path = pool_format(report->pool, "charts/%s", picture.file);
    figure->svg = picture.content.at;
}

/* Without a headline chart, the pair's workload lends its chart of times. */
static struct chart take_main_chart(const struct operation_finding *operation,
                                    struct operation_charts *charts)
{
    if (charts->headline.name || !operation->advice.pair.workload ||
        operation->advice.pair.workload->record->is_test)
        return charts->headline;
    struct chart *const lent =
        &charts->workloads[operation->advice.pair.workload - operation->workloads].time;
    const struct chart chart = *lent;
    lent->name = NULL;
    return chart;
}

static void add_answer(struct report *report, const struct operation_finding *operation,
                       struct operation_charts *charts)
{
    struct pool *const pool = report->pool;
    const struct operation_record *const record = operation->record;
    const bool is_race = !report->findings->has_other_builds;
    const bool is_first = operation == report->findings->operations;
    document_add(&report->page, BLOCK_HEADING, record->name);
    add_paragraph(&report->page, TONE_PLAIN, "%s",
                  record->statement ? record->statement : record->summary);
    if (is_race)
        add_story(&report->page, operation, true);
    add_worst_inputs(&report->page, operation);
    if (is_first)
        add_paragraph(&report->page, TONE_FAINT, "%s", terms_in_words(pool, operation));
    add_chart(report, charts->example);
    add_chart(report, charts->builds);
    add_history_table(&report->page, operation);
    add_chart(report, take_main_chart(operation, charts));
    if (is_race)
        add_advice_table(&report->page, operation, false);
    if (is_race && is_first)
        add_paragraph(&report->page, TONE_FAINT, "%s", advice_table_note(pool, operation));
    add_chart(report, charts->winners);
}

static void add_details(struct report *report, const struct operation_finding *operation,
                        const struct operation_charts *charts)
{
    struct pool *const pool = report->pool;
    const size_t count = operation->record->workload_count;
    add_tests_table(&report->page, operation);
    for (size_t w = 0; w < count; w++) {
        const struct workload_finding *const workload = &operation->workloads[w];
        if (workload->record->is_test)
            continue;
        document_add(&report->page, BLOCK_FOLD,
                     with_summary(pool, pool_format(pool, "Workload %s", workload->record->name),
                                  workload->record->summary));
        add_paragraph(&report->page, TONE_PLAIN, "%s", leads_in_words(pool, workload));
        add_chart(report, charts->workloads[w].sketch);
        add_chart(report, charts->workloads[w].time);
        add_chart(report, charts->workloads[w].cost);
        document_add(&report->page, BLOCK_FOLD_END, "");
    }
    document_add(&report->page, BLOCK_FOLD, "Times, speed-ups and memory at one size");
    add_overview(&report->page, operation);
    add_chart(report, charts->speedups);
    add_chart(report, charts->memory);
    document_add(&report->page, BLOCK_FOLD_END, "");
    if (report->findings->results->operation_count > 1 || count > MAX_WORKLOADS_WITH_GROWTH)
        return;
    document_add(&report->page, BLOCK_FOLD, "Growth, as claimed and as counted");
    add_paragraph(&report->page, TONE_PLAIN, "%s", growth_note(report->findings));
    add_growth_table(&report->page, operation);
    document_add(&report->page, BLOCK_FOLD_END, "");
}

/* Where there are several operations, the first screen gives the advice for each. */
static void add_opening(struct report *report)
{
    const struct findings *const findings = report->findings;
    const size_t count = findings->results->operation_count;
    document_add(&report->page, BLOCK_TITLE, "walkbench results");
    add_failures(&report->page, findings);
    add_changes(&report->page, findings);
    add_limits(&report->page, findings);
    if (count == 1 || findings->has_other_builds)
        return;
    struct text line = {.pool = report->pool};
    for (size_t o = 0; o < count; o++) {
        const struct operation_finding *const operation = &findings->operations[o];
        if (has_advice(operation))
            text_add(&line, "%s %s for %s", line.length ? ";" : "In short: use",
                     choice_in_words(report->pool, operation), operation->record->name);
    }
    if (line.length)
        add_paragraph(&report->page, TONE_PLAIN, "%s.", line.at);
}

static bool write_report(struct report *report, const char *folder)
{
    struct pool *const pool = report->pool;
    document_add(&report->page, BLOCK_HEADING, "How sure this is");
    add_caveats(&report->page, report->findings, true);
    add_paragraph(&report->page, TONE_PLAIN,
                  "A strategy is \"skipped\" where it would take too long, and \"declined\" "
                  "where the input is too large for it.%s For every size, run \"walkbench "
                  "compare --all\" on this folder.",
                  yardstick_note(report->findings));
    add_appendix(&report->page, report->findings);

    struct text markdown = {.pool = pool};
    render_markdown(&markdown, &report->page);
    if (!replace_file(pool_format(pool, "%s/README.md", folder), markdown.at, markdown.length,
                      report->error))
        return false;

    struct text html = {.pool = pool};
    render_html(&html, &report->page);
    return replace_file(pool_format(pool, "%s/report.html", folder), html.at, html.length,
                        report->error);
}

static const char *charts_path(struct pool *pool, const char *folder,
                               const struct question *question)
{
    if (!is_partial(question))
        return pool_format(pool, "%s/charts", folder);
    struct text name = {.pool = pool};
    text_add(&name, "only");
    for (size_t i = 0; i < question->strategies.count; i++)
        text_add(&name, "-%s", question->strategies.at[i]);
    for (size_t i = 0; i < question->workloads.count; i++)
        text_add(&name, "-%s", question->workloads.at[i]);
    return pool_format(pool, "%s/charts/%s", folder, plain_file_name(pool, name.at));
}

bool publish(struct pool *pool, const struct results *results, const struct question *question,
             const char *folder, const char *format, const char **charts, struct error *error)
{
    struct report report = {.pool = pool,
                            .findings = findings_of(pool, results, question),
                            .page.pool = pool,
                            .error = error};
    *charts = charts_path(pool, folder, question);
    report.failed = !chart_folder_open(&report.charts, pool, *charts, format, error);
    add_opening(&report);
    for (size_t o = 0; o < results->operation_count; o++) {
        const struct operation_finding *const operation = &report.findings->operations[o];
        struct operation_charts drawn = charts_of(pool, report.findings, o);
        if (!drawn.workloads)
            continue;
        if (is_partial(question))
            drawn.headline = drawn.example = (struct chart){0};
        add_answer(&report, operation, &drawn);
        add_details(&report, operation, &drawn);
    }
    if (report.failed)
        return false;
    if (is_partial(question))
        return true;
    return write_report(&report, folder);
}
