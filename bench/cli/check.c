#include "cli/check_program.h"
#include "cli/selection.h"
#include "cli/terminal.h"
#include "measure/audit.h"
#include "measure/child.h"
#include "support/interrupt.h"
#include "support/units.h"

static const uint64_t *checked_sizes(const struct axis *axis)
{
    static const uint64_t sizes[] = {1, 2, 3, 4, 5, 7, 9, 12, 17, 33, 64, 101, 317, 999, 0};
    (void)axis;
    return sizes;
}

/* Returns how many entrants failed. */
static size_t add_audits(struct document *document, const struct operation_plan *contest,
                         const struct audit *audits)
{
    struct pool *const pool = document->pool;
    size_t failures = 0;
    for (size_t i = 0; i < contest->chosen; i++) {
        const struct audit *const audit = &audits[i];
        const bool failed = audit->status != STATUS_OK;
        const char *const outcome =
            failed ? pool_format(pool, "%s: %s", status_names[audit->status], audit->detail)
            : contest->strategies[i].role == ROLE_SCALE
                ? "a yardstick with no answer to check"
                : pool_format(pool, "right on %s input%s", show_count(pool, audit->checked),
                              plural(audit->checked));
        document_add(document, BLOCK_ITEM,
                     pool_format(pool, "%s, %s: %s%s", contest->operation->name,
                                 contest->strategies[i].name, outcome,
                                 audit->passed_over && !failed
                                     ? pool_format(pool, "; %s more were beyond it",
                                                   show_count(pool, audit->passed_over))
                                     : ""))
            ->tone = failed ? TONE_BAD : TONE_PLAIN;
        failures += failed;
    }
    return failures;
}

static bool check(const struct arguments *arguments, struct error *error)
{
    struct plan plan;
    interrupt_defers();
    if (option_value(arguments, "program"))
        return check_program(arguments, error);
    if (option_value(arguments, "files") || option_value(arguments, "no-limits"))
        return FAIL(error, EXIT_USAGE, "--files and --no-limits go with --program");
    if (!select_plan(arguments, checked_sizes, &plan, error))
        return false;
    for (size_t i = 0; arguments->words.count && i < plan.operation_count; i++) {
        if (!select_variant(arguments, plan.operations[i].operation, &plan.variant, error))
            return false;
    }
    struct child child;
    const struct sampler sampler = child_sampler(&child);
    size_t failures = 0;
    for (size_t i = 0; i < plan.operation_count; i++) {
        const struct operation_plan *const contest = &plan.operations[i];
        struct document document = {.pool = arguments->pool};
        plan.variant =
            contest->operation->variant && option_value(arguments, contest->operation->variant);
        const struct audit *const audits = audit_contest(arguments->pool, &sampler, &plan, contest);
        if (!not_interrupted(error))
            return false;
        failures += add_audits(&document, contest, audits);
        if (!print_document(&document, error))
            return false;
    }
    return !failures || FAIL(error, EXIT_FAILED, "%zu %s the check", failures,
                             failures == 1 ? "strategy fails" : "strategies fail");
}

const struct command check_command = {
    .name = "check",
    .usage = "[OPERATION...] [OPTION...]",
    .summary = "Check the strategies, or a program of yours, on edge cases and seeded inputs.",
    .example = "mower --program 'java Main'",
    .options =
        (const struct option_spec[]){
            SELECTION_OPTIONS,
            {"program", "COMMAND", "check this shell command instead, as the judge would"},
            {"files", "NAME", "the program reads NAME.in and writes NAME.out"},
            {"no-limits", NULL, "give the program inputs outside the judge's limits too"},
            {"timeout", "SECONDS", "how long a call may take before it has hung (default 10)"},
            CONTEXT_OPTIONS,
            {0},
        },
    .max_words = SIZE_MAX,
    .takes_variants = true,
    .run = check,
};
