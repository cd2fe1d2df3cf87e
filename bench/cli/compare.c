#include "cli/shared.h"
#include "cli/shared_options.h"
#include "report/views.h"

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
        add_times_view(&document, findings, arguments->options.all);
    else if (view == VIEW_GROWTH)
        add_growth_view(&document, findings);
    else if (view == VIEW_HISTORY)
        add_history_view(&document, findings);
    else if (view == VIEW_CAUSES)
        add_causes_view(&document, findings);
    else if (view == VIEW_REACH)
        add_reach_view(&document, findings);
    else
        add_crossovers_view(&document, findings);
    if (format == FORMAT_TABLE)
        return print_document(&document, error);
    render_comment(&out, &document);
    return print_text(&out, error);
}

static bool is_for_people(const struct options *options)
{
    return options->format != FORMAT_CSV && options->format != FORMAT_JSON;
}

static bool compare_results(const struct arguments *arguments, const struct results *results,
                            struct error *error)
{
    const struct options *const options = &arguments->options;
    const struct question question = question_of(arguments, results, is_for_people(options));
    if (!expect_answerable(arguments->pool, results, &question, error))
        return false;
    if (options->view == VIEW_HISTORY && !are_of_kind(results->operations->builds, BUILD_COMMIT))
        return FAIL(error, EXIT_USAGE,
                    "--show history needs a run over a range, as with --against v1.0..HEAD");
    const struct findings *const findings = findings_of(arguments->pool, results, &question);
    if (!print_findings(arguments, findings, (enum view)options->view, (enum format)options->format,
                        error))
        return false;
    if (findings->wrong_cells)
        return FAIL(error, EXIT_FAILED, "a strategy of this run gave wrong answers");
    if (findings->disputed_cells)
        return FAIL(error, EXIT_FAILED, "the strategies of this run disagree");
    if (options->fail_slower < 0)
        return true;
    if (!gate_passes(arguments->pool, findings, options->fail_slower / 100, error))
        return false;
    note("%s", gate_pass_in_words(arguments->pool, findings));
    return true;
}

static bool compare(const struct arguments *arguments, struct error *error)
{
    const struct options *const options = &arguments->options;
    const bool shows_reach =
        options->view == VIEW_REACH || (options->view == VIEW_TIMES && is_for_people(options));
    if (options->time_limit > 0 && !shows_reach)
        return FAIL(error, EXIT_USAGE, "--time-limit goes with --show reach");
    const char *folder = NULL;
    struct results results;
    bool done = open_results(arguments, &folder, &results, error);
    results.typed_folder = options->format == FORMAT_TABLE ? folder : NULL;
    if (done)
        done = compare_results(arguments, &results, error);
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
            {"baseline", "NAME", "the strategy that speed-ups are against (default: the first)",
             INTO(TEXT, baseline)},
            {"show", "WHAT", "times (default), crossovers, growth, reach, causes or history",
             AMONG(view, view_names)},
            {"time-limit", "SECONDS",
             "a strategy's reach is the largest size that it solves in this time (default 1)",
             WITHIN(REAL, time_limit, 1e-9, LONGEST_WAIT)},
            {"strategy", "A,B", "only these strategies", INTO(COMMA_LIST, strategies)},
            {"workload", "A,B", "only these workloads", INTO(COMMA_LIST, workloads)},
            {"size", "SIZES", "only these sizes: a list such as 1000,4000, or all within 100..9999",
             INTO(SIZES, sizes)},
            {"format", "FORMAT", "table (default), csv, json or markdown",
             AMONG(format, format_names)},
            PER_OPTION,
            {"all", NULL, "the times at every size too; csv and json always have them",
             INTO(FLAG, all)},
            {"min-effect", "PERCENT", "the least difference worth a verdict (default 3)",
             WITHIN(REAL, min_effect, 0, MAX_PERCENT)},
            {"fail-slower", "PERCENT",
             "exit 1 if a strategy is clearly this much slower than the baseline",
             WITHIN(REAL, fail_slower, 0, MAX_PERCENT)},
            {0},
        },
    .max_words = 1,
    .run = compare,
};
