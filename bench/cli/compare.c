#include "analysis/gate.h"
#include "cli/reading.h"
#include "cli/terminal.h"
#include "report/columns.h"
#include "report/tables.h"
#include "support/files.h"

enum format { FORMAT_TABLE, FORMAT_CSV, FORMAT_JSON, FORMAT_MARKDOWN };

static const char *const format_names[] = {"table", "csv", "json", "markdown"};

static bool print_findings(const struct arguments *arguments, const struct findings *findings,
                           enum view view, enum format format, struct error *error)
{
    struct text out = {.pool = arguments->pool};
    struct document document = {.pool = arguments->pool};
    if (format == FORMAT_CSV || format == FORMAT_JSON) {
        (format == FORMAT_CSV ? render_csv : render_json)(&out, findings, view);
        if (findings->noise.too_noisy)
            note("warning: the machine was too noisy to trust close verdicts");
        return print_text(&out, error);
    }
    if (view == VIEW_TIMES) {
        add_times_view(&document, findings, option_value(arguments, "all"));
    } else if (view == VIEW_GROWTH) {
        add_growth_view(&document, findings);
    } else {
        add_failures(&document, findings);
        add_crossovers_table(&document, findings);
        add_caveats(&document, findings);
    }
    if (format == FORMAT_TABLE)
        return print_document(&document, error);
    render_markdown(&out, &document);
    return print_text(&out, error);
}

struct comparison {
    size_t view, format;
    double min_effect, margin; /* in percent; no gate if the margin is negative */
};

static bool compare_results(const struct arguments *arguments, struct comparison asked,
                            const struct results *results, struct error *error)
{
    struct pool *const pool = arguments->pool;
    if (!expect_strategies(pool, results, option_values(arguments, "baseline", false), error))
        return false;
    const struct question question = {.baseline = option_value(arguments, "baseline"),
                                      .min_effect = asked.min_effect / 100};
    const struct findings *const findings = findings_of(pool, results, &question);
    if (!print_findings(arguments, findings, (enum view)asked.view, (enum format)asked.format,
                        error))
        return false;
    if (findings->wrong_cells)
        return FAIL(error, EXIT_FAILED, "a strategy of this run gave wrong answers");
    if (asked.margin < 0)
        return true;
    return gate_passes(pool, findings, asked.margin / 100, error);
}

static bool compare(const struct arguments *arguments, struct error *error)
{
    struct comparison asked = {.view = VIEW_TIMES,
                               .format = FORMAT_TABLE,
                               .min_effect = 100 * DEFAULT_MIN_EFFECT,
                               .margin = -1};
    if (!option_choice(arguments, "show", view_names, VIEW_COUNT, &asked.view, error))
        return false;
    if (!option_choice(arguments, "format", format_names, COUNT_OF(format_names), &asked.format,
                       error))
        return false;
    if (!option_real(arguments, "min-effect", 0, MAX_PERCENT, &asked.min_effect, error))
        return false;
    if (!option_real(arguments, "fail-slower", 0, MAX_PERCENT, &asked.margin, error))
        return false;
    const char *folder = NULL;
    struct results results;
    bool done = open_results(arguments, &folder, &results, error);
    if (done)
        done = compare_results(arguments, asked, &results, error);
    results_free(&results);
    return done;
}

const struct command compare_command = {
    .name = "compare",
    .usage = "[DIR] [OPTION...]",
    .summary = "Say who wins where, from a results folder (default: the newest).",
    .example = "results/reference --baseline hash --format csv",
    .options =
        (const struct option_spec[]){
            {"baseline", "NAME", "the strategy that speed-ups are against (default: the first)"},
            {"show", "WHAT", "times (default), crossovers or growth"},
            {"format", "FORMAT", "table (default), csv, json or markdown"},
            {"all", NULL, "every size, not only the judge's limit; csv and json always have them"},
            {"min-effect", "PERCENT", "the least difference worth a verdict (default 3)"},
            {"fail-slower", "PERCENT",
             "exit 1 if a strategy is clearly this much slower than the baseline"},
            {0},
        },
    .max_words = 1,
    .run = compare,
};
