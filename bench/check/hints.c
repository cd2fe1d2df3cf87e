#include "check/hints.h"

#include <regex.h>
#include <string.h>

/* Whether the failing input passes with other --files, or with none. */
static bool try_files(struct pool *pool, const struct program_check *check, const char *files,
                      bool *passes, struct error *error)
{
    struct program program = *check->program;
    program.files = files;
    struct attempt attempt;
    bool done = program_open(pool, &program, error);
    if (done)
        done = program_try(pool, &program, check->failure.input, &attempt, error);
    program_close(&program);
    *passes = done && attempt.fault == FAULT_NONE;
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
    bool passes = false;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (!names[i] || (given && same(names[i], given)))
            continue;
        if (!try_files(pool, check, names[i], &passes, error))
            return false;
        /* A program that asks for the judge's own file wants it, whatever else is wrong. */
        if (passes || (usual && mentioned && same(mentioned, usual))) {
            *hint = pool_format(pool, "The program reads %s.in and writes %s.out. Use --files %s.",
                                names[i], names[i], names[i]);
            return true;
        }
    }
    if (given && !try_files(pool, check, NULL, &passes, error))
        return false;
    if (passes)
        *hint = "The program uses standard input and output. Leave out --files.";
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
