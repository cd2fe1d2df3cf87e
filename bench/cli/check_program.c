#include "cli/check_program.h"

#include <inttypes.h>
#include <string.h>

#include "check/program_check.h"
#include "cli/programs.h"
#include "cli/selection.h"
#include "support/digest.h"
#include "support/files.h"
#include "support/units.h"

enum { SHOWN_LINES = 12, SHOWN_BYTES = 92 };

static void add_excerpt(struct text *out, const char *title, const char *text)
{
    text_add(out, "\n%s:\n%s", title, *text ? "" : "    (nothing)\n");
    for (size_t line = 0; *text && line < SHOWN_LINES; line++) {
        const size_t length = strcspn(text, "\r\n");
        const char *const shown =
            pool_format(out->pool, "%.*s", length < SHOWN_BYTES ? (int)length : SHOWN_BYTES, text);
        struct text spaced = {.pool = out->pool};
        text_add_escaped(&spaced, shown, "\t", (const char *const[]){"    "});
        text_add(out, "    %s%s\n", printable(out->pool, text_string(&spaced)),
                 length > SHOWN_BYTES ? "..." : "");
        text += length + (text[length] == '\r');
        text += *text == '\n';
    }
    text_add(out, "%s", *text ? "    ...\n" : "");
}

static const char *replay_command(const struct arguments *arguments, const char *path)
{
    static const char *const choosers[] = {"input", "workload", "size", "seed"};
    struct text line = {.pool = arguments->pool};
    text_add(&line, "walkbench check %s", arguments->words.at[0]);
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

static bool report_failure(const struct arguments *arguments, const struct program_check *check,
                           struct error *error)
{
    const struct attempt *const failure = &check->failure;
    struct text out = {.pool = arguments->pool};
    text_add(&out, "%s\n", failure->complaint);
    add_excerpt(&out,
                check->is_smallest ? "input, shrunk as far as it goes"
                                   : "input, shrunk until the time ran out",
                failure->input);
    add_excerpt(&out, "expected", failure->expected);
    add_excerpt(&out, "actual", failure->actual);
    if (*failure->errors)
        add_excerpt(&out, "its standard error", failure->errors);
    /* Named by its content, so that no other failure is written over. */
    const size_t length = strlen(failure->input);
    const char *const path = pool_format(out.pool, "walkbench-failure-%08" PRIx64 ".in",
                                         digest_of(failure->input, length) >> 32);
    const bool saved = replace_file(path, failure->input, length, error);
    if (saved)
        text_add(&out, "\nThe input is saved. To replay it:\n    %s\n",
                 replay_command(arguments, path));
    if (!print_text(&out, error) || !saved)
        return false;
    return FAIL(error, EXIT_FAILED, "the program failed, after passing %zu input%s", check->passed,
                plural(check->passed));
}

static bool report_success(struct pool *pool, const struct program_check *check,
                           struct error *error)
{
    struct text out = {.pool = pool};
    text_add(&out, "The program is right on %zu input%s.\n", check->passed, plural(check->passed));
    add_excerpt(&out,
                pool_format(pool, "Its slowest took %s of wall time, start-up included",
                            show_time(pool, check->slowest_seconds * 1e9)),
                check->slowest_input);
    return print_text(&out, error);
}

static const uint64_t *judges_sizes(const struct operation *operation, const struct axis *axis)
{
    (void)axis;
    return operation->extension->judge->sizes;
}

bool check_program(const struct arguments *arguments, struct error *error)
{
    struct program program = {.command = option_value(arguments, "program")};
    struct program_check check = {.program = &program,
                                  .within_limits = !option_value(arguments, "no-limits")};
    struct plan plan;
    if (!select_program(arguments, &program, error))
        return false;
    if (option_value(arguments, "strategy"))
        return FAIL(error, EXIT_USAGE, "check takes either --program or --strategy");
    if (!select_plan(arguments, check.within_limits ? judges_sizes : wide_sizes, &plan, error))
        return false;
    program.timeout = plan.timeout;
    bool done = program_open(arguments->pool, &program, error);
    if (done)
        done = program_check_run(arguments->pool, &check, plan.operations, plan.seed, error);
    program_close(&program);
    if (!done)
        return false;
    if (check.failure.fault != FAULT_NONE)
        return report_failure(arguments, &check, error);
    return report_success(arguments->pool, &check, error);
}
