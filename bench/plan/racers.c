#include "plan/racers.h"

#include <limits.h>
#include <stdlib.h>

#include "problem/load.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/unicode.h"

static const char *unused_name(struct pool *pool, struct strategies taken, const char *plain)
{
    const char *name = plain;
    for (uint32_t copy = 2; strategies_find(taken, name); copy++)
        name = pool_format(pool, "%s#%u", plain, copy);
    return name;
}

void plan_add_strategy(struct pool *pool, struct problem_plan *planned, struct strategy strategy)
{
    strategy.name = unused_name(pool, planned->strategies, strategy.name);
    APPEND(pool, planned->strategies.at, planned->strategies.count, strategy);
    planned->chosen = planned->strategies.count;
}

void plan_add_references(struct pool *pool, struct problem_plan *planned)
{
    const struct strategies all = planned->problem->strategies;
    for (size_t i = 0; i < all.count; i++) {
        const struct strategy *const chosen = strategies_find(planned->strategies, all.at[i].name);
        bool is_tuned = false;
        for (size_t c = 0; c < planned->chosen; c++)
            is_tuned |= planned->strategies.at[c].tuned &&
                        same(planned->strategies.at[c].tuned, all.at[i].name);
        if (all.at[i].role == ROLE_VOTER && !is_tuned && (!chosen || chosen->role != ROLE_VOTER))
            APPEND(pool, planned->strategies.at, planned->strategies.count, all.at[i]);
    }
}

static void add_program(struct pool *pool, struct problem_plan *planned, const char *name,
                        const char *summary, struct runnable runnable)
{
    const struct wb_claim none = {NO_CLAIM, planned->problem->variables[0]};
    plan_add_strategy(pool, planned,
                      (struct strategy){.name = name,
                                        .info = {name, summary, none, none, 0},
                                        .role = planned->problem->judge ? ROLE_GUEST : ROLE_VOTER,
                                        .digest = runnable.digest,
                                        .command = runnable.command});
}

/* Like races like, so a strategy of the library runs as a whole `walkbench solve`. */
static bool add_as_program(const struct plan *plan, const struct strategy *strategy,
                           struct problem_plan *planned, struct error *error)
{
    struct pool *const pool = plan->pool;
    const struct options *const options = plan->options;
    char self[PATH_MAX];
    if (is_yardstick(strategy))
        return FAIL(error, EXIT_USAGE, "%s is only a yardstick, and does not race programs",
                    strategy->name);
    if (!realpath("/proc/self/exe", self))
        return fail_on_file(error, "find", "walkbench itself");
    struct text command = {.pool = pool};
    text_add(&command, "exec %s solve %s --strategy %s", shell_word(pool, self),
             planned->problem->name, strategy->name);
    if (planned->variant)
        text_add(&command, " --%s", planned->problem->text->variant);
    if (options->threads)
        text_add(&command, " --threads %u", plan->context.threads);
    if (options->no_simd)
        text_add(&command, " --no-simd");
    if (options->files)
        text_add(&command, " <%s.in >%s.out", shell_word(pool, options->files),
                 shell_word(pool, options->files));
    add_program(pool, planned, strategy->name,
                pool_format(pool, "%s, as a whole walkbench solve", strategy->info.summary),
                (struct runnable){.command = command.at});
    return true;
}

static bool add_programs(const struct plan *plan, struct strategies chosen,
                         struct problem_plan *planned, struct error *error)
{
    for (size_t i = 0; plan->options->strategies.count > 0 && i < chosen.count; i++) {
        if (!add_as_program(plan, &chosen.at[i], planned, error))
            return false;
    }
    for (size_t i = 0; i < plan->options->programs.count; i++) {
        const struct program_option given = plan->options->programs.at[i];
        const char *const shown = printable(plan->pool, given.command);
        struct runnable runnable;
        if (!make_runnable(plan->runnables, given.command, &runnable, error))
            return false;
        add_program(plan->pool, planned, given.name ? printable(plan->pool, given.name) : shown,
                    shown, runnable);
    }
    return true;
}

bool find_in_build(struct build *build, const struct problem *problem,
                   const struct strategy *chosen, const struct problem **side,
                   const struct strategy **built, struct error *error)
{
    *built = NULL;
    if (!chosen->file) {
        if (!*side)
            *side = load_in_build(build, problem, error);
        if (*side)
            *built = strategies_find((*side)->strategies, chosen->name);
        return *side;
    }
    const char *const path = physical_path(build->pool, chosen->file);
    if (build->revision && (!is_within(path, build->checkout.top) ||
                            !path_exists(checkout_path(build->pool, &build->checkout, path))))
        return true;
    *built = build->present
                 ? load_added(build, chosen->file, (const struct problem *const[]){problem, NULL},
                              &problem, error)
                 : chosen;
    return *built;
}

/* Adds the strategy's present build and then its others, if it has any. */
static bool add_builds(const struct plan *plan, const struct strategy *chosen,
                       const struct problem **sides, struct problem_plan *planned,
                       struct error *error)
{
    const char *const name = unused_name(plan->pool, planned->strategies, chosen->name);
    const struct strategy *present = NULL;
    for (size_t b = 0; b < plan->build_count; b++) {
        struct build *const build = &plan->builds[b];
        const struct strategy *built = NULL;
        if (!find_in_build(build, planned->problem, chosen, &sides[b], &built, error))
            return fail_in_build(build, error);
        if (b == 0) {
            present = built;
        } else if (!present) {
            note("%s is no longer in the working tree, and is left out", name);
        } else if (!built) {
            note("%s is new since %s, and is left out", name, build->label);
        } else {
            if (!strategies_find(planned->strategies, name))
                plan_add_strategy(plan->pool, planned, *present);
            struct strategy other = *built;
            other.name = pool_format(plan->pool, "%s@%s", name, build->label);
            other.other_build_of = name;
            other.label = build->label;
            plan_add_strategy(plan->pool, planned, other);
        }
    }
    return true;
}

/* Each value races as a strategy of its own, since none is the one that the rest are set against.
 */
static bool add_settings(const struct plan *plan, const struct strategy *chosen,
                         const struct problem **sides, struct problem_plan *planned,
                         struct error *error)
{
    bool has_effect = false;
    for (size_t b = 0; b < plan->build_count; b++) {
        struct build *const build = &plan->builds[b];
        const struct strategy *built = NULL;
        if (!find_in_build(build, planned->problem, chosen, &sides[b], &built, error))
            return fail_in_build(build, error);
        if (!built)
            continue;
        struct strategy setting = *built;
        setting.name = setting.info.name =
            pool_format(plan->pool, "%s@%s", chosen->name, build->label);
        setting.tuned = chosen->name;
        setting.label = build->label;
        plan_add_strategy(plan->pool, planned, setting);
        has_effect |= built->digest != chosen->digest;
    }
    return has_effect || FAIL(error, EXIT_USAGE,
                              "--tune %s changes nothing: the code never uses that macro, or "
                              "defines it without #ifndef",
                              printable(plan->pool, plan->options->tune));
}

/* An option that names what is to race leaves out the rest on purpose. */
static void list_gone(const struct plan *plan, const struct problem *present,
                      const struct problem *other, const char *label, struct problem_plan *planned)
{
    const struct names named = plan->options->strategies;
    for (size_t i = 0; i < other->strategies.count; i++) {
        const struct gone gone = {other->strategies.at[i].name, label, false};
        if (!strategies_find(present->strategies, gone.name) &&
            (named.count == 0 || names_find(named, gone.name) != SIZE_MAX))
            APPEND(plan->pool, planned->gone, planned->gone_count, gone);
    }
    for (const struct workload *at = other->workloads; at->name; at++) {
        if (!workload_named(present, at->name) && plan->options->workloads.count == 0)
            APPEND(plan->pool, planned->gone, planned->gone_count,
                   ((struct gone){at->name, label, true}));
    }
}

bool plan_racers(const struct plan *plan, struct strategies chosen, struct problem_plan *planned,
                 struct error *error)
{
    if (plan->options->programs.count > 0)
        return add_programs(plan, chosen, planned, error);
    const struct problem **const sides = pool_array(plan->pool, plan->build_count, sizeof *sides);
    FOR_EACH (const struct strategy, at, chosen.at, chosen.count) {
        if (plan->options->tune && at->digest) {
            if (!add_settings(plan, at, sides, planned, error))
                return false;
        } else if (plan->build_count == 1 || plan->options->tune) {
            plan_add_strategy(plan->pool, planned, *at);
        } else if (!is_yardstick(at) && (at->file || can_load_in(plan->builds, planned->problem))) {
            if (!add_builds(plan, at, sides, planned, error))
                return false;
        } else if (plan->options->strategies.count > 0) {
            note("%s has no other build here, so it is only timed", at->name);
            plan_add_strategy(plan->pool, planned, *at);
        }
    }
    for (size_t b = 1; sides[0] && b < plan->build_count; b++)
        list_gone(plan, sides[0], sides[b], plan->builds[b].label, planned);
    plan_add_references(plan->pool, planned);
    /* With nothing left to race, no results would tell of it. */
    if (planned->chosen == 0 && planned->gone_count > 0)
        return FAIL(error, plan->options->fail_slower < 0 ? EXIT_USAGE : EXIT_FAILED, "%s: %s",
                    planned->problem->name, show_gone(plan->pool, planned->gone));
    return true;
}
