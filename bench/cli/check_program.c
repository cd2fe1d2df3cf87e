#include "cli/check_program.h"

#include <inttypes.h>
#include <string.h>

#include "check/excerpts.h"
#include "check/hints.h"
#include "cli/against.h"
#include "cli/programs.h"
#include "cli/selection.h"
#include "report/charts/chart_folder.h"
#include "support/digest.h"
#include "support/files.h"
#include "support/unicode.h"
#include "support/units.h"

static const char *replay_command(const struct arguments *arguments, const char *command,
                                  const char *path)
{
    static const char *const choosers[] = {"input", "workload", "size", "seed", "program"};
    struct text line = {.pool = arguments->pool};
    text_add(&line, "walkbench check %s --program %s", arguments->words.at[0],
             shell_word(line.pool, command));
    for (size_t i = 0; i < arguments->options.count; i++) {
        const char *const option = arguments->options.at[i], *const value = arguments->values.at[i];
        if (names_find((struct names){(const char **)choosers, COUNT_OF(choosers)}, option) ==
            SIZE_MAX)
            text_add(&line, " --%s%s%s", option, *value ? " " : "",
                     *value ? shell_word(line.pool, value) : "");
    }
    text_add(&line, " --input %s", path);
    return line.at;
}

/* The input is what matters, so a drawing that cannot be made is only worth a note. */
static void add_drawing(struct text *out, const struct operation *operation, const char *text,
                        const char *path)
{
    struct drawing drawing;
    struct error error;
    if (!input_draw(out->pool, operation, text, &drawing))
        return;
    const struct chart chart = chart_drawing(out->pool, operation->name, &drawing);
    if (chart_save(out->pool, &chart, path, &error))
        text_add(out, "\nThe input is drawn in %s.", path);
    else
        note("the input is not drawn: %s", error.message);
}

static bool report_failure(const struct arguments *arguments, const struct program_check *check,
                           const char *hint, struct error *error)
{
    const struct attempt *const failure = &check->failure;
    struct text out = {.pool = arguments->pool};
    text_add(&out, "%s\n", failure->complaint);
    excerpt_start(&out,
                  check->is_smallest ? "input, shrunk as far as it goes"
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
        add_drawing(&out, check->program->operation, failure->input,
                    pool_format(out.pool, "%s.svg", stem));
        text_add(&out, "\nThe input is saved. To replay it:\n    %s\n",
                 replay_command(arguments, check->program->command, path));
    }
    return print_text(&out, error) && saved;
}

static bool report_success(struct pool *pool, const struct program_check *check,
                           struct error *error)
{
    struct text out = {.pool = pool};
    text_add(&out, "The program is right on %zu input%s.\n", check->passed, plural(check->passed));
    excerpt_start(&out,
                  pool_format(pool, "Its slowest took %s of wall time, start-up included",
                              show_time(pool, check->slowest_seconds * 1e9)),
                  check->slowest_input);
    if (check->misplaced_input)
        excerpt_start(
            &out,
            pool_format(pool,
                        "Its tokens are right, but its lines are not, which a strict judge "
                        "would refuse.\nToken %zu is on the wrong line for this input",
                        check->misplaced_token),
            check->misplaced_input);
    return print_text(&out, error);
}

static bool examine(struct pool *pool, struct program_check *check, const char **hint,
                    struct error *error)
{
    if (!program_check_run(pool, check, error))
        return false;
    if (check->failure.fault == FAULT_NONE)
        return true;
    if (!program_check_shrink(pool, check, error))
        return false;
    return find_hint(pool, check, hint, error);
}

/* False only if the check could not be made or reported. */
static bool check_one(const struct arguments *arguments, struct program *program,
                      struct program_check *check, struct error *error)
{
    const char *hint = NULL;
    bool done = program_open(arguments->pool, program, error);
    if (done)
        done = examine(arguments->pool, check, &hint, error);
    if (!done)
        return false;
    if (check->failure.fault != FAULT_NONE)
        return report_failure(arguments, check, hint, error);
    return report_success(arguments->pool, check, error);
}

static bool print_heading(struct pool *pool, struct names commands, size_t index,
                          struct error *error)
{
    struct text out = {.pool = pool};
    if (commands.count > 1)
        text_add(&out, "%s== %s ==\n", index ? "\n" : "", printable(pool, commands.at[index]));
    return print_text(&out, error);
}

static const uint64_t *judges_sizes(const struct operation *operation, const struct axis *axis)
{
    (void)axis;
    return operation->extension->judge->sizes;
}

bool check_program(const struct arguments *arguments, struct error *error)
{
    const struct names commands = option_values(arguments, "program", false);
    const bool within_limits = !option_value(arguments, "no-limits");
    struct program program = {0};
    struct plan plan;
    if (!select_program(arguments, &program, error))
        return false;
    if (option_value(arguments, "strategy"))
        return FAIL(error, EXIT_USAGE, "check takes either --program or --strategy");
    if (!select_plan(arguments, within_limits ? judges_sizes : wide_sizes, &plan, error))
        return false;
    if (!add_other_builds(arguments, &plan, error))
        return false;
    program.timeout = plan.timeout;
    size_t failures = 0, passed = 0;
    for (size_t i = 0; i < commands.count; i++) {
        program.command = commands.at[i];
        struct program_check check = {.program = &program,
                                      .planned = plan.operations,
                                      .seed = plan.seed,
                                      .within_limits = within_limits};
        if (!print_heading(arguments->pool, commands, i, error))
            return false;
        if (!check_one(arguments, &program, &check, error))
            return false;
        failures += check.failure.fault != FAULT_NONE;
        passed = check.passed;
    }
    if (failures == 0)
        return true;
    if (commands.count > 1)
        return FAIL(error, EXIT_FAILED, "%zu of the %zu programs failed", failures, commands.count);
    return FAIL(error, EXIT_FAILED, "the program failed, after passing %zu input%s", passed,
                plural(passed));
}
