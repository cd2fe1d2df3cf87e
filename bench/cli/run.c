#include "analysis/gate.h"
#include "cli/against.h"
#include "cli/programs.h"
#include "cli/resume.h"
#include "cli/selection.h"
#include "cli/terminal.h"
#include "execute/function_runner.h"
#include "plan/describe.h"
#include "report/publish.h"
#include "report/views.h"
#include "results/folder.h"
#include "schedule/rounds.h"
#include "support/interrupt.h"

static const double DEFAULT_BUDGET = 55, OWN_PROBLEM_BUDGET = 14, FULL_BUDGET = 870,
                    LONGEST_BUDGET = 1e6;

struct recording {
    const char *folder;
    struct names typed; /* the arguments, with their files' own paths */
    struct plan plan;
    struct program place; /* where programs run */
    struct results results;
    struct samples_file samples;
    struct progress_bar bar;
};

static const uint64_t *full_sizes(const struct operation *operation, const struct axis *axis)
{
    (void)operation;
    return axis->full_sizes;
}

static bool select_racers(const struct arguments *arguments, struct recording *recording,
                          struct error *error)
{
    const bool full = option_value(arguments, "full");
    if (option_value(arguments, "program"))
        return plan_programs(arguments, &recording->plan, &recording->place, error);
    if (!expect_no_program_options(arguments, error))
        return false;
    return select_plan(arguments, full ? full_sizes : default_sizes, &recording->plan, error);
}

static bool make_plan(const struct arguments *arguments, struct recording *recording,
                      struct error *error)
{
    struct plan *const plan = &recording->plan;
    const bool full = option_value(arguments, "full"), sized = option_value(arguments, "size");
    if (full && sized)
        return FAIL(error, EXIT_USAGE, "--full and --size both choose the sizes; give one of them");
    if (!select_racers(arguments, recording, error))
        return false;
    uint64_t rounds = 0;
    if (!option_whole(arguments, "rounds", 1, MAX_ROUNDS, &rounds, error))
        return false;
    plan->rounds = (uint32_t)rounds;
    double percent = -1;
    if (!option_real(arguments, "fail-slower", 0, MAX_PERCENT, &percent, error))
        return false;
    plan->margin = percent / 100;
    if (!add_other_builds(arguments, plan, error))
        return false;
    plan->refine =
        !option_value(arguments, "no-refine") && !plan->has_programs && !plan->has_other_builds;
    if (full)
        plan->budget = FULL_BUDGET;
    else if (!sized)
        plan->budget = is_own(plan->operations->operation)
                           ? OWN_PROBLEM_BUDGET * (double)plan->operation_count
                           : DEFAULT_BUDGET;
    return option_real(arguments, "budget", 0, LONGEST_BUDGET, &plan->budget, error);
}

static bool start(const struct arguments *arguments, struct recording *recording,
                  struct error *error)
{
    recording->folder = option_value(arguments, "out");
    if (recording->folder && !*recording->folder)
        return FAIL(error, EXIT_USAGE, "--out needs the name of a folder");
    if (!make_plan(arguments, recording, error))
        return false;
    json_t *const description = describe_run(&recording->plan, repeating_words(arguments, false));
    recording->typed = repeating_words(arguments, true);
    if (!results_describe(&recording->results, description, error))
        return false;
    if (!recording->folder && !folder_make_dated(arguments->pool, &recording->folder, error))
        return false;
    return samples_file_create(&recording->samples, recording->folder, &recording->results, error);
}

static bool resume(const struct arguments *arguments, struct recording *recording,
                   struct error *error)
{
    struct arguments recorded;
    recording->folder = option_value(arguments, "resume");
    if (!samples_file_lock(&recording->samples, arguments->pool, recording->folder, error))
        return false;
    if (!folder_read(recording->folder, &recording->results, error))
        return false;
    if (!resume_arguments(arguments, &recording->results, &recorded, error))
        return false;
    if (!make_plan(&recorded, recording, error))
        return false;
    json_t *const now = describe_run(&recording->plan, repeating_words(&recorded, false));
    recording->typed = repeating_words(&recorded, true);
    const bool matches = resume_matches(&recording->results, now, recording->folder, error);
    json_decref(now);
    if (!matches)
        return false;
    return samples_file_continue(&recording->samples, &recording->results, error);
}

static bool write_row(void *recording, const struct results *results, const struct row *row,
                      struct error *error)
{
    return samples_file_append(&((struct recording *)recording)->samples, results, row, error);
}

static void show_progress(void *recording, const struct case_spec *spec, uint32_t round,
                          double fraction, double seconds_left)
{
    progress_draw(&((struct recording *)recording)->bar, spec, round, fraction, seconds_left);
}

static bool measure(struct recording *recording, struct error *error)
{
    struct processes processes;
    const struct sampler sampler = process_sampler(&processes);
    const struct observer observer = {
        .row = write_row, .progress = show_progress, .state = recording};
    note("measuring into %s", recording->folder);
    const bool done = rounds_run(&recording->plan, &sampler, &observer, &recording->results, error);
    progress_erase(&recording->bar);
    return done;
}

static bool has_samples(const struct findings *findings)
{
    for (size_t o = 0; o < findings->results->operation_count; o++) {
        for (size_t s = 0; s < findings->operations[o].record->workload_count; s++) {
            if (findings->operations[o].workloads[s].focus)
                return true;
        }
    }
    return false;
}

/* The charts come before the text, so that a reader who closes the pipe early still gets them. */
static bool measure_and_report(struct pool *pool, struct recording *recording, struct error *error)
{
    const char *const folder = shell_word(pool, recording->folder);
    const bool measured = measure(recording, error);
    if (!measured && error->status != EXIT_INTERRUPTED)
        return false;
    const struct question question = {.min_effect = DEFAULT_MIN_EFFECT, .is_for_people = true};
    const char *charts = NULL;
    const bool drawn = measured && publish(pool, &recording->results, &question, recording->folder,
                                           "svg", &charts, error);
    if (!samples_file_close(&recording->samples, error))
        return false;
    /* The folder may be shared, but a command on this terminal must find the files. */
    if (json_object_set_new(recording->results.description, "arguments",
                            run_json_words(recording->typed)) != 0)
        (void)must(NULL);
    const struct findings *const findings = findings_of(pool, &recording->results, &question);
    struct document document = {.pool = pool};
    add_times_view(&document, findings, false);
    if (!print_document(&document, error))
        return false;
    if (!drawn)
        return FAIL(error, error->status,
                    "%s\nThe samples are kept; \"walkbench %s %s\" goes on from here.",
                    error->message, measured ? "plot" : "run --resume", folder);
    note("the results are in %s; open report.html or README.md there", recording->folder);
    if (findings->failed_cells)
        return FAIL(error, EXIT_FAILED,
                    "a strategy was wrong, crashed or hung in %zu measurement%s",
                    findings->failed_cells, plural(findings->failed_cells));
    if (findings->cells_without_input)
        return FAIL(error, EXIT_FAILED, "a generator failed, so some cases have no input");
    if (!has_samples(findings))
        return FAIL(
            error, EXIT_FAILED,
            "everything was skipped or declined; try smaller sizes, or a longer --max-call");
    if (recording->plan.margin < 0)
        return true;
    if (!gate_passes(pool, findings, recording->plan.margin, error))
        return false;
    note("gate passed");
    return true;
}

static bool run(const struct arguments *arguments, struct error *error)
{
    struct recording recording = {.samples.descriptor = -1};
    interrupt_defers();
    bool done = option_value(arguments, "resume") ? resume(arguments, &recording, error)
                                                  : start(arguments, &recording, error);
    if (done)
        done = measure_and_report(arguments->pool, &recording, error);
    (void)samples_file_close(&recording.samples,
                             &(struct error){0}); /* still open only after a failure */
    results_free(&recording.results);
    return done;
}

const struct command run_command = {
    .name = "run",
    .usage = "[OPERATION...] [OPTION...]",
    .summary = "Check and time strategies, print the comparison and draw the charts.",
    .example = "mower --strategy pairwise,hash --workload turns --size 16..4096",
    .options =
        (const struct option_spec[]){
            SELECTION_OPTIONS,
            {"full", NULL, "more and larger sizes: about 15 minutes instead of one"},
            {"rounds", "N",
             "time everything exactly this many times (default: 8 to 80, as needed)"},
            {"out", "DIR", "the results folder (default: a dated one under results/)"},
            {"resume", "DIR", "take the samples that an interrupted run lacks"},
            {"max-call", "SECONDS", "skip a call that is forecast to take longer (default 2)"},
            {"budget", "SECONDS",
             "finish in about this time, skipping the slowest calls; 0: no limit"},
            {"timeout", "SECONDS",
             "a call has hung after ten times its forecast, plus this (default 10)"},
            {"no-refine", NULL, "add no sizes around crossovers"},
            PROGRAM_OPTIONS,
            AGAINST_OPTIONS,
            {"fail-slower", "PERCENT",
             "exit 1 if a strategy is clearly this much slower than its other build, or the "
             "baseline"},
            CONTEXT_OPTIONS,
            {0},
        },
    .repeatable = (const char *const[]){REPEATABLE_SELECTION_OPTIONS, "program", "name", "against",
                                        "against-cc", NULL},
    .max_words = SIZE_MAX,
    .takes_variants = true,
    .run = run,
};
