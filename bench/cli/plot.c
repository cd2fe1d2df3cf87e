#include "cli/reading.h"
#include "report/publish.h"
#include "support/interrupt.h"

static bool expect_workloads(struct pool *pool, const struct results *results, struct names names,
                             struct error *error)
{
    struct names known = {0};
    for (size_t o = 0; o < results->operation_count; o++) {
        for (size_t s = 0; s < results->operations[o].workload_count; s++)
            APPEND(pool, known.at, known.count, results->operations[o].workloads[s].name);
    }
    return expect_known("workload of this run", names, known, error);
}

static bool plot_results(const struct arguments *arguments, const char *format, const char *folder,
                         const struct results *results, struct error *error)
{
    struct pool *const pool = arguments->pool;
    const struct names strategies = option_values(arguments, "strategy", true);
    const struct names workloads = option_values(arguments, "workload", true);
    struct report_options options = {.format = format,
                                     .strategies = strategies.at,
                                     .strategy_count = strategies.count,
                                     .workloads = workloads.at,
                                     .workload_count = workloads.count};
    if (!expect_strategies(pool, results, strategies, error))
        return false;
    if (!expect_workloads(pool, results, workloads, error))
        return false;
    if (!publish(pool, results, folder, &options, error))
        return false;
    note("the charts are in %s", options.charts);
    if (!strategies.count && !workloads.count)
        note("the report is %s/report.html, or README.md beside it", folder);
    return true;
}

static bool plot(const struct arguments *arguments, struct error *error)
{
    static const char *const formats[] = {"svg", "png", "pdf"};
    size_t format = 0;
    if (!option_choice(arguments, "format", formats, COUNT_OF(formats), &format, error))
        return false;
    const char *folder = NULL;
    struct results results;
    interrupt_defers();
    bool done = open_results(arguments, &folder, &results, error);
    if (done)
        done = plot_results(arguments, formats[format], folder, &results, error);
    results_free(&results);
    return done;
}

const struct command plot_command = {
    .name = "plot",
    .usage = "[DIR] [OPTION...]",
    .summary = "Draw the charts and report again, from a results folder (default: the newest).",
    .example = "results/reference --format png --strategy hash,tiles --workload turns",
    .options =
        (const struct option_spec[]){
            {"format", "FORMAT", "svg (default), or png or pdf beside it"},
            {"strategy", "A,B", "only these strategies, in a folder of their own under charts/"},
            {"workload", "A,B", "only these workloads, likewise"},
            {0},
        },
    .repeatable = (const char *const[]){"strategy", "workload", NULL},
    .max_words = 1,
    .run = plot,
};
