#include "report/charts/catalogue.h"
#include "report/parts.h"
#include "report/phrases.h"
#include "report/views.h"

enum { MAX_WORKLOADS_WITH_GROWTH = 3, MAX_OPERATIONS_IN_FULL = 8 };

struct report {
    struct pool *pool;
    const struct findings *findings;
    struct chart_folder charts;
    struct document page;
    bool failed; /* after a failure, nothing more is drawn */
    struct error *error;
};

static bool is_shown(const struct document *page, const char *svg)
{
    FOR_EACH (const struct block, block, page->blocks, page->count) {
        if (block->svg && same(block->svg, svg))
            return true;
    }
    return false;
}

static void add_chart(struct report *report, enum chart_kind kind,
                      const struct workload_finding *workload)
{
    const struct chart chart = chart_of(report->pool, (struct subject){kind, workload});
    struct picture picture;
    if (!chart.script || report->failed)
        return;
    report->failed = !chart_folder_draw(&report->charts, &chart, &picture, report->error);
    if (report->failed || chart.is_dull || is_shown(&report->page, picture.content.at))
        return;
    struct block *const figure = document_add(&report->page, BLOCK_FIGURE, chart.title);
    figure->path = pool_format(report->pool, "charts/%s", picture.file);
    figure->svg = picture.content.at;
}

static void add_answer(struct report *report, const struct operation_finding *operation)
{
    struct document *const page = &report->page;
    const bool is_race = !report->findings->has_other_builds;
    document_add(page, BLOCK_HEADING, operation->record->name);
    add_paragraph(page, TONE_PLAIN, "%s", statement_of(operation->record));
    if (!is_race) {
        add_chart(report, CHART_BUILDS, operation->workloads);
    } else if (operation->record->score.name) {
        add_chart(report, CHART_FIRST_TRADEOFF, operation->workloads);
        add_tradeoffs(page, operation);
    } else {
        add_comparison(page, operation);
        add_chart(report, CHART_HEADLINE, operation->workloads);
        add_causes(page, &operation->advice.pair, true);
        add_advice(page, operation);
    }
    add_worst_inputs(page, operation);
    const struct workload_finding *const workload = operation->advice.pair.workload;
    if (is_race && workload && *workload->record->summary)
        add_paragraph(page, TONE_FAINT, "A workload is a kind of input. \"%s\": %s.",
                      workload->record->name, workload->record->summary);
}

static void add_details(struct report *report, const struct operation_finding *operation)
{
    struct pool *const pool = report->pool;
    struct document *const page = &report->page;
    const struct operation_record *const record = operation->record;
    document_add(page, BLOCK_HEADING, pool_format(pool, "%s in detail", record->name));
    const bool is_race = !report->findings->has_other_builds;
    if (is_race) {
        add_strategies(page, operation, false);
        add_contrasts(page, operation, SIZE_MAX);
    }
    add_first_calls(page, operation->whole);
    add_history_table(page, operation);
    add_tests_table(page, operation);
    add_chart(report, is_race ? CHART_BUILDS : CHART_HEADLINE, operation->workloads);
    for (enum chart_kind kind = CHART_WINNERS; kind < CHART_TIME; kind++)
        add_chart(report, kind, operation->workloads);
    FOR_EACH (const struct workload_finding, at, operation->workloads, record->workload_count) {
        if (at->record->is_test)
            continue;
        document_add(page, BLOCK_FOLD,
                     with_summary(pool, pool_format(pool, "Workload %s", at->record->name),
                                  at->record->summary));
        add_paragraph(page, TONE_PLAIN, "%s", leads_in_words(pool, at));
        if (is_race && record->workload_count > 1)
            add_tradeoff(page, at);
        for (enum chart_kind kind = CHART_TIME; kind < CHART_KINDS; kind++)
            add_chart(report, kind, at);
        document_add(page, BLOCK_FOLD_END, "");
    }
    if (record->workload_count > MAX_WORKLOADS_WITH_GROWTH || record->times_itself)
        return;
    document_add(page, BLOCK_FOLD, "Growth, as claimed and as measured");
    add_paragraph(page, TONE_PLAIN, "%s", GROWTH_NOTE);
    add_growth_table(page, operation);
    document_add(page, BLOCK_FOLD_END, "");
}

/* Of many that have raced their other builds, only those that have changed get charts. */
static bool is_shown_in_full(const struct findings *findings,
                             const struct operation_finding *operation)
{
    bool is_told = !findings->has_other_builds ||
                   findings->results->operation_count <= MAX_OPERATIONS_IN_FULL ||
                   is_partial(&findings->question);
    FOR_EACH (const struct changed_case, at, findings->changed.at, findings->changed.count)
        is_told |= at->operation == operation;
    return is_told && operation->record->workload_count > 0;
}

static void add_lone_charts(struct report *report, const struct operation_finding *operation)
{
    FOR_EACH (const struct workload_finding, at, operation->workloads,
              operation->record->workload_count)
        add_chart(report, CHART_TIME, at);
}

static void add_for_each_operation(struct report *report, bool is_lone,
                                   void (*add)(struct report *, const struct operation_finding *))
{
    FOR_EACH (const struct operation_finding, at, report->findings->operations,
              report->findings->results->operation_count) {
        if (has_only_times(at) == is_lone && is_shown_in_full(report->findings, at))
            add(report, at);
    }
}

static bool write_report(struct report *report, const char *folder)
{
    struct pool *const pool = report->pool;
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
    document_add(&report.page, BLOCK_TITLE, "walkbench results");
    add_failures(&report.page, report.findings);
    add_changes(&report.page, report.findings);
    add_limits(&report.page, report.findings);
    add_caveats(&report.page, report.findings);
    add_for_each_operation(&report, false, add_answer);
    add_lone_times(&report.page, report.findings);
    add_for_each_operation(&report, true, add_lone_charts);
    add_for_each_operation(&report, false, add_details);
    add_appendix(&report.page, report.findings);
    if (report.failed)
        return false;
    if (is_partial(question))
        return true;
    return write_report(&report, folder);
}
