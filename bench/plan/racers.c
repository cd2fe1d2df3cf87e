#include <limits.h>

#include "plan/steps.h"

static const char *unused_name(struct pool *pool, struct strategies taken, const char *plain)
{
    struct names names = {0};
    for (size_t i = 0; i < taken.count; i++)
        names_add(pool, &names, taken.at[i].plain_name);
    return names_unused(pool, names, plain);
}

static void add_racer(struct pool *pool, struct problem_plan *planned, struct strategy strategy,
                      const char *plain_name, const struct build_record *build, bool shows_label)
{
    strategy.name = strategy.plain_name = plain_name;
    strategy.build = build;
    if (shows_label)
        strategy.name = pool_format(pool, "%s@%s", plain_name, build->label);
    /* As when --against names one revision twice. */
    for (uint32_t copy = 2; strategies_find(planned->strategies, strategy.name); copy++)
        strategy.name = pool_format(pool, "%s@%s#%u", plain_name, build ? build->label : "", copy);
    APPEND(pool, planned->strategies.at, planned->strategies.count, strategy);
    planned->chosen = planned->strategies.count;
}

void plan_add_strategy(struct pool *pool, struct problem_plan *planned, struct strategy strategy)
{
    add_racer(pool, planned, strategy, unused_name(pool, planned->strategies, strategy.name), NULL,
              false);
}

void plan_add_references(struct pool *pool, struct problem_plan *planned)
{
    const struct strategies all = planned->problem->strategies;
    FOR_EACH (const struct strategy, own, all.at, all.count) {
        bool is_needed = own->role == ROLE_VOTER;
        FOR_EACH (const struct strategy, chosen, planned->strategies.at, planned->chosen)
            is_needed &= chosen->role != ROLE_VOTER || !same(chosen->plain_name, own->name);
        struct strategy reference = *own;
        reference.plain_name = own->name;
        if (is_needed)
            APPEND(pool, planned->strategies.at, planned->strategies.count, reference);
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
                                        .command = runnable.command,
                                        .sanitized_command = runnable.sanitized_command});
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

bool plan_programs(const struct plan *plan, struct problem_plan *planned, struct error *error)
{
    const struct strategies chosen = planned->wanted;
    for (size_t i = 0; plan->options->strategies.count > 0 && i < chosen.count; i++) {
        if (!add_as_program(plan, &chosen.at[i], planned, error))
            return false;
    }
    for (size_t i = 0; i < plan->options->programs.count; i++) {
        const struct program_option given = plan->options->programs.at[i];
        const char *const shown = printable(plan->pool, given.command);
        struct runnable runnable;
        if (!make_runnable(plan->runnables, given.command,
                           plan->purpose == FOR_CHECK && !plan->options->no_sanitize, &runnable,
                           error))
            return false;
        add_program(plan->pool, planned, given.name ? printable(plan->pool, given.name) : shown,
                    shown, runnable);
    }
    return true;
}

/* NULL unless the build races, and has that wanted strategy. */
static const struct strategy *in_build(const struct problem_plan *planned,
                                       const struct build_record *build, size_t wanted)
{
    const struct built *const built = &planned->built[build->place];
    return build->state == BUILD_MEASURED ? built->strategies[wanted] : NULL;
}

/* Whether a macro has left the strategy as it is, in two settings or more. */
static bool is_untouched(const struct plan *plan, const struct problem_plan *planned, size_t wanted)
{
    const struct strategy *const first = &planned->wanted.at[wanted];
    size_t settings = 0;
    FOR_EACH (const struct build_record, build, plan->builds.at, plan->builds.count) {
        const struct strategy *const other = in_build(planned, build, wanted);
        if (build->state == BUILD_MEASURED &&
            (!other || (other->digest != first->digest &&
                        (other->code_digest != first->code_digest || other->code_digest == 0))))
            return false;
        settings += other != NULL;
    }
    return settings > 1;
}

/* The present side comes first, since a problem's first strategy is its baseline. */
static void add_builds(const struct plan *plan, struct problem_plan *planned, size_t wanted)
{
    const char *const name =
        unused_name(plan->pool, planned->strategies, planned->wanted.at[wanted].name);
    if (!in_build(planned, plan->builder->present->record, wanted)) {
        note("%s is not in the present code, and is left out", name);
        return;
    }
    for (int is_other = 0; is_other <= 1; is_other++) {
        FOR_EACH (const struct build_record, build, plan->builds.at, plan->builds.count) {
            if (is_other_build(build) == is_other && in_build(planned, build, wanted))
                add_racer(plan->pool, planned, *in_build(planned, build, wanted), name, build,
                          is_other || !has_base(plan->builds));
        }
    }
}

/* An option that names what is to race leaves out the rest on purpose. */
static void list_gone(const struct plan *plan, const struct problem *present,
                      const struct problem *other, const char *label, struct problem_plan *planned)
{
    const struct names named = plan->options->strategies;
    for (size_t i = 0; i < other->strategies.count; i++) {
        const struct gone gone = {other->strategies.at[i].name, label, false};
        if (!strategies_find(present->strategies, gone.name) &&
            (named.count == 0 || names_have(named, gone.name)))
            APPEND(plan->pool, planned->gone, planned->gone_count, gone);
    }
    for (const struct workload *at = other->workloads; at->name; at++) {
        if (!workload_named(present, at->name) && plan->options->workloads.count == 0)
            APPEND(plan->pool, planned->gone, planned->gone_count,
                   ((struct gone){at->name, label, true}));
    }
}

void plan_racers(const struct plan *plan, struct problem_plan *planned)
{
    const bool is_against = has_base(plan->builds);
    for (size_t i = 0; i < planned->wanted.count; i++) {
        const struct strategy *const wanted = &planned->wanted.at[i];
        if (follows_build(plan, planned->problem, wanted) &&
            (is_against || !is_untouched(plan, planned, i)))
            add_builds(plan, planned, i);
        else if (!is_against || plan->options->strategies.count > 0)
            plan_add_strategy(plan->pool, planned, *wanted);
    }
    const struct problem *const present =
        planned->built[plan->builder->present->record->place].problem;
    FOR_EACH (const struct build_record, build, plan->builds.at, plan->builds.count) {
        const struct problem *const base = planned->built[build->place].problem;
        if (build->side == SIDE_BASE && present && base)
            list_gone(plan, present, base, build->label, planned);
    }
    plan_add_references(plan->pool, planned);
}
