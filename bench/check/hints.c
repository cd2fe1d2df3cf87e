#include "check/hints.h"

#include <regex.h>
#include <unistd.h>

/* Tries the failing input with other --files, or with none. */
static bool try_files(struct pool *pool, const struct program_check *check, const char *files,
                      struct attempt *attempt, struct error *error)
{
    struct program program = *check->program;
    program.files = files;
    bool done = program_open(pool, &program, error);
    if (done)
        done = program_try(pool, &program, check->failure.input, attempt, error);
    if (!done)
        *attempt = (struct attempt){.fault = FAULT_CRASH};
    return done || error->status != EXIT_INTERRUPTED; /* a hint is not worth another failure */
}

/* The NAME of the last NAME.in that the text mentions, or NULL. */
static const char *mentioned_files(struct pool *pool, const char *text)
{
    regex_t pattern;
    regmatch_t match[2];
    const char *name = NULL;
    if (regcomp(&pattern, "([[:alnum:]_-]+)\\.in\\>", REG_EXTENDED) != 0)
        (void)must(NULL);
    for (; regexec(&pattern, text, COUNT_OF(match), match, 0) == 0; text += match[0].rm_eo)
        name = pool_format(pool, "%.*s", match[1].rm_eo - match[1].rm_so, text + match[1].rm_so);
    regfree(&pattern);
    return name;
}

static bool hint_at_files(struct pool *pool, const struct program_check *check, const char **hint,
                          struct error *error)
{
    const char *const given = check->program->files;
    const char *const usual = check->program->operation->extension->judge->files;
    const char *const mentioned = mentioned_files(pool, text_string(&check->failure.errors));
    const char *const names[] = {mentioned, usual};
    struct attempt attempt;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (!names[i] || (given && same(names[i], given)))
            continue;
        if (!try_files(pool, check, names[i], &attempt, error))
            return false;
        if (attempt.has_output) {
            *hint =
                pool_format(pool, "The program writes %s.out. Use --files %s.", names[i], names[i]);
            return true;
        }
    }
    if (given) {
        if (!try_files(pool, check, NULL, &attempt, error))
            return false;
        if (attempt.fault == FAULT_NONE)
            *hint = "The program uses standard input and output. Leave out --files.";
    } else if (usual && ((mentioned && same(mentioned, usual)) ||
                         access(pool_format(pool, "%s.in", usual), F_OK) == 0)) {
        *hint = pool_format(pool,
                            "If the program reads %s.in, it did not get this input. It must then "
                            "write %s.out,\nand be checked with --files %s.",
                            usual, usual, usual);
    }
    return true;
}

/* Many faults give the variant's answer on one small input, so the whole check must pass. */
static bool hint_at_variant(struct pool *pool, const struct program_check *check, const char **hint,
                            struct error *error)
{
    struct program program = *check->program;
    const struct wb_problem_extension *const extension = program.operation->extension;
    if (!extension->judge->variant_mistake || check->failure.fault != FAULT_WRONG)
        return true;
    program.variant = !program.variant;
    struct program_check other = {.program = &program,
                                  .planned = check->planned,
                                  .seed = check->seed,
                                  .within_limits = check->within_limits};
    struct attempt attempt;
    if (!program_try(pool, &program, check->failure.input, &attempt, error))
        return false;
    if (attempt.fault != FAULT_NONE)
        return true;
    if (!program_check_run(pool, &other, error))
        return false;
    if (other.failure.fault != FAULT_NONE)
        return true;
    if (program.variant)
        *hint = pool_format(pool, "%s\nWith --%s, which expects that, it is right on every input.",
                            extension->judge->variant_mistake, extension->variant);
    else
        *hint = pool_format(pool, "Without --%s, the program is right on every input.",
                            extension->variant);
    return true;
}

bool find_hint(struct pool *pool, const struct program_check *check, const char **hint,
               struct error *error)
{
    *hint = NULL;
    if (!hint_at_variant(pool, check, hint, error))
        return false;
    /* A program that has passed an input has found its files. */
    if (*hint || check->passed > 0 || check->failure.fault == FAULT_HANG)
        return true;
    return hint_at_files(pool, check, hint, error);
}
