#include "plan/steps.h"
#include "results/folder.h"

static const double LONGEST_DEFAULT_BUDGET = 55, FULL_BUDGET = 870, CHECK_BUDGET = 60;

/* The problems that the run is about. */
struct candidates {
    const struct problem **at;
    size_t count;
    bool are_named; /* so that each must have something to race */
};

bool plan_load_problems(struct pool *pool, const struct options *options, enum purpose purpose,
                        struct plan *plan, struct error *error)
{
    *plan = (struct plan){.pool = pool, .options = options, .purpose = purpose};
    plan->runnables = pool_array(pool, 1, sizeof *plan->runnables);
    *plan->runnables = (struct runnables){.pool = pool, .cflags = options->cflags};
    plan->builder = pool_array(pool, 1, sizeof *plan->builder);
    return list_builds(pool, options, purpose == FOR_RUN, plan->builder, error) &&
           carried_unpack(error) && load_problems(plan, error);
}

/* With no operation named, those of the added strategies are meant, or else all. */
static bool list_candidates(const struct plan *plan, struct candidates *candidates,
                            struct error *error)
{
    struct pool *const pool = plan->pool;
    const struct options *const options = plan->options;
    struct names named = {0};
    for (size_t i = 0; i < options->words.count; i++) {
        if (!choose_problem(pool, plan->all_problems, options->words.at[i], error))
            return false;
        names_add(pool, &named, options->words.at[i]);
    }
    for (const struct problem *const *at = plan->all_problems; *at; at++) {
        FOR_EACH (const struct strategy, added, (*at)->strategies.at, (*at)->strategies.count) {
            if (!added->file || names_have(named, (*at)->name))
                continue;
            if (options->words.count > 0)
                return FAIL(error, EXIT_USAGE,
                            "%s is a strategy for %s, which is not among the operations named",
                            added->name, (*at)->name);
            names_add(pool, &named, (*at)->name);
        }
    }
    candidates->are_named = named.count > 0;
    for (const struct problem *const *at = plan->all_problems; *at; at++) {
        if (named.count == 0 || names_have(named, (*at)->name))
            APPEND(pool, candidates->at, candidates->count, *at);
    }
    return candidates->count > 0 || FAIL(error, EXIT_USAGE, "there is no problem to run");
}

static bool expect_abilities(const struct plan *plan, struct candidates candidates,
                             struct error *error)
{
    const struct options *const options = plan->options;
    const struct problem *const first = candidates.at[0];
    if (options->inputs.count > 0 && first->call && !first->text && !first->read)
        return FAIL(error, EXIT_USAGE, "%s has no .read, so it takes no --input", first->name);
    for (size_t i = 0; options->inputs.count == 0 && i < candidates.count; i++) {
        if (!candidates.at[i]->workloads->name)
            return FAIL(error, EXIT_USAGE,
                        "%s has no generator, so give it files with --input FILE...",
                        candidates.at[i]->name);
    }
    if (options->programs.count > 0 && first->call && !first->judge)
        return FAIL(error, EXIT_USAGE,
                    "%s is for C functions; give a --program its inputs with --gen or --tests",
                    first->name);
    if (options->inputs.count + options->programs.count > 0 && candidates.count > 1)
        return FAIL(error, EXIT_USAGE,
                    "name an operation for --input and --program, or give programs their inputs "
                    "with --gen or --tests");
    if (options->per == PER_BYTE && !first->bytes && !first->times_itself &&
        !(first->read && options->inputs.count > 0))
        return FAIL(error, EXIT_USAGE, "--per byte needs a problem that gives its .bytes");
    if (options->variants.count > 0 && plan->purpose == FOR_RUN && options->programs.count == 0)
        return FAIL(error, EXIT_USAGE, "--%s goes with --program", options->variants.at[0]);
    for (size_t i = 0; (candidates.are_named || !first->text) && i < candidates.count; i++) {
        if (!expect_own_variant(options, candidates.at[i], error))
            return false;
    }
    return true;
}

/* Only a resumed search keeps its findings. Any other run may be of code that was mended since. */
static bool load_worsts(struct plan *plan, struct error *error)
{
    if (!worsts_load(plan->pool, plan->options->worst_from, &plan->worsts, error))
        return false;
    for (size_t i = 0; i < plan->worsts.count && !plan->options->find_worst; i++) {
        struct worst_record *const record = &plan->worsts.at[i].record;
        *record = (struct worst_record){record->strategy, WORST_REUSED, record->pattern,
                                        .size = record->size, .digest = record->digest};
    }
    return true;
}

static bool expect_known_names(const struct plan *plan, struct candidates candidates,
                               struct error *error)
{
    struct pool *const pool = plan->pool;
    struct names strategies = {0}, workloads = {0};
    bool has_worst = false;
    for (size_t p = 0; p < candidates.count; p++) {
        const struct problem *const problem = candidates.at[p];
        for (size_t i = 0; i < problem->strategies.count; i++)
            names_add(pool, &strategies, problem->strategies.at[i].name);
        for (const struct workload *workload = problem->workloads; workload->name; workload++) {
            names_add_once(pool, &workloads, workload->name);
            names_add_once(pool, &workloads, plain_name_of(workload));
        }
        for (size_t i = 0; i < plan->worsts.count; i++) {
            const struct workload *const worst =
                workload_of_worst(pool, problem, &plan->worsts.at[i]);
            has_worst |= worst != NULL;
            if (worst)
                names_add(pool, &workloads, worst->name);
        }
    }
    if (plan->worsts.count > 0 && !has_worst)
        return FAIL(error, EXIT_USAGE,
                    "the inputs of %s are for another problem, or other workloads",
                    plan->options->worst_from);
    const char *const kind =
        candidates.count == 1 ? pool_format(pool, "%s ", candidates.at[0]->name) : "";
    for (size_t i = 0; i < plan->options->strategies.count; i++) {
        if (!expect_strategy(pool, plan->all_problems, kind, plan->options->strategies.at[i],
                             strategies, error))
            return false;
    }
    return expect_known(pool_format(pool, "%sworkload", kind), plan->options->workloads, workloads,
                        error);
}

/* In the order named. The user's own run whether or not they are named. */
static struct strategies choose_among(struct pool *pool, struct strategies all, struct names named)
{
    struct strategies chosen = {0};
    for (size_t asked = 0; asked < named.count; asked++) {
        for (size_t i = 0; i < all.count; i++) {
            if (same(all.at[i].name, named.at[asked]))
                APPEND(pool, chosen.at, chosen.count, all.at[i]);
        }
    }
    for (size_t i = 0; i < all.count; i++) {
        if (named.count == 0 || (all.at[i].file && !names_have(named, all.at[i].name)))
            APPEND(pool, chosen.at, chosen.count, all.at[i]);
    }
    return chosen;
}

static bool fail_to_match(const char *where, struct error *error)
{
    return FAIL(error, EXIT_USAGE,
                "the chosen strategies, workloads and sizes match nothing in %s; \"walkbench "
                "list\" shows what there is",
                where);
}

static bool add_problems(struct plan *plan, struct candidates candidates, struct error *error)
{
    for (size_t p = 0; p < candidates.count; p++) {
        const struct problem *const problem = candidates.at[p];
        struct problem_plan planned = {
            .problem = problem,
            .wanted = choose_among(plan->pool, problem->strategies, plan->options->strategies),
            .built = pool_array(plan->pool, plan->builder->records.count, sizeof *planned.built),
            .variant = asks_for_variant(plan->options, problem)};
        if ((planned.wanted.count > 0 || !problem->call) && !plan_cases(plan, &planned, error))
            return false;
        if (planned.workload_count > 0)
            APPEND(plan->pool, plan->problems, plan->problem_count, planned);
        else if (candidates.are_named)
            return fail_to_match(problem->name, error);
    }
    return plan->problem_count > 0 || fail_to_match("any operation", error);
}

/* Of the builds between two ends, only those that a resumed run had chosen. */
static bool try_builds(const struct plan *plan, struct error *error)
{
    const struct build_record *const present = plan->builder->present->record;
    const struct build_records all = plan->builder->records;
    if (all.count > 1 && !try_build(plan, present->place, error))
        return false;
    FOR_EACH (const struct build_record, build, all.at, all.count) {
        const bool is_due = build->side == SIDE_BETWEEN ? build->state == BUILD_MEASURED
                                                        : build->state != BUILD_BROKEN;
        if (build != present && is_due && !try_build(plan, build->place, error))
            return false;
        if (build->state == BUILD_BROKEN && plan->purpose == FOR_CHECK)
            note("%s does not compile, and is stepped over", build->label);
    }
    return true;
}

static bool has_other_build(const struct problem_plan *planned, const struct strategy *strategy)
{
    FOR_EACH (const struct strategy, other, planned->strategies.at, planned->chosen) {
        if (is_other_build(other->build) && are_builds_of_one(other, strategy))
            return true;
    }
    return false;
}

/* Drops each problem that has nothing to race. */
static bool expect_race(struct plan *plan, struct error *error)
{
    const struct options *const options = plan->options;
    bool has_builds = false;
    size_t kept = 0;
    FOR_EACH (const struct problem_plan, planned, plan->problems, plan->problem_count) {
        bool has_race = false;
        FOR_EACH (const struct strategy, strategy, planned->strategies.at, planned->chosen) {
            has_race |= strategy->build && (is_other_build(strategy->build) ||
                                            !has_base(plan->builds) || range_of(options));
            if (has_base(plan->builds) && !range_of(options) && !has_other_build(planned, strategy))
                note("%s has no other build, so it is only timed", strategy->name);
        }
        if (!has_race && planned->gone_count > 0)
            return FAIL(error, options->fail_slower < 0 ? EXIT_USAGE : EXIT_FAILED, "%s: %s",
                        planned->problem->name, show_gone(plan->pool, planned->gone));
        has_builds |= has_race;
        if (planned->chosen > 0)
            plan->problems[kept++] = *planned;
    }
    plan->problem_count = kept;
    const char *idle = find_idle_macro(plan->builder);
    if (!idle && !has_builds && options->tunes.count > 0)
        idle = plan->builder->macros.at->name;
    if (idle)
        return FAIL(error, EXIT_USAGE,
                    "--tune %s changes nothing: the code never uses that macro, or defines it "
                    "without #ifndef",
                    idle);
    if (has_builds || plan->builds.count == 1)
        return true;
    return FAIL(error, EXIT_USAGE,
                "no strategy has another build to race; the built-in ones need a checkout of "
                "walkbench, and yours go with --add or --problem");
}

static double budget_for(const struct plan *plan)
{
    const struct options *const options = plan->options;
    if (options->budget >= 0)
        return options->budget;
    if (plan->purpose == FOR_CHECK)
        return CHECK_BUDGET;
    if (options->full)
        return FULL_BUDGET;
    if (options->programs.count > 0 && options->sizes.count == 0)
        return LONGEST_DEFAULT_BUDGET;
    double seconds = 0;
    for (size_t i = 0; options->sizes.count == 0 && i < plan->problem_count; i++)
        seconds = fmax(seconds, plan->problems[i].problem->budget);
    if (options->problems.count > 0)
        seconds *= (double)plan->problem_count;
    return fmin(plan->builds.count > 1 || plan->params.count > 0 ? 2 * seconds : seconds,
                LONGEST_DEFAULT_BUDGET);
}

/* No call is given up before it is far past the time limit. A plain command has no smaller size to
 * fall back on. */
static const struct options *with_room_for_limit(struct pool *pool, const struct options *given)
{
    struct options *const options = pool_copy(pool, given, 1, sizeof *options);
    options->timeout = fmax(options->timeout, 2 * options->time_limit);
    if (has_plain_commands(given) && given->max_call == default_options.max_call)
        options->max_call = options->timeout;
    options->max_call = fmax(options->max_call, 2 * options->time_limit);
    return options;
}

bool plan_make(struct pool *pool, const struct options *options, enum purpose purpose,
               struct plan *plan, struct error *error)
{
    const char *const conflict = find_conflict(options, purpose);
    if (conflict)
        return FAIL(error, EXIT_USAGE, "%s", conflict);
    if (!plan_load_problems(pool, with_room_for_limit(pool, options), purpose, plan, error))
        return false;

    plan->context = choose_context(options);
    if (!parse_dimensions(pool, "--param", options->params, &plan->params, error))
        return false;
    for (const struct problem *const *at = plan->all_problems; *at && options->params.at; at++) {
        if (!cross_problem(plan, (struct problem *)*at, error)) /* nothing else has it yet */
            return false;
    }
    if (options->worst_from && !load_worsts(plan, error))
        return false;
    struct candidates candidates = {0};
    if (!list_candidates(plan, &candidates, error) || !expect_abilities(plan, candidates, error) ||
        !expect_known_names(plan, candidates, error))
        return false;
    if (options->tunes.count > 0 && options->build)
        note("the macro of --tune reaches the sources in --cflags, but not those that --build "
             "compiles");
    if (!add_problems(plan, candidates, error) || !expect_params_read(plan, error) ||
        !try_builds(plan, error))
        return false;
    if (options->programs.count > 0) {
        if (!plan_programs(plan, plan->problems, error))
            return false;
    } else {
        *plan = plan_with_builds(*plan, NULL);
        if (!expect_race(plan, error))
            return false;
        plan->refine = !options->no_refine && plan->builds.count == 1;
    }
    plan->budget = budget_for(plan);
    return true;
}

static struct problem_plan *copy_problems(const struct plan *plan)
{
    return pool_copy(plan->pool, plan->problems, plan->problem_count, sizeof *plan->problems);
}

struct plan plan_with_builds(struct plan plan, const bool *wanted)
{
    const struct build_records all = plan.builder->records;
    plan.builds = (struct build_records){0};
    for (size_t i = 0; i < all.count; i++) {
        struct build_record build = all.at[i];
        if (wanted && !wanted[i] && build.state == BUILD_MEASURED && is_other_build(&build))
            build.state = BUILD_PASSED;
        add_build_record(plan.pool, &plan.builds, build);
    }
    plan.problems = copy_problems(&plan);
    FOR_EACH (struct problem_plan, planned, plan.problems, plan.problem_count) {
        planned->strategies = (struct strategies){0};
        planned->gone = NULL;
        planned->chosen = planned->gone_count = 0;
        plan_racers(&plan, planned);
    }
    return plan;
}

struct plan plan_with_worsts(struct plan plan, struct worsts worsts)
{
    plan.worsts = worsts;
    plan.problems = copy_problems(&plan);
    FOR_EACH (struct problem_plan, planned, plan.problems, plan.problem_count)
        plan_worst_cases(&plan, planned);
    return plan;
}

struct problem_plan plan_for_one(struct pool *pool, const struct problem_plan *planned,
                                 size_t strategy)
{
    struct problem_plan alone = *planned;
    alone.strategies = (struct strategies){0};
    APPEND(pool, alone.strategies.at, alone.strategies.count, planned->strategies.at[strategy]);
    alone.chosen = 1;
    plan_add_references(pool, &alone);
    return alone;
}
