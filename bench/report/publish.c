#include "report/publish.h"

#include "report/appendix.h"
#include "report/charts/chart_folder.h"
#include "report/tables.h"
#include "support/files.h"

struct press {
    struct pool *pool;
    const struct edition *edition;
    const struct findings *findings;
    struct gallery gallery;
    struct document document;
    bool is_partial, failed; /* after a failure, nothing more is drawn */
    struct error *error;
};

static void add_chart(struct press *press, struct chart chart)
{
    struct picture picture;
    if (!chart.script) {
        const char *const excuse =
            pool_format(press->pool, "No chart of \"%s\": %s.", chart.title, chart.absence);
        document_add(&press->document, BLOCK_PARAGRAPH, excuse)->tone = TONE_FAINT;
        if (press->is_partial)
            note("%s", excuse);
        return;
    }
    press->failed = press->failed || !gallery_draw(&press->gallery, &chart, &picture, press->error);
    if (!press->failed) {
        struct block *const figure = document_add(&press->document, BLOCK_FIGURE, chart.title);
        figure->path = pool_format(press->pool, "charts/%s", picture.file);
        figure->svg = picture.content.at;
    }
}

static void add_headlines(struct press *press)
{
    const struct results *const results = press->findings->results;
    for (size_t o = 0; o < results->operation_count; o++) {
        const struct operation_record *const record = &results->operations[o];
        if (record->headline_series == NOBODY)
            continue;
        const struct question question = {.min_effect = USUAL_MIN_EFFECT,
                                          .only = record->headline,
                                          .only_count = record->headline_count};
        struct chart chart = chart_lines(press->pool,
                                         &findings_of(press->pool, results, &question)
                                              ->operations[o]
                                              .series[record->headline_series],
                                         false);
        chart.name = pool_format(press->pool, "headline-%s", record->name);
        add_chart(press, chart);
    }
}

static struct lineup lineup_of(const struct press *press, const struct operation_finding *operation)
{
    struct lineup lineup = {.operation = operation};
    for (size_t s = 0;
         operation->chosen[operation->baseline] && s < operation->record->series_count; s++) {
        bool chosen = press->edition->workload_count == 0;
        for (size_t i = 0; i < press->edition->workload_count; i++)
            chosen |= same(press->edition->workloads[i], operation->record->series[s].name);
        if (chosen)
            APPEND(press->pool, lineup.series, lineup.count, &operation->series[s]);
    }
    return lineup;
}

static void add_operation(struct press *press, struct lineup lineup)
{
    struct pool *const pool = press->pool;
    const struct operation_record *const record = lineup.operation->record;
    document_add(&press->document, BLOCK_HEADING,
                 pool_format(pool, "%s: %s", record->name, record->summary));
    document_table(&press->document, "ll", "strategy|idea");
    for (const struct strategy_record *strategy = record->strategies;
         strategy < record->strategies + record->strategy_count; strategy++) {
        document_entry(&press->document, TONE_PLAIN, strategy->name);
        document_entry(&press->document, TONE_PLAIN,
                       pool_format(pool, "%s%s", strategy->yardstick ? "a yardstick: " : "",
                                   strategy->summary));
    }
    add_chart(press, chart_winners(pool, lineup));
    add_chart(press, chart_speedups(pool, lineup));
    add_chart(press, chart_memory(pool, lineup));
    for (size_t i = 0; i < lineup.count; i++) {
        const struct series_finding *const series = lineup.series[i];
        document_add(
            &press->document, BLOCK_SUBHEADING,
            pool_format(pool, "%s: %s", show_series(pool, series), series->series->summary));
        if (series->series->sketch_count)
            add_chart(press, chart_sketch(pool, series));
        add_chart(press, chart_lines(pool, series, false));
        add_chart(press, chart_lines(pool, series, true));
    }
}

static void add_tables(struct document *document, const struct findings *findings)
{
    const size_t count = findings->results->operation_count;
    document_add(document, BLOCK_HEADING, "Tables");
    document_add(
        document, BLOCK_PARAGRAPH,
        "Yardsticks are in brackets; they are timed for scale, and never win. A cell is skipped if "
        "it would take too long, and declined if it is too large for the strategy.");
    for (size_t o = 0; o < count; o++)
        add_overview(document, &findings->operations[o]);
    document_add(document, BLOCK_SUBHEADING, "Crossovers");
    add_crossovers_table(document, findings);
    document_add(document, BLOCK_SUBHEADING, "Growth");
    document_add(document, BLOCK_PARAGRAPH, GROWTH_NOTE);
    for (size_t o = 0; o < count; o++) {
        document_add(document, BLOCK_FOLD, findings->operations[o].record->name);
        add_growth_table(document, &findings->operations[o]);
    }
    document_add(document, BLOCK_SUBHEADING, "Every size");
    for (size_t o = 0; o < count; o++) {
        for (size_t s = 0; s < findings->operations[o].record->series_count; s++) {
            document_add(document, BLOCK_FOLD,
                         show_series(document->pool, &findings->operations[o].series[s]));
            add_times_table(document, &findings->operations[o].series[s], NULL);
        }
    }
}

static bool write_report(struct press *press, const char *folder)
{
    struct text markdown = {.pool = press->pool}, html = markdown;
    add_tables(&press->document, press->findings);
    add_appendix(&press->document, press->findings);
    render_markdown(&markdown, &press->document);
    render_html(&html, &press->document);
    return replace_file(pool_format(press->pool, "%s/README.md", folder), markdown.at,
                        markdown.length, press->error) &&
           replace_file(pool_format(press->pool, "%s/report.html", folder), html.at, html.length,
                        press->error);
}

static const char *charts_folder(struct pool *pool, const char *folder,
                                 const struct edition *edition)
{
    struct text name = {.pool = pool};
    for (size_t i = 0; i < edition->strategy_count + edition->workload_count; i++)
        text_add(&name, "%s-%s", i ? "" : "only",
                 i < edition->strategy_count ? edition->strategies[i]
                                             : edition->workloads[i - edition->strategy_count]);
    return pool_format(pool, "%s/charts%s%s", folder, name.length ? "/" : "",
                       plain_file_name(pool, text_string(&name)));
}

bool publish(struct pool *pool, const struct results *results, const char *folder,
             struct edition *edition, struct error *error)
{
    const struct question question = {.min_effect = USUAL_MIN_EFFECT,
                                      .only = edition->strategies,
                                      .only_count = edition->strategy_count};
    struct press press = {.pool = pool,
                          .edition = edition,
                          .findings = findings_of(pool, results, &question),
                          .document.pool = pool,
                          .is_partial = edition->strategy_count || edition->workload_count,
                          .error = error};
    size_t chosen = 0;
    for (size_t o = 0; o < results->operation_count; o++)
        chosen += lineup_of(&press, &press.findings->operations[o]).count;
    if (!chosen)
        return FAIL(error, EXIT_USAGE, "none of those strategies ran on any of those workloads");
    edition->charts = charts_folder(pool, folder, edition);
    press.failed = !gallery_open(&press.gallery, pool, edition->charts, edition->format, error);
    if (!press.is_partial) {
        document_add(&press.document, BLOCK_TITLE, "walkbench results");
        add_headlines(&press);
        document_add(&press.document, BLOCK_PARAGRAPH,
                     "Each size is timed at its own moment, so a kink that all lines of a chart "
                     "share is the machine changing pace.")
            ->tone = TONE_FAINT;
        document_add(&press.document, BLOCK_HEADING, "Findings");
        add_verdicts(&press.document, press.findings);
        add_caveats(&press.document, press.findings);
    }
    for (size_t o = 0; o < results->operation_count; o++) {
        const struct lineup lineup = lineup_of(&press, &press.findings->operations[o]);
        if (lineup.count)
            add_operation(&press, lineup);
    }
    gallery_close(&press.gallery);
    return !press.failed && (press.is_partial || write_report(&press, folder));
}
