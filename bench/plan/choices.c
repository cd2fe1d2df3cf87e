#include "plan/steps.h"
#include "support/machine.h"

const struct problem *choose_problem(struct pool *pool, const struct problem *const *problems,
                                     const char *name, struct error *error)
{
    struct names known = {0};
    for (; *problems; problems++) {
        if (same((*problems)->name, name))
            return *problems;
        names_add(pool, &known, (*problems)->name);
    }
    (void)fail_unknown(error, "operation", name, known);
    return NULL;
}

bool expect_strategy(struct pool *pool, const struct problem *const *problems, const char *kind,
                     const char *name, struct names known, struct error *error)
{
    if (names_have(known, name))
        return true;
    for (const struct problem *const *at = problems; *at; at++) {
        if (same((*at)->name, name))
            return FAIL(error, EXIT_USAGE, "%s is an operation, so give it without --strategy",
                        name);
    }
    for (; *problems && (*problems)->library; problems++) {
        for (const struct yardstick *at = (*problems)->library->yardsticks; at && at->name; at++) {
            if (!at->info && same(at->name, name))
                return FAIL(error, EXIT_USAGE, "this build has no %s: CMake did not find %s", name,
                            at->needs);
        }
    }
    return fail_unknown(error, pool_format(pool, "%sstrategy", kind), name, known);
}

static bool has_variant(const struct problem *problem, const char *name)
{
    return problem->text && problem->text->variant && same(problem->text->variant, name);
}

bool asks_for_variant(const struct options *options, const struct problem *problem)
{
    for (size_t i = 0; i < options->variants.count; i++) {
        if (has_variant(problem, options->variants.at[i]))
            return true;
    }
    return false;
}

bool expect_own_variant(const struct options *options, const struct problem *problem,
                        struct error *error)
{
    for (size_t i = 0; i < options->variants.count; i++) {
        const char *const name = options->variants.at[i];
        const struct problem *const *owner = built_in_problems;
        while (!has_variant(*owner, name))
            owner++;
        if (!has_variant(problem, name))
            return FAIL(error, EXIT_USAGE, "--%s is for %s, not %s", name, (*owner)->name,
                        problem->name);
    }
    return true;
}

struct wb_context choose_context(const struct options *options)
{
    return (struct wb_context){.threads = options->threads ? (uint32_t)options->threads
                                                           : cores_default_threads(),
                               .no_simd = options->no_simd};
}
