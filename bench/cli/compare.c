#include "analysis/gate.h"
#include "cli/reading.h"
#include "cli/terminal.h"
#include "report/columns.h"
#include "report/views.h"
#include "support/files.h"

enum format { FORMAT_TABLE, FORMAT_CSV, FORMAT_JSON, FORMAT_MARKDOWN };

static const char *const format_names[] = {"table", "csv", "json", "markdown"};

static bool print_findings(const struct arguments *arguments, const struct findings *findings,
                           enum view view, enum format format, struct error *error)
{
    struct text out = {.pool = arguments->pool};
    struct document document = {.pool = arguments->pool};
    if (!findings->question.is_for_people) {
        (format == FORMAT_CSV ? render_csv : render_json)(&out, findings, view);
        if (findings->noise.too_noisy)
            note("warning: the machine was too noisy to trust close verdicts");
        return print_text(&out, error);
    }
    if (view == VIEW_TIMES)
        add_times_view(&document, findings, option_value(arguments, "all"));
    else if (view == VIEW_GROWTH)
        add_growth_view(&document, findings);
    else if (view == VIEW_REACH)
        add_reach_view(&document, findings);
    else
        add_crossovers_view(&document, findings);
    if (format == FORMAT_TABLE)
        return print_document(&document, error);
    render_markdown(&out, &document);
    return print_text(&out, error);
}

struct comparison {
    size_t view, format;
    double time_limit;
    double min_effect, margin; /* in percent; no gate if the margin is negative */
};

static bool is_for_people(struct comparison asked)
{
    return asked.format != FORMAT_CSV && asked.format != FORMAT_JSON;
}

static bool compare_results(const struct arguments *arguments, struct comparison asked,
                            const struct results *results, struct error *error)
{
    struct pool *const pool = arguments->pool;
    struct question question = {.min_effect = asked.min_effect / 100,
                                .time_limit = asked.time_limit,
                                .is_for_people = is_for_people(asked)};
    if (!select_question(arguments, results, &question, error))
        return false;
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
    if (!option_real(arguments, "time-limit", 1e-9, 1e6, &asked.time_limit, error))
        return false;
    const bool shows_reach =
        asked.view == VIEW_REACH || (asked.view == VIEW_TIMES && is_for_people(asked));
    if (asked.time_limit > 0 && !shows_reach)
        return FAIL(error, EXIT_USAGE, "--time-limit goes with --show reach");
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
    .summary = "Say which strategy to use and who wins where, from a results folder (default: the "
               "newest).",
    .example = "results/reference --baseline hash --format csv",
    .options =
        (const struct option_spec[]){
            {"baseline", "NAME", "the strategy that speed-ups are against (default: the first)"},
            {"show", "WHAT", "times (default), crossovers, growth or reach"},
            {"time-limit", "SECONDS",
             "a strategy's reach is the largest size that it solves in this time (default 1)"},
            {"strategy", "A,B", "only these strategies"},
            {"workload", "A,B", "only these workloads"},
            {"size", "SIZES",
             "only these sizes: a list such as 1000,4000, or all within 100..9999"},
            {"format", "FORMAT", "table (default), csv, json or markdown"},
            {"all", NULL, "the times at every size too; csv and json always have them"},
            {"min-effect", "PERCENT", "the least difference worth a verdict (default 3)"},
            {"fail-slower", "PERCENT",
             "exit 1 if a strategy is clearly this much slower than the baseline"},
            {0},
        },
    .repeatable = (const char *const[]){"strategy", "workload", "size", NULL},
    .max_words = 1,
    .run = compare,
};
