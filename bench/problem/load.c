#include "problem/load.h"
#include "problem/inputs.h"

static struct strategy library_strategy(const struct problem *problem, size_t index,
                                        const struct wb_info *info)
{
    const char *const automatic = problem->library->automatic;
    return (struct strategy){
        .name = info->name,
        .info = *info,
        .is_automatic = automatic && same(info->name, automatic),
        .callee = info,
        .timed = {carried.worker, carried.timed, carried.timed, problem->code.problem, index},
        .counted = {carried.worker, carried.counted, carried.counted, problem->code.problem,
                    index}};
}

static void add_library(struct pool *pool, struct problem *problem)
{
    const struct library *const library = problem->library;
    struct strategies *const all = &problem->strategies;
    while (library->strategy_at(all->count))
        APPEND(pool, all->at, all->count,
               library_strategy(problem, all->count, library->strategy_at(all->count)));
    size_t index = all->count;
    for (const struct yardstick *at = library->yardsticks; at && at->name; at++, index++) {
        if (!at->info)
            continue;
        struct strategy strategy = library_strategy(problem, index, at->info);
        strategy.role = at->solves ? ROLE_YARDSTICK : ROLE_NO_ANSWER;
        strategy.is_hidden = at->is_hidden;
        APPEND(pool, all->at, all->count, strategy);
    }
    const char *const flags = pool_format(pool, "%s%s", about.flags, about.openmp_flag);
    for (size_t i = 0; i < all->count; i++)
        all->at[i].made_with = (struct made_with){about.compiler, flags, about.commit};
}

const struct problem *const *load_built_in(struct pool *pool)
{
    const struct problem **problems = NULL;
    size_t count = 0;
    while (built_in_problems[count]) {
        struct problem *const problem = KEEP(pool, *built_in_problems[count]);
        problem->code = (struct code){.worker = carried.worker, .problem = count};
        add_library(pool, problem);
        APPEND(pool, problems, count, problem);
    }
    APPEND(pool, problems, count, NULL);
    return problems;
}

const struct problem *load_file(struct build *build, const char *file, struct error *error)
{
    struct unit unit;
    if (!compile_problem(build, file, &unit, error))
        return NULL;
    const struct code code = {.worker = unit.timed};
    const struct description *const found =
        description_ask(build->pool, &code, build->timeout, file, error);
    if (!found)
        return NULL;
    struct problem *const problem = problem_from_file(build->pool, &found->problem, error);
    if (!problem) {
        error_set(error, EXIT_USAGE, "%s: %s", file, error->message);
        return NULL;
    }
    problem->file = file;
    problem->code = code;
    for (size_t i = 0; i < problem->strategies.count; i++) {
        struct strategy *const strategy = &problem->strategies.at[i];
        strategy->callee = NULL;
        strategy->timed = (struct code){.worker = unit.timed, .index = i};
        strategy->counted = (struct code){.worker = unit.counted, .index = i};
        strategy->digest = unit.digest;
        strategy->code_digest = identify_strategy(build, &unit, i);
        strategy->made_with = unit.made_with;
        strategy->has_other_generator = unit.is_changed;
    }
    return problem;
}

static bool is_claim(const struct problem *problem, struct wb_claim claim)
{
    return (uint32_t)claim.growth < GROWTH_CLASSES && claim.variable &&
           variable_index(problem, claim.variable) < MAX_VARIABLES;
}

static bool expect_sense(struct pool *pool, const struct problem *problem,
                         const struct wb_info *info, const char *file, struct error *error)
{
    if (!info->name || !*info->name || strchr(info->name, '#') || !info->summary)
        return FAIL(error, EXIT_USAGE, "%s: its .info needs a .name without \"#\", and a .summary",
                    file);
    if (is_claim(problem, info->time) && is_claim(problem, info->space))
        return true;
    struct names variables = {0};
    for (size_t i = 0; i < MAX_VARIABLES && problem->variables[i]; i++)
        names_add(pool, &variables, problem->variables[i]);
    return FAIL(
        error, EXIT_USAGE,
        "%s: .time and .space each need a class, such as WB_LINEAR, and the variable \"%s\"", file,
        names_joined(pool, variables, "\" or \""));
}

/* Adds each strategy of the unit's module. `file` is for messages. */
static bool add_module(const struct build *build, const struct problem *problem,
                       const struct unit *unit, const char *file, struct strategies *strategies,
                       struct error *error)
{
    struct code code = problem->strategies.at->timed;
    code.module = unit->timed;
    const struct description *const found =
        description_ask(build->pool, &code, build->timeout, file, error);
    for (size_t i = 0; found && i < found->strategy_count; i++) {
        if (!expect_sense(build->pool, problem, &found->strategies[i], file, error))
            return false;
        struct strategy strategy = library_strategy(problem, i, &found->strategies[i]);
        strategy.role = ROLE_GUEST;
        strategy.callee = NULL;
        strategy.timed.module = unit->timed;
        strategy.counted.module = unit->counted;
        strategy.digest = unit->digest;
        strategy.code_digest = unit->code_digest;
        strategy.made_with = unit->made_with;
        APPEND(build->pool, strategies->at, strategies->count, strategy);
    }
    return found;
}

bool can_load_in(const struct build *build, const struct problem *problem)
{
    return !problem->library || !build->needs_repository || build->has_own_library;
}

const struct problem *load_in_build(struct build *build, const struct problem *problem,
                                    struct error *error)
{
    if (problem->in_build)
        return problem->in_build(build, problem, error);
    if (problem->file)
        return build->present ? load_file(build, problem->file, error) : problem;
    if (!can_load_in(build, problem)) {
        error_set(error, EXIT_USAGE, "it has no algorithms/ folder with the built-in strategies");
        return NULL;
    }
    struct problem *const built = KEEP(build->pool, *problem);
    built->strategies = (struct strategies){0};
    struct unit unit;
    if (!compile_library(build, problem->library->folder, problem->library->type, &unit, error) ||
        !add_module(build, problem, &unit, "the library", &built->strategies, error))
        return NULL;
    return built;
}

const struct strategy *load_added(struct build *build, const char *file,
                                  const struct problem *const *problems,
                                  const struct problem **problem, struct error *error)
{
    struct pool *const pool = build->pool;
    struct names types = {0};
    for (const struct problem *const *at = problems; *at; at++)
        names_add(pool, &types, (*at)->library->type);
    struct unit unit;
    struct strategies found = {0};
    if (!compile_strategy(build, file, types, &unit, error) ||
        !add_module(build, problems[unit.type], &unit, file, &found, error) || !found.at)
        return NULL;
    *problem = problems[unit.type];
    found.at->file = file;
    found.at->is_automatic = false;
    /* An edited copy that kept the built-in name goes by the name of its file. */
    const int stem = (int)strcspn(basename(file), ".#");
    const struct strategy *const namesake = strategies_find((*problem)->strategies, found.at->name);
    if (stem > 0 && namesake && !namesake->file)
        found.at->name = printable(pool, pool_format(pool, "%.*s", stem, basename(file)));
    return found.at;
}
