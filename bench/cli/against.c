#include "cli/against.h"

#include "problem/load.h"
#include "support/paths.h"

/* What one build has of one operation. */
struct side {
    const struct operation *operation; /* as its problem file describes it */
    struct strategies listed;
};

static bool is_compared(const struct plan *plan, const struct operation *operation,
                        const struct strategy *strategy)
{
    const bool has_library = !plan->builds->needs_repository || plan->builds->has_own_library;
    return !is_yardstick(strategy) && (strategy->file || is_own(operation) || has_library);
}

/* The problem's own strategies, as this build has them. */
static bool load_side(const struct plan *plan, struct build *build,
                      const struct operation *operation, struct side *side, struct error *error)
{
    side->operation = operation;
    if (!is_own(operation))
        return load_library(build, plan->timeout, operation, &side->listed, error);
    if (build->present)
        side->operation = load_problem(build, plan->timeout, operation->file, error);
    if (!side->operation)
        return false;
    side->listed = strategies_of(build->pool, side->operation);
    for (size_t i = 0; i < side->listed.count; i++)
        side->listed.at[i].has_other_generator = side->operation->unit.is_changed;
    return true;
}

/* Leaves `*built` without an `info` if this build lacks the strategy. */
static bool build_strategy(const struct plan *plan, struct build *build,
                           const struct operation *operation, const struct strategy *chosen,
                           struct side *side, struct strategy *built, struct error *error)
{
    *built = (struct strategy){0};
    if (!chosen->file) {
        if (!side->operation && !load_side(plan, build, operation, side, error))
            return false;
        if (strategies_find(side->listed, chosen->info->name))
            *built = *strategies_find(side->listed, chosen->info->name);
        return true;
    }
    struct added added = {operation, *chosen};
    const char *const path = physical_path(build->pool, chosen->file);
    if (build->revision && (!is_within(path, build->checkout.top) ||
                            !path_exists(checkout_path(build->pool, &build->checkout, path))))
        return true;
    if (build->present &&
        !load_added(build, plan->timeout, chosen->file,
                    (const struct operation *const[]){operation, NULL}, &added, error))
        return false;
    *built = added.strategy;
    return true;
}

static bool fail_in_build(const struct build *build, struct error *error)
{
    return FAIL(error, error->status == EXIT_INTERRUPTED ? EXIT_INTERRUPTED : EXIT_USAGE, "%s: %s",
                build->label ? build->label : "the present code", error->message);
}

/* Adds the strategy's present build and then its others, if it has any. */
static bool add_builds(const struct plan *plan, const struct strategy *chosen, struct side *sides,
                       struct operation_plan *rebuilt, struct error *error)
{
    struct pool *const pool = plan->builds->pool;
    struct strategy present = {0};
    for (size_t b = 0, others = 0; b < plan->build_count; b++) {
        struct build *const build = &plan->builds[b];
        struct strategy built;
        if (!build_strategy(plan, build, rebuilt->operation, chosen, &sides[b], &built, error))
            return fail_in_build(build, error);
        built.name = chosen->name;
        if (b == 0) {
            present = built;
        } else if (!present.info) {
            note("%s is no longer in the working tree, and is left out", chosen->name);
        } else if (!built.info) {
            note("%s is new since %s, and is left out", chosen->name, build->label);
        } else {
            if (others++ == 0)
                plan_add_strategy(pool, rebuilt, present);
            built.name = pool_format(pool, "%s@%s", chosen->name, build->label);
            built.other_build_of = chosen->name;
            built.label = build->label;
            plan_add_strategy(pool, rebuilt, built);
        }
    }
    return true;
}

static bool has_workload(const struct operation *operation, const char *name)
{
    const struct workload *workload = operation->workloads;
    while (workload->name && !same(workload->name, name))
        workload++;
    return workload->name;
}

/* An option that names what is to race leaves out the rest on purpose. */
static void list_gone(const struct arguments *arguments, const struct side *present,
                      const struct side *other, const char *label, struct operation_plan *rebuilt)
{
    const struct names named = option_values(arguments, "strategy", true);
    for (size_t i = 0; i < other->listed.count; i++) {
        const struct gone gone = {other->listed.at[i].name, label, false};
        if (!strategies_find(present->listed, gone.name) &&
            (named.count == 0 || names_find(named, gone.name) != SIZE_MAX))
            APPEND(arguments->pool, rebuilt->gone, rebuilt->gone_count, gone);
    }
    for (const struct workload *at = other->operation->workloads; at->name; at++) {
        if (!has_workload(present->operation, at->name) && !option_value(arguments, "workload"))
            APPEND(arguments->pool, rebuilt->gone, rebuilt->gone_count,
                   ((struct gone){at->name, label, true}));
    }
}

static bool rebuild_operation(const struct arguments *arguments, const struct plan *plan,
                              struct operation_plan *planned, struct error *error)
{
    struct pool *const pool = arguments->pool;
    struct side *const sides = pool_array(pool, plan->build_count, sizeof *sides);
    struct operation_plan rebuilt = {.operation = planned->operation,
                                     .workloads = planned->workloads,
                                     .workload_count = planned->workload_count};
    for (size_t i = 0; i < planned->chosen; i++) {
        const struct strategy *const chosen = &planned->strategies.at[i];
        if (is_compared(plan, planned->operation, chosen)) {
            if (!add_builds(plan, chosen, sides, &rebuilt, error))
                return false;
        } else if (plan->has_named_strategies) {
            note("%s has no other build here, so it is only timed", chosen->name);
            plan_add_strategy(pool, &rebuilt, *chosen);
        }
    }
    for (size_t b = 1; sides->operation && b < plan->build_count; b++)
        list_gone(arguments, sides, &sides[b], plan->builds[b].label, &rebuilt);
    plan_add_references(pool, &rebuilt);
    *planned = rebuilt;
    return true;
}

static bool rebuild_plan(const struct arguments *arguments, struct plan *plan, struct error *error)
{
    size_t kept = 0;
    for (size_t i = 0; i < plan->operation_count; i++) {
        struct operation_plan *const planned = &plan->operations[i];
        if (!rebuild_operation(arguments, plan, planned, error))
            return false;
        /* With nothing left to race, no results would tell of it. */
        if (planned->chosen == 0 && planned->gone_count > 0)
            return FAIL(error, option_value(arguments, "fail-slower") ? EXIT_FAILED : EXIT_USAGE,
                        "%s: %s", planned->operation->name,
                        show_gone(arguments->pool, planned->gone));
        for (size_t s = 0; s < planned->chosen; s++)
            plan->has_other_builds |= planned->strategies.at[s].other_build_of != NULL;
        if (planned->chosen > 0)
            plan->operations[kept++] = *planned;
    }
    plan->operation_count = kept;
    if (plan->has_other_builds)
        return true;
    return FAIL(error, EXIT_USAGE,
                "no strategy has another build to race; the built-in ones need a checkout of "
                "walkbench, and yours go with --add or --problem");
}

bool add_other_builds(const struct arguments *arguments, struct plan *plan, struct error *error)
{
    if (plan->build_count == 1)
        return true;
    if (option_value(arguments, "program"))
        return FAIL(error, EXIT_USAGE,
                    "a program has no other build; give each version its own --program");
    if (!build_open(plan->builds, error))
        return false;
    for (size_t b = 1; b < plan->build_count; b++) {
        if (!build_open(&plan->builds[b], error))
            return fail_in_build(&plan->builds[b], error);
    }
    if (!rebuild_plan(arguments, plan, error))
        return false;
    for (size_t b = 1; b < plan->build_count; b++) {
        if (!build_shows_changes(&plan->builds[b], error))
            return fail_in_build(&plan->builds[b], error);
    }
    return true;
}
