#include "cli/shared.h"
#include "cli/shared_options.h"
#include "diagnose/diagnose.h"
#include "execute/function_runner.h"
#include "execute/suite_runner.h"
#include "history/narrow.h"
#include "report/views.h"
#include "results/folder.h"
#include "schedule/rounds.h"
#include "search/search.h"

struct recording {
    const char *folder;
    struct arguments recorded; /* of a resumed run */
    struct names typed;        /* the arguments, with their files' own paths */
    struct plan plan;
    struct function_runner functions;
    struct program_runner programs;
    struct suite_runner suites;
    struct runner runner; /* one of those three */
    struct results results;
    struct samples_file samples;
    struct progress_bar bar;
    bool has_new_rows;
};

/* A mistyped command is bad usage, and no crash. The shell says so at once, so the wait is short.
 */
static bool expect_to_start(struct program_runner *programs, struct error *error)
{
    const struct problem_plan *const planned = programs->plan->problems;
    const struct judge *const judge = planned->problem->judge;
    const char *const input = judge ? judge->edge_case(programs->plan->pool, 0) : "";
    bool starts = true;
    for (size_t i = 0; starts && i < planned->chosen; i++) {
        if (planned->strategies.at[i].digest)
            continue; /* it has been compiled */
        const struct attempt *const attempt = program_try(programs, planned, i, input, 1);
        if (attempt->cause == CAUSE_CANNOT_START)
            starts = FAIL(error, EXIT_USAGE, "%s", attempt->complaint);
    }
    programs->crash_count = 0;
    programs->runner.end_round(programs);
    return not_interrupted(error) && starts;
}

static void show_progress(void *recording, const struct case_spec *spec, uint32_t round,
                          double fraction, double seconds_left)
{
    struct pool pool = {0};
    const uint32_t left = (uint32_t)fmin(ceil(seconds_left), 1e6);
    progress_draw(&((struct recording *)recording)->bar, fraction,
                  pool_format(&pool, "%u:%02u left  round %u: %s, %s, size %s", left / 60,
                              left % 60, round, spec->planned->problem->name, spec->workload->name,
                              show_count(&pool, spec->size)));
    pool_free(&pool);
}

static bool make_plan(const struct arguments *arguments, struct recording *recording,
                      struct error *error)
{
    const struct options *const options = &arguments->options;
    if (!plan_make(arguments->pool, options, FOR_RUN, &recording->plan, error))
        return false;
    recording->runner = function_runner_open(&recording->functions);
    if (options->suites.count > 0)
        return suite_runner_open(&recording->suites, &recording->plan, &recording->runner, error);
    if (options->programs.count == 0)
        return true;
    if (!program_runner_open(&recording->programs, &recording->plan, options->files, error))
        return false;
    recording->runner = recording->programs.runner;
    return expect_to_start(&recording->programs, error);
}

static bool search(struct recording *recording, struct error *error)
{
    struct worsts worsts = {0};
    if (!find_worst(&recording->plan, &recording->runner, &worsts, error))
        return false;
    recording->plan = plan_with_worsts(recording->plan, worsts);
    return true;
}

static bool choose_commits(const struct arguments *arguments, struct recording *recording,
                           struct error *error)
{
    const struct observer observer = {.progress = show_progress, .state = recording};
    const struct progress progress = {.folder = recording->folder,
                                      .arguments = repeating_words(arguments, false)};
    const bool done = narrow(&recording->plan, &recording->runner, observer, progress, error);
    progress_erase(&recording->bar);
    if (done)
        recording->plan = plan_with_builds(recording->plan, NULL);
    else if (error->status == EXIT_INTERRUPTED)
        error_set(error, EXIT_INTERRUPTED,
                  "interrupted\n\"walkbench run --resume %s\" goes on from here.",
                  shell_word(arguments->pool, recording->folder));
    return done;
}

static bool expect_free(const struct arguments *arguments, const char *folder, struct error *error)
{
    if (!folder_is_free(arguments->pool, folder, error))
        return false;
    if (arguments->options.commits.count == 0 && progress_exists(arguments->pool, folder))
        return FAIL(
            error, EXIT_USAGE,
            "%s has a history.json; choose another folder, or continue its run with --resume",
            folder);
    return true;
}

static bool start(const struct arguments *arguments, struct recording *recording,
                  struct error *error)
{
    const struct options *const options = &arguments->options;
    recording->folder = options->out;
    if (recording->folder && !*recording->folder)
        return FAIL(error, EXIT_USAGE, "--out needs the name of a folder");
    if (options->find_worst && options->worst_from)
        return FAIL(error, EXIT_USAGE,
                    "--find-worst and --worst-from both give the worst inputs; give one of them");
    if (recording->folder && !expect_free(arguments, recording->folder, error))
        return false;
    if (!make_plan(arguments, recording, error))
        return false;
    if (options->find_worst && !search(recording, error))
        return false;
    note_changed_generators(&recording->plan, &recording->runner);
    if (!recording->folder && !folder_make_dated(arguments->pool, &recording->folder, error))
        return false;
    /* Another run may have begun there meanwhile. */
    if (!folder_claim(recording->folder, error) ||
        !expect_free(arguments, recording->folder, error))
        return false;
    if (range_of(options) && !choose_commits(arguments, recording, error))
        return false;
    json_t *const description = describe_run(&recording->plan, repeating_words(arguments, false));
    recording->typed = repeating_words(arguments, true);
    if (!results_describe(&recording->results, description, error))
        return false;
    if (!samples_file_create(&recording->samples, recording->folder, &recording->results, error))
        return false;
    if (!options->find_worst && !options->worst_from)
        return true;
    return worsts_save(arguments->pool, recording->plan.worsts, recording->folder, error);
}

static bool resume(const struct arguments *arguments, struct recording *recording,
                   struct error *error)
{
    recording->folder = arguments->options.resume;
    if (progress_exists(arguments->pool, recording->folder) &&
        !path_exists(pool_format(arguments->pool, "%s/run.json", recording->folder))) {
        struct progress progress;
        if (!progress_load(arguments->pool, recording->folder, &progress, error) ||
            !resume_arguments(arguments, progress.arguments, &recording->recorded, error))
            return false;
        recording->recorded.options.out = recording->folder;
        recording->recorded.options.commits = progress.commits;
        return start(&recording->recorded, recording, error);
    }
    if (!samples_file_lock(&recording->samples, arguments->pool, recording->folder, error))
        return false;
    if (!folder_read(recording->folder, &recording->results, error))
        return false;
    if (!resume_arguments(arguments,
                          recorded_words(arguments->pool, recording->results.description),
                          &recording->recorded, error))
        return false;
    if (recording->recorded.options.find_worst || recording->recorded.options.worst_from)
        recording->recorded.options.worst_from = recording->folder;
    recording->recorded.options.commits = recording->results.operations->builds;
    if (!make_plan(&recording->recorded, recording, error))
        return false;
    json_t *const now =
        describe_run(&recording->plan, repeating_words(&recording->recorded, false));
    recording->typed = repeating_words(&recording->recorded, true);
    const bool matches = resume_matches(&recording->results, now, recording->folder, error);
    json_decref(now);
    if (!matches)
        return false;
    return samples_file_continue(&recording->samples, &recording->results, error);
}

static bool write_row(void *recording, const struct results *results, const struct row *row,
                      struct error *error)
{
    ((struct recording *)recording)->has_new_rows = true;
    return samples_file_append(&((struct recording *)recording)->samples, results, row, error);
}

static bool measure(struct recording *recording, struct error *error)
{

    const struct observer observer = {
        .row = write_row, .progress = show_progress, .state = recording};
    note("measuring into %s", recording->folder);
    recording->programs.kept =
        pool_format(recording->plan.pool, "%s/" KEPT_INPUTS, recording->folder);
    bool done =
        rounds_run(&recording->plan, &recording->runner, &observer, &recording->results, error);
    progress_erase(&recording->bar);
    const bool has_causes =
        json_object_get(recording->results.description, "causes") && !recording->has_new_rows;
    if (done && recording->runner.state == &recording->functions && !has_causes)
        done = diagnose(&recording->plan, &recording->runner, &recording->results, error);
    struct text out = {.pool = recording->plan.pool};
    for (size_t i = 0; i < recording->programs.crash_count; i++) {
        const struct crash *const crash = &recording->programs.crashes[i];
        excerpt_errors(&out,
                       pool_format(out.pool, "%s failed, and its standard error was", crash->who),
                       &crash->errors);
    }
    (void)fputs(text_string(&out), stderr); /* not among the results, which may be shared */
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
    const double percent = recording->plan.options->fail_slower;
    const char *const folder = shell_word(pool, recording->folder);
    const bool measured = measure(recording, error);
    if (!measured && error->status != EXIT_INTERRUPTED)
        return false;
    const struct question question = {.min_effect = DEFAULT_MIN_EFFECT,
                                      .per = (enum per)recording->plan.options->per,
                                      .is_for_people = true};
    const char *charts = NULL;
    const bool drawn = measured && publish(pool, &recording->results, &question, recording->folder,
                                           "svg", &charts, error);
    if (!samples_file_close(&recording->samples, &recording->results, error))
        return false;
    /* The folder may be shared, but a command on this terminal must find the files. */
    json_set(recording->results.description, "arguments", json_words_write(recording->typed));
    recording->results.typed_folder = recording->folder;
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
    if (findings->disputed_cells)
        return FAIL(error, EXIT_FAILED, "the strategies disagree");
    if (findings->cells_without_setup)
        return FAIL(error, EXIT_FAILED,
                    "a generator, reference or checker failed, so some cases have no times");
    if (recording->programs.reference_failure && !recording->recorded.command)
        return FAIL(error, EXIT_FAILED, "%s", recording->programs.reference_failure->complaint);
    if (findings->programs_over_limit)
        return FAIL(error, EXIT_FAILED, "not every program was shown to keep within its limits");
    if (!has_samples(findings))
        return FAIL(
            error, EXIT_FAILED,
            "everything was skipped or declined; try smaller sizes, or a longer --max-call");
    if (percent < 0)
        return true;
    if (!gate_passes(pool, findings, percent / 100, error))
        return false;
    note("%s", gate_pass_in_words(pool, findings));
    return true;
}

static bool run(const struct arguments *arguments, struct error *error)
{
    struct recording recording = {0};
    interrupt_defers();
    bool done = arguments->options.resume ? resume(arguments, &recording, error)
                                          : start(arguments, &recording, error);
    if (done)
        done = measure_and_report(arguments->pool, &recording, error);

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
            CHOOSING_OPTIONS,
            {"full", NULL, "more and larger sizes: about 15 minutes in place of half a minute",
             INTO(FLAG, full)},
            PROBLEM_OPTIONS,
            {"suite", "COMMAND",
             "a Google Benchmark program; give two, the old one first, to compare them",
             INTO(LIST, suites)},
            PROGRAM_OPTIONS,
            {"name", "NAME", "what to call the --program before it", INTO(PROGRAM_NAME, programs)},
            BUILD_OPTIONS,
            {"fail-slower", "PERCENT",
             "exit 1 if a strategy is clearly this much slower than its other build, or than the "
             "first strategy",
             WITHIN(REAL, fail_slower, 0, MAX_PERCENT)},
            {"find-worst", NULL, "search for each strategy's worst input, and race them all on it",
             INTO(FLAG, find_worst), .heading = "The worst input"},
            {"search", "SECONDS", "how long that search may take for each strategy (default 10)",
             WITHIN(REAL, search_seconds, 0.01, LONGEST_WAIT)},
            WORST_FROM_OPTION,
            {"budget", "SECONDS",
             "finish in about this time, skipping the slowest calls; 0: no limit",
             WITHIN(REAL, budget, 0, LONGEST_WAIT), .heading = "How long it takes"},
            {"rounds", "N", "time everything exactly this many times (default: 8 to 80, as needed)",
             WITHIN(WHOLE, rounds, 1, MAX_ROUNDS)},
            {"max-call", "SECONDS",
             "skip a strategy from the size at which a call takes longer (default 2)",
             WITHIN(REAL, max_call, 1e-9, LONGEST_WAIT)},
            {"timeout", "SECONDS", "how long to wait for a call that may have hung (default 10)",
             WITHIN(REAL, timeout, 0.01, LONGEST_WAIT)},
            {"no-refine", NULL, "add no sizes where the lead changes hands", INTO(FLAG, no_refine)},
            {"out", "DIR", "the results folder (default: a dated one under results/)",
             INTO(TEXT, out), .heading = "The results"},
            {"resume", "DIR", "take the samples that an interrupted run lacks", INTO(TEXT, resume)},
            PER_OPTION,
            BUILT_IN_OPTIONS,
            {0},
        },
    .max_words = SIZE_MAX,
    .takes_variants = true,
    .run = run,
};
