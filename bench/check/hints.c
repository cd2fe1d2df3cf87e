#include "check/hints.h"

#include "check/problem_check.h"
#include "support/paths.h"

/* Tries the failing input with other --files, or with none. */
static struct attempt try_files(const struct plan *plan, const struct problem_plan *planned,
                                const char *files, const char *input)
{
    struct program_runner other;
    if (!program_runner_open(&other, plan, files, &(struct error){0}))
        return (struct attempt){.cause =
                                    CAUSE_CANNOT_START}; /* a hint is not worth another failure */
    if (program_try(&other, planned, planned->strategies.at, input, plan->options->timeout) ==
        CAUSE_NONE)
        return (struct attempt){.has_output = true};
    return other.failure;
}

/* The NAME of the last NAME.in that the text mentions, or NULL. */
static const char *mentioned_files(struct pool *pool, const char *text)
{
    const struct names names = names_matching(pool, text, "([[:alnum:]_-]+)\\.in\\>", 1);
    return names.count ? names.at[names.count - 1] : NULL;
}

static const char *hint_at_files(const struct plan *plan, const struct problem_plan *planned,
                                 const struct attempt *failure)
{
    struct pool *const pool = plan->pool;
    const char *const given = plan->options->files, *const usual = planned->problem->judge->files;
    const char *const mentioned = mentioned_files(pool, text_string(&failure->errors));
    const char *const names[] = {mentioned, usual};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (names[i] && !(given && same(names[i], given)) &&
            try_files(plan, planned, names[i], failure->input).has_output)
            return pool_format(pool, "The program writes %s.out. Use --files %s.", names[i],
                               names[i]);
    }
    if (given && try_files(plan, planned, NULL, failure->input).cause == CAUSE_NONE)
        return "The program uses standard input and output. Leave out --files.";
    if (given || !usual ||
        !((mentioned && same(mentioned, usual)) || path_exists(pool_format(pool, "%s.in", usual))))
        return NULL;
    return pool_format(pool,
                       "If the program reads %s.in, it did not get this input. It must then write "
                       "%s.out,\nand be checked with --files %s.",
                       usual, usual, usual);
}

/* Many faults give the variant's answer on one small input, so the whole check must pass. */
static const char *hint_at_variant(struct program_runner *programs, struct problem_plan other,
                                   const struct attempt *failure)
{
    const struct plan *const plan = programs->plan;
    const struct problem *const problem = other.problem;
    other.variant = !other.variant;
    if (!problem->judge->variant_mistake || failure->cause != CAUSE_WRONG_ANSWER ||
        program_try(programs, &other, other.strategies.at, failure->input,
                    plan->options->timeout) != CAUSE_NONE ||
        check_problem(plan->pool, &programs->runner, plan, &other)->status != STATUS_OK)
        return NULL;
    if (!other.variant)
        return pool_format(plan->pool, "Without --%s, the program is right on every input.",
                           problem->text->variant);
    return pool_format(plan->pool, "%s\nWith --%s, which expects that, it is right on every input.",
                       problem->judge->variant_mistake, problem->text->variant);
}

const char *find_hint(struct program_runner *programs, const struct problem_plan *planned,
                      const struct attempt *failure, bool has_passed)
{
    const char *const hint = hint_at_variant(programs, *planned, failure);
    /* A program that has passed an input has found its files. */
    if (hint || has_passed || failure->cause == CAUSE_HUNG)
        return hint;
    return hint_at_files(programs->plan, planned, failure);
}
