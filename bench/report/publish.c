#include "report/publish.h"

#include "report/appendix.h"
#include "report/charts/chart_folder.h"
#include "report/tables.h"
#include "support/files.h"

struct report {
    struct pool *pool;
    const struct report_options *options;
    const struct findings *findings;
    struct chart_folder charts;
    struct document document;
    bool is_partial;
    bool failed; /* after a failure, nothing more is drawn */
    struct error *error;
};

static void add_chart(struct report *report, struct chart chart)
{
    if (!chart.script) {
        const char *const reason =
            pool_format(report->pool, "No chart of \"%s\": %s.", chart.title, chart.absence);
        document_add(&report->document, BLOCK_PARAGRAPH, reason)->tone = TONE_FAINT;
        if (report->is_partial)
            note("%s", reason);
        return;
    }
    if (report->failed)
        return;
    struct picture picture;
    if (!chart_folder_draw(&report->charts, &chart, &picture, report->error)) {
        report->failed = true;
        return;
    }
    struct block *const figure = document_add(&report->document, BLOCK_FIGURE, chart.title);
    figure->path = pool_format(report->pool, "charts/%s", picture.file);
    figure->svg = picture.content.at;
}

static void add_headlines(struct report *report)
{
    const struct results *const results = report->findings->results;
    for (size_t o = 0; o < results->operation_count; o++) {
        const struct operation_record *const record = &results->operations[o];
        if (record->headline_workload == NO_INDEX)
            continue;
        const struct question question = {.min_effect = DEFAULT_MIN_EFFECT,
                                          .only = record->headline,
                                          .only_count = record->headline_count};
        const struct findings *const findings = findings_of(report->pool, results, &question);
        struct chart chart = chart_lines(
            report->pool, &findings->operations[o].workloads[record->headline_workload], false);
        chart.name = pool_format(report->pool, "headline-%s", record->name);
        add_chart(report, chart);
    }
}

static struct chart_subject subject_of(const struct report *report,
                                       const struct operation_finding *operation)
{
    struct chart_subject subject = {.operation = operation};
    if (!operation->chosen[operation->baseline])
        return subject;
    for (size_t w = 0; w < operation->record->workload_count; w++) {
        bool chosen = report->options->workload_count == 0;
        for (size_t i = 0; i < report->options->workload_count; i++)
            chosen |= same(report->options->workloads[i], operation->record->workloads[w].name);
        if (chosen)
            APPEND(report->pool, subject.workloads, subject.count, &operation->workloads[w]);
    }
    return subject;
}

static void add_strategies_table(struct document *document,
                                 const struct operation_record *operation)
{
    for (size_t i = 0; i < operation->strategy_count; i++) {
        const struct strategy_record *const strategy = &operation->strategies[i];
        const char *const idea = pool_format(
            document->pool, "%s%s", strategy->yardstick ? "a yardstick: " : "", strategy->summary);
        const struct table_row row = {{
            left_column("strategy", TONE_PLAIN, strategy->name),
            left_column("idea", TONE_PLAIN, idea),
        }};
        if (i == 0)
            document_headings(document, row);
        document_row(document, row);
    }
}

static void add_operation(struct report *report, struct chart_subject subject)
{
    struct pool *const pool = report->pool;
    const struct operation_record *const record = subject.operation->record;
    document_add(&report->document, BLOCK_HEADING,
                 with_summary(pool, record->name, record->summary));
    add_strategies_table(&report->document, record);
    add_chart(report, chart_winners(pool, subject));
    add_chart(report, chart_speedups(pool, subject));
    add_chart(report, chart_memory(pool, subject));
    for (size_t i = 0; i < subject.count; i++) {
        const struct workload_finding *const workload = subject.workloads[i];
        document_add(&report->document, BLOCK_SUBHEADING,
                     with_summary(pool, show_workload(pool, workload), workload->record->summary));
        if (workload->record->sketch_count)
            add_chart(report, chart_sketch(pool, workload));
        add_chart(report, chart_lines(pool, workload, false));
        add_chart(report, chart_lines(pool, workload, true));
    }
}

static void add_tables(struct document *document, const struct findings *findings)
{
    const size_t count = findings->results->operation_count;
    document_add(document, BLOCK_HEADING, "Tables");
    document_add(document, BLOCK_PARAGRAPH,
                 pool_format(document->pool,
                             "A cell is skipped if it would take too long, and declined if it is "
                             "too large for the strategy.%s",
                             yardstick_note(findings->results)));
    for (size_t o = 0; o < count; o++)
        add_overview(document, &findings->operations[o]);
    document_add(document, BLOCK_SUBHEADING, "Crossovers");
    add_crossovers_table(document, findings);
    document_add(document, BLOCK_SUBHEADING, "Growth");
    document_add(document, BLOCK_PARAGRAPH, growth_note(findings));
    for (size_t o = 0; o < count; o++) {
        document_add(document, BLOCK_FOLD, findings->operations[o].record->name);
        add_growth_table(document, &findings->operations[o]);
    }
    document_add(document, BLOCK_SUBHEADING, "Every size");
    for (size_t o = 0; o < count; o++) {
        for (size_t w = 0; w < findings->operations[o].record->workload_count; w++) {
            document_add(document, BLOCK_FOLD,
                         show_workload(document->pool, &findings->operations[o].workloads[w]));
            add_times_table(document, &findings->operations[o].workloads[w], NULL);
        }
    }
}

static bool write_report(struct report *report, const char *folder)
{
    struct pool *const pool = report->pool;
    add_tables(&report->document, report->findings);
    add_appendix(&report->document, report->findings);

    struct text markdown = {.pool = pool};
    render_markdown(&markdown, &report->document);
    if (!replace_file(pool_format(pool, "%s/README.md", folder), markdown.at, markdown.length,
                      report->error))
        return false;

    struct text html = {.pool = pool};
    render_html(&html, &report->document);
    return replace_file(pool_format(pool, "%s/report.html", folder), html.at, html.length,
                        report->error);
}

static bool is_partial(const struct report_options *options)
{
    return options->strategy_count || options->workload_count;
}

static const char *charts_path(struct pool *pool, const char *folder,
                               const struct report_options *options)
{
    if (!is_partial(options))
        return pool_format(pool, "%s/charts", folder);
    struct text name = {.pool = pool};
    text_add(&name, "only");
    for (size_t i = 0; i < options->strategy_count; i++)
        text_add(&name, "-%s", options->strategies[i]);
    for (size_t i = 0; i < options->workload_count; i++)
        text_add(&name, "-%s", options->workloads[i]);
    return pool_format(pool, "%s/charts/%s", folder, plain_file_name(pool, name.at));
}

bool publish(struct pool *pool, const struct results *results, const char *folder,
             struct report_options *options, struct error *error)
{
    const struct question question = {.min_effect = DEFAULT_MIN_EFFECT,
                                      .only = options->strategies,
                                      .only_count = options->strategy_count};
    struct report report = {.pool = pool,
                            .options = options,
                            .findings = findings_of(pool, results, &question),
                            .document.pool = pool,
                            .is_partial = is_partial(options),
                            .error = error};
    size_t chosen = 0;
    for (size_t o = 0; o < results->operation_count; o++)
        chosen += subject_of(&report, &report.findings->operations[o]).count;
    if (!chosen)
        return FAIL(error, EXIT_USAGE, "none of those strategies ran on any of those workloads");
    options->charts = charts_path(pool, folder, options);
    report.failed =
        !chart_folder_open(&report.charts, pool, options->charts, options->format, error);
    if (!report.is_partial) {
        document_add(&report.document, BLOCK_TITLE, "walkbench results");
        add_headlines(&report);
        document_add(&report.document, BLOCK_HEADING, "Findings");
        add_verdicts(&report.document, report.findings);
        add_caveats(&report.document, report.findings);
    }
    for (size_t o = 0; o < results->operation_count; o++) {
        const struct chart_subject subject = subject_of(&report, &report.findings->operations[o]);
        if (subject.count)
            add_operation(&report, subject);
    }
    chart_folder_close(&report.charts);
    if (report.failed)
        return false;
    if (report.is_partial)
        return true;
    return write_report(&report, folder);
}
