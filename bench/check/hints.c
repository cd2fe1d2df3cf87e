#include "check/problem_check.h"

/* Tries the failing input with other --files, or with none. Of its texts, only whether they exist
 * lasts.
 */
static struct attempt try_files(const struct checker *checker, size_t program, const char *files,
                                const struct attempt *failure)
{
    const struct plan *const plan = checker->plan;
    struct program_runner other;
    if (!program_runner_open(&other, plan, files, &(struct error){0}))
        return (struct attempt){.cause =
                                    CAUSE_CANNOT_START}; /* a hint is not worth another failure */
    struct attempt attempt =
        *program_try(&other, checker->planned, program, failure->input.at, plan->options->timeout);
    if (!attempt.complaint && !other.answers->is_first_right && failure->expected.at &&
        compare_outputs(&failure->expected, &attempt.actual, 0).token)
        attempt.cause = CAUSE_WRONG_ANSWER;
    other.runner.end_round(&other);
    return attempt;
}

/* The NAME of the last NAME.in that the text mentions, or NULL. */
static const char *mentioned_files(struct pool *pool, const char *text)
{
    const struct names names = names_matching(pool, text, "([[:alnum:]_-]+)\\.in\\>", 1);
    return names.count ? names.at[names.count - 1] : NULL;
}

static const char *hint_at_files(const struct checker *checker, size_t program,
                                 const struct attempt *failure)
{
    const struct plan *const plan = checker->plan;
    const struct judge *const judge = checker->planned->problem->judge;
    struct pool *const pool = plan->pool;
    const char *const given = plan->options->files, *const usual = judge ? judge->files : NULL;
    struct text clues = {.pool = pool}; /* its source, if it has one, and its standard error */
    if (checker->planned->strategies.at[program].digest)
        (void)read_file(checker->planned->strategies.at[program].info.summary, &clues,
                        &(struct error){0});
    text_add(&clues, "%s", text_string(&failure->errors));
    const char *const mentioned = mentioned_files(pool, clues.at);
    const char *const names[] = {mentioned, usual};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (names[i] && !(given && same(names[i], given)) &&
            try_files(checker, program, names[i], failure).actual.at)
            return pool_format(pool, "The program writes %s.out. Use --files %s.", names[i],
                               names[i]);
    }
    if (given && try_files(checker, program, NULL, failure).cause == CAUSE_NONE)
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
static const char *hint_at_variant(struct checker checker, size_t program,
                                   const struct attempt *failure)
{
    const struct plan *const plan = checker.plan;
    struct problem_plan *const other = KEEP(plan->pool, *checker.planned);
    const struct problem *const problem = other->problem;
    other->variant = !other->variant;
    checker.planned = other;
    if (!problem->judge || !problem->judge->variant_mistake ||
        failure->cause != CAUSE_WRONG_ANSWER ||
        program_try(checker.programs, other, program, failure->input.at, plan->options->timeout)
            ->complaint ||
        check_trials(&checker, trials_of(plan->pool, plan, other)).results[program].status !=
            STATUS_OK ||
        interrupted())
        return NULL;
    if (!other->variant)
        return pool_format(plan->pool, "Without --%s, the program is right on every input.",
                           problem->text->variant);
    return pool_format(plan->pool, "%s\nWith --%s, which expects that, it is right on every input.",
                       problem->judge->variant_mistake, problem->text->variant);
}

static bool differs_by_rounding(const struct attempt *failure)
{
    return failure->difference.token &&
           (strchr(failure->expected.at, '.') || strchr(text_string(&failure->actual), '.')) &&
           compare_outputs(&failure->expected, &failure->actual, 1e-6).token == 0;
}

const char *find_hint(const struct checker *checker, size_t program, const struct attempt *failure,
                      bool has_passed)
{
    if (differs_by_rounding(failure) && !checker->planned->problem->judge &&
        checker->planned->problem->tolerance == 0)
        return "Its numbers are right to within 1e-6. If the problem allows that, use --tolerance "
               "1e-6.";
    const char *const hint = hint_at_variant(*checker, program, failure);
    /* A program that has passed an input has found its files. */
    if (hint || has_passed || failure->cause == CAUSE_HUNG)
        return hint;
    return hint_at_files(checker, program, failure);
}
