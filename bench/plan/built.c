#include "plan/steps.h"
#include "problem/load.h"
#include "problem/suite.h"

static bool step_over(struct build *build, const struct error *error)
{
    if (error->status != EXIT_USAGE || interrupted())
        return false;
    build->record->state = BUILD_BROKEN;
    return true;
}

/* A list that only explores goes on without one of its builds, but a gate needs both its sides. */
static bool is_needed(const struct plan *plan, const struct build *build)
{
    if (build == plan->builder->present)
        return true;
    const struct build_record *const record = build->record;
    return record->side == SIDE_BASE &&
           (record->kind != BUILD_COMMIT || plan->options->fail_slower >= 0);
}

static void add_benchmarks(const struct plan *plan, const struct suite *suite,
                           struct benchmarks *all)
{
    FOR_EACH (const struct benchmark, at, suite->benchmarks.at, suite->benchmarks.count) {
        if (is_asked_size(plan->options->sizes, at->size) && !benchmarks_find(*all, at))
            APPEND(plan->pool, all->at, all->count, *at);
    }
}

/* With the benchmarks of each base too, so that a gate misses none that is gone. */
static bool load_suites(struct plan *plan, struct build *present, struct error *error)
{
    struct benchmarks all = {0};
    if (!suite_open(present, error))
        return false;
    add_benchmarks(plan, present->suite, &all);
    FOR_EACH (struct build, base, plan->builder->builds, plan->builder->records.count) {
        if (base->record->side != SIDE_BASE || base->record->state == BUILD_BROKEN)
            continue;
        if (suite_open(base, error))
            add_benchmarks(plan, base->suite, &all);
        else if (is_needed(plan, base) || !step_over(base, error))
            return fail_in_build(base, error);
    }
    plan->all_problems =
        problems_of_families(plan->pool, present->suite, all, plan->options->strategies);
    return all.count > 0 || FAIL(error, EXIT_USAGE, "no benchmark has a size within --size");
}

static bool load_added_files(struct plan *plan, struct build *build, struct error *error)
{
    for (size_t i = 0; i < plan->options->added.count; i++) {
        const struct problem *found = NULL;
        const struct strategy *const added =
            load_added(build, plan->options->added.at[i], plan->all_problems, &found, error);
        if (!added)
            return false;
        struct problem *const owner = (struct problem *)found; /* nothing else has it yet */
        APPEND(plan->pool, owner->strategies.at, owner->strategies.count, *added);
    }
    return true;
}

static bool load_from(struct plan *plan, struct build *build, struct error *error)
{
    const struct names files = plan->options->problems;
    const struct problem **const loaded = pool_array(plan->pool, files.count + 2, sizeof *loaded);
    plan->all_problems = loaded;
    if (build->suite_command)
        return load_suites(plan, build, error);
    if (has_commands(plan->options)) {
        *loaded = problem_from_commands(plan->runnables, plan->options, plan->purpose == FOR_CHECK,
                                        error);
        return *loaded;
    }
    if (files.count == 0)
        plan->all_problems = load_built_in(plan->pool);
    for (size_t i = 0; i < files.count; i++) {
        loaded[i] = load_file(build, files.at[i], error);
        if (!loaded[i])
            return false;
        for (size_t earlier = 0; earlier < i; earlier++) {
            if (same(loaded[earlier]->name, loaded[i]->name))
                return FAIL(error, EXIT_USAGE, "%s and %s both name their problem \"%s\"",
                            files.at[earlier], files.at[i], loaded[i]->name);
        }
    }
    return load_added_files(plan, build, error);
}

bool load_problems(struct plan *plan, struct error *error)
{
    struct builder *const builder = plan->builder;
    size_t left = 0;
    for (size_t i = 0; i < builder->records.count; i++)
        left += builder->records.at[i].side == SIDE_PRESENT;
    FOR_EACH (struct build, build, builder->builds, builder->records.count) {
        if (build->record->side != SIDE_PRESENT)
            continue;
        build->is_quiet = --left > 0; /* a mistake that they all share is shown once */
        builder->present = build;
        if (load_from(plan, build, error))
            return !build->is_compared || build_open(build, error);
        if (left == 0 || !step_over(build, error))
            break;
    }
    return false;
}

bool follows_build(const struct plan *plan, const struct problem *problem,
                   const struct strategy *strategy)
{
    const struct build *const present = plan->builder->present;
    if (!present->is_compared || is_yardstick(strategy))
        return false;
    if (strategy->file || problem->file)
        return true;
    return present->settings.count == 0 && can_load_in(present, problem);
}

/* Sets `*found` to NULL if this build lacks the strategy. */
static bool find_in_build(struct build *build, const struct problem *problem,
                          const struct strategy *wanted, struct built *built,
                          const struct strategy **found, struct error *error)
{
    if (!wanted->file) {
        if (!built->problem)
            built->problem = load_in_build(build, problem, error);
        if (built->problem)
            *found = strategies_find(built->problem->strategies, wanted->name);
        return built->problem;
    }
    const char *const path = physical_path(build->pool, wanted->file);
    if (build->revision && (!is_within(path, build->checkout.top) ||
                            !path_exists(checkout_path(build->pool, &build->checkout, path))))
        return true;
    *found = wanted;
    if (build->present)
        *found = load_added(build, wanted->file, (const struct problem *const[]){problem, NULL},
                            &problem, error);
    return *found;
}

static bool compile_in(const struct plan *plan, struct build *build, struct error *error)
{
    if (!build_open(build, error))
        return false;
    FOR_EACH (const struct problem_plan, planned, plan->problems, plan->problem_count) {
        const struct strategies wanted = planned->wanted;
        struct built *const built = &planned->built[build->record->place];
        built->strategies = pool_array(plan->pool, wanted.count, sizeof *built->strategies);
        for (size_t i = 0; i < wanted.count; i++) {
            if (follows_build(plan, planned->problem, &wanted.at[i]) &&
                !find_in_build(build, planned->problem, &wanted.at[i], built, &built->strategies[i],
                               error))
                return false;
        }
    }
    return true;
}

bool try_build(const struct plan *plan, size_t place, struct error *error)
{
    struct build *const build = &plan->builder->builds[place];
    struct build_record *const record = build->record;
    if (build != plan->builder->present)
        build->present = plan->builder->present;
    if (record->kind == BUILD_COMMIT) {
        if (!build->scratch)
            note("building %s %.60s", record->label, record->subject);
        build->is_quiet = !is_needed(plan, build);
    }
    if (!compile_in(plan, build, error))
        return (!is_needed(plan, build) && step_over(build, error)) || fail_in_build(build, error);
    if (build->revision && !build->present && build->checkout.change_count > 0)
        note("the range ends at %s; how the working tree differs from that is left out",
             record->label);
    record->state = BUILD_MEASURED;
    record->code =
        build->hides_code ? "" : pool_format(plan->pool, "%016" PRIx64, build->code_digest);
    if (build->revision)
        record->value = build->checkout.revision;
    return build_shows_changes(build, error) || fail_in_build(build, error);
}
