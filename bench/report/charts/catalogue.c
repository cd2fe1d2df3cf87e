#include "report/charts/catalogue.h"

#include <string.h>

#include "analysis/advice.h"
#include "report/answer.h"
#include "report/charts/chart_folder.h"
#include "report/phrases.h"
#include "support/paths.h"

/* The problem's own few, and the one to use. */
static struct names headline_strategies(struct pool *pool,
                                        const struct operation_finding *operation)
{
    const struct operation_record *const record = operation->record;
    struct names names = {0};
    for (size_t i = 0; i < record->headline_count; i++)
        APPEND(pool, names.at, names.count, record->headline[i]);
    if (has_advice(operation))
        APPEND(pool, names.at, names.count, record->strategies[operation->advice.best].name);
    return names;
}

static struct chart chart_headline(struct pool *pool, const struct findings *findings, size_t index)
{
    const struct operation_record *const record = findings->operations[index].record;
    if (record->headline_workload == NO_INDEX)
        return (struct chart){0};
    struct question question = findings->question;
    if (question.strategies.count == 0)
        question.strategies = headline_strategies(pool, &findings->operations[index]);
    const struct operation_finding *const operation =
        &findings_of(pool, findings->results, &question)->operations[index];
    const struct workload_finding *const workload =
        &operation->workloads[record->headline_workload];
    const char *const finding =
        operation->advice.pair.is_headline ? pair_in_short(pool, operation) : NULL;
    struct chart chart = chart_lines(
        pool, workload, LINES_HEADLINE,
        finding ? pool_format(pool, "%s: %s", show_workload(pool, workload), finding) : NULL);
    chart.name = pool_format(pool, "headline-%s", record->name);
    return chart;
}

struct operation_charts charts_of(struct pool *pool, const struct findings *findings, size_t index)
{
    const struct operation_finding *const operation = &findings->operations[index];
    const struct operation_record *const record = operation->record;
    if (record->workload_count == 0)
        return (struct operation_charts){0};
    struct operation_charts charts = {
        .headline = chart_headline(pool, findings, index),
        .winners = chart_winners(pool, operation),
        .speedups = chart_speedups(pool, operation),
        .memory = chart_memory(pool, operation),
        .builds = chart_builds(pool, operation),
        .workloads = pool_array(pool, record->workload_count, sizeof *charts.workloads)};
    if (record->example.caption)
        charts.example =
            chart_drawing(pool, pool_format(pool, "%s-example", record->name), &record->example);
    for (size_t w = 0; w < record->workload_count; w++) {
        const struct workload_finding *const workload = &operation->workloads[w];
        if (workload->record->sketch.count > 0)
            charts.workloads[w].sketch = chart_sketch(pool, workload);
        charts.workloads[w].time = chart_lines(pool, workload, LINES_TIME, NULL);
        charts.workloads[w].cost = chart_lines(pool, workload, LINES_COST, NULL);
    }
    return charts;
}

struct search {
    struct pool *pool;
    const char *wanted;
    struct chart found;
    struct names names;
};

static void consider(struct search *search, struct chart chart)
{
    if (!chart.name)
        return;
    const char *const name = plain_file_name(search->pool, chart.name);
    if (chart.script)
        APPEND(search->pool, search->names.at, search->names.count, name);
    if (!search->found.name && same(name, search->wanted))
        search->found = chart;
}

bool find_chart(struct pool *pool, const struct findings *findings, const char *name,
                struct chart *chart, struct error *error)
{
    struct search search = {.pool = pool,
                            .wanted = pool_format(pool, "%.*s", (int)strcspn(name, "."),
                                                  name)}; /* a file's name will do */
    for (size_t o = 0; o < findings->results->operation_count; o++) {
        const struct operation_charts charts = charts_of(pool, findings, o);
        const struct chart main_ones[] = {charts.headline, charts.example, charts.winners,
                                          charts.speedups, charts.memory,  charts.builds};
        for (size_t i = 0; i < COUNT_OF(main_ones); i++)
            consider(&search, main_ones[i]);
        for (size_t w = 0; charts.workloads && w < findings->operations[o].record->workload_count;
             w++) {
            consider(&search, charts.workloads[w].time);
            consider(&search, charts.workloads[w].cost);
            consider(&search, charts.workloads[w].sketch);
        }
    }
    *chart = search.found;
    if (!chart->name)
        return fail_unknown(error,
                            is_partial(&findings->question)
                                ? "chart of those strategies and workloads"
                                : "chart of this run",
                            name, search.names);
    if (!chart->script)
        return FAIL(error, EXIT_USAGE, "there is no chart %s: %s", name, chart->absence);
    return true;
}
