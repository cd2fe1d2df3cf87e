#include "check/problem_check.h"

#include "cli/check_program.h"
#include "cli/shared_options.h"
#include "cli/terminal.h"
#include "execute/function_runner.h"
#include "report/warnings.h"
#include "support/interrupt.h"
#include "support/units.h"

static const char *show_result(struct pool *pool, const struct strategy *strategy,
                               const struct check_result *result)
{
    if (result->cause == CAUSE_ANSWERS_CHANGED)
        return pool_format(pool, "the answers changed: %s", result->detail);
    if (result->cause == CAUSE_DISAGREED)
        return pool_format(pool, "the strategies disagree: %s", result->detail);
    if (result->status != STATUS_OK)
        return pool_format(pool, "%s: %s", status_names[result->status], result->detail);
    struct text out = {.pool = pool};
    if (strategy->role == ROLE_NO_ANSWER)
        text_add(&out, "a yardstick with no answer to check");
    else if (result->checked == 0)
        return "it runs, but its answers are unchecked, as they differ by design";
    else
        text_add(&out, "right on %s input%s", show_count(pool, result->checked),
                 plural(result->checked));
    if (result->passed_over)
        text_add(&out, "; %s more could not be checked", show_count(pool, result->passed_over));
    return out.at;
}

/* The generator's failure is in the result of every strategy that was left. NULL if there is none.
 */
static const char *find_setup_failure(const struct problem_plan *planned,
                                      const struct check_result *results)
{
    for (size_t i = 0; i < planned->chosen; i++) {
        if (is_setup_failure(results[i].cause))
            return results[i].detail;
    }
    return NULL;
}

/* Returns how many strategies failed. */
static size_t add_results(struct document *document, const struct problem_plan *planned,
                          const struct check_result *results)
{
    size_t failures = 0;
    bool warns = false;
    for (size_t i = 0; i < planned->chosen; i++) {
        warns |= results[i].generator_changes_globals;
        const struct strategy *const strategy = &planned->strategies.at[i];
        if (is_setup_failure(results[i].cause))
            continue;
        const bool failed = results[i].status != STATUS_OK;
        const char *const line =
            pool_format(document->pool, "%s, %s: %s", planned->problem->name, strategy->name,
                        show_result(document->pool, strategy, &results[i]));
        add_item(document, failed ? TONE_BAD : TONE_PLAIN, "%s", line);
        failures += failed;
    }
    if (warns)
        add_paragraph(document, TONE_BAD, "%s", GLOBALS_WARNING);
    return failures;
}

static bool check_strategies(const struct plan *plan, struct error *error)
{
    struct function_runner functions;
    const struct runner runner = function_runner_open(&functions);
    size_t failures = 0;
    for (size_t i = 0; i < plan->problem_count; i++) {
        const struct problem_plan *const planned = &plan->problems[i];

        const struct check_result *const results =
            check_problem(plan->pool, &runner, plan, planned);
        if (!not_interrupted(error))
            return false;
        struct document document = {.pool = plan->pool};
        failures += add_results(&document, planned, results);
        if (!print_document(&document, error))
            return false;
        if (find_setup_failure(planned, results))
            return FAIL(error, EXIT_FAILED, "%s: %s", planned->problem->name,
                        find_setup_failure(planned, results));
    }
    if (failures)
        return FAIL(error, EXIT_FAILED, "%zu %s the check", failures,
                    failures == 1 ? "strategy fails" : "strategies fail");
    return true;
}

static bool check(const struct arguments *arguments, struct error *error)
{
    struct plan plan;
    interrupt_defers();
    if (!plan_make(arguments->pool, &arguments->options, FOR_CHECK, &plan, error))
        return false;
    if (arguments->options.programs.count > 0)
        return check_programs(arguments, &plan, error);
    return check_strategies(&plan, error);
}

const struct command check_command = {
    .name = "check",
    .usage = "[OPERATION...] [OPTION...]",
    .summary = "Check the strategies, or programs of yours, on edge cases and seeded inputs.",
    .example = "--gen 'gen.py {n} {seed}' --reference brute.py --program mine.cpp",
    .options =
        (const struct option_spec[]){
            PLAN_OPTIONS,
            {"timeout", "SECONDS", "how long a call may take before it has hung (default 10)",
             WITHIN(REAL, timeout, 0.01, LONGEST_WAIT)},
            {"budget", "SECONDS",
             "how long to try inputs from --gen (default 60, or 1,000 at each size)",
             WITHIN(REAL, budget, 0, LONGEST_WAIT)},
            CONTEXT_OPTIONS,
            {0},
        },
    .max_words = SIZE_MAX,
    .takes_variants = true,
    .run = check,
};
