#include "cli/check_program.h"

#include <inttypes.h>
#include <string.h>

#include "check/hints.h"
#include "check/problem_check.h"
#include "check/shrink.h"
#include "cli/excerpts.h"
#include "report/charts/chart_folder.h"
#include "support/digest.h"
#include "support/files.h"
#include "support/interrupt.h"
#include "support/unicode.h"
#include "support/units.h"

static const char *replay_command(const struct arguments *arguments,
                                  const struct problem_plan *planned, const char *path)
{
    struct text line = {.pool = arguments->pool};
    struct names choosers = {0};
    names_add_words(line.pool, &choosers, "input workload size seed program");
    text_add(&line, "walkbench check %s --program %s", planned->problem->name,
             shell_word(line.pool, planned->strategies.at->command));
    for (size_t i = 0; i < arguments->given.count; i++) {
        const char *const option = arguments->given.at[i], *const value = arguments->values.at[i];
        if (names_find(choosers, option) == SIZE_MAX)
            text_add(&line, " --%s%s%s", option, value ? " " : "",
                     value ? shell_word(line.pool, value) : "");
    }
    text_add(&line, " --input %s", path);
    return line.at;
}

/* The input is what matters, so a drawing that cannot be made is only worth a note. */
static void add_drawing(struct text *out, const struct problem *problem, const char *text,
                        const char *path)
{
    struct drawing drawing;
    struct error error;
    if (!input_draw(out->pool, problem, text, &drawing))
        return;
    const struct chart chart = chart_drawing(out->pool, problem->name, &drawing);
    if (chart_save(out->pool, &chart, path, &error))
        text_add(out, "\nThe input is drawn in %s.", path);
    else
        note("the input is not drawn: %s", error.message);
}

static bool report_failure(const struct arguments *arguments, struct program_runner *programs,
                           const struct problem_plan *planned, struct error *error)
{
    struct attempt shrunk = programs->failure;
    const struct attempt *const failure = &shrunk;
    const bool has_passed = programs->slowest.input;
    const bool is_smallest = shrink(programs, planned, &shrunk);
    const char *const hint = find_hint(programs, planned, failure, has_passed);
    if (!not_interrupted(error))
        return false;
    struct text out = {.pool = arguments->pool};
    text_add(&out, "%s\n", failure->complaint);
    excerpt_start(&out,
                  is_smallest ? "input, shrunk as far as it goes"
                              : "input, shrunk until the time ran out",
                  failure->input);
    if (failure->difference.token) {
        excerpt_place(&out, "expected", failure->expected, strlen(failure->expected),
                      failure->difference.expected_at);
        excerpt_place(&out, "actual", text_string(&failure->actual), failure->actual.length,
                      failure->difference.actual_at);
    } else {
        text_add(&out, "\nIts output up to then was the right answer.\n");
    }
    if (failure->errors.length > 0)
        excerpt_errors(&out, "its standard error", &failure->errors);
    if (hint)
        text_add(&out, "\n%s\n", hint);
    /* Named by its content, so that no other failure is written over. */
    const size_t length = strlen(failure->input);
    const char *const stem = pool_format(out.pool, "walkbench-failure-%08" PRIx64,
                                         digest_of(failure->input, length) >> 32);
    const char *const path = pool_format(out.pool, "%s.in", stem);
    const bool saved = replace_file(path, failure->input, length, error);
    if (saved) {
        add_drawing(&out, planned->problem, failure->input, pool_format(out.pool, "%s.svg", stem));
        text_add(&out, "\nThe input is saved. To replay it:\n    %s\n",
                 replay_command(arguments, planned, path));
    }
    return print_text(&out, error) && saved;
}

static bool report_success(struct pool *pool, const struct program_runner *programs,
                           uint64_t passed, struct error *error)
{
    struct text out = {.pool = pool};
    text_add(&out, "The program is right on %" PRIu64 " input%s.\n", passed, plural(passed));
    excerpt_start(&out,
                  pool_format(pool, "Its slowest took %s of wall time, start-up included",
                              show_time(pool, programs->slowest.seconds * 1e9)),
                  programs->slowest.input);
    if (programs->misplaced.input)
        excerpt_start(
            &out,
            pool_format(pool,
                        "Its tokens are right, but its lines are not, which a strict judge "
                        "would refuse.\nToken %zu is on the wrong line for this input",
                        programs->misplaced.difference.misplaced_token),
            programs->misplaced.input);
    return print_text(&out, error);
}

/* False only if the check could not be made or reported. */
static bool check_one(const struct arguments *arguments, const struct plan *plan, size_t index,
                      struct check_result *result, struct error *error)
{
    const struct problem_plan alone = plan_for_one(plan->pool, plan->problems, index);
    struct text heading = {.pool = plan->pool};
    if (plan->problems->chosen > 1)
        text_add(&heading, "%s== %s ==\n", index ? "\n" : "", alone.strategies.at->info.summary);
    struct program_runner programs;
    if (!print_text(&heading, error) ||
        !program_runner_open(&programs, plan, plan->options->files, error))
        return false;
    *result = *check_problem(plan->pool, &programs.runner, plan, &alone);
    if (!not_interrupted(error))
        return false;
    if (result->status == STATUS_OK)
        return report_success(plan->pool, &programs, result->checked, error);
    if (programs.failure.cause == CAUSE_CANNOT_START)
        return FAIL(error, EXIT_USAGE, "%s", programs.failure.complaint);
    if (!programs.failure.input)
        return FAIL(error, EXIT_FAILED, "%s", result->detail);
    return report_failure(arguments, &programs, &alone, error);
}

bool check_programs(const struct arguments *arguments, const struct plan *plan, struct error *error)
{
    const size_t count = plan->problems->chosen;
    struct check_result result = {0};
    size_t failures = 0;
    for (size_t i = 0; i < count; i++) {
        if (!check_one(arguments, plan, i, &result, error))
            return false;
        failures += result.status != STATUS_OK;
    }
    if (failures == 0)
        return true;
    if (count > 1)
        return FAIL(error, EXIT_FAILED, "%zu of the %zu programs failed", failures, count);
    return FAIL(error, EXIT_FAILED, "the program failed, after passing %" PRIu64 " input%s",
                result.checked, plural(result.checked));
}
