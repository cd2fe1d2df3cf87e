#include "problem/file.h"

#include <inttypes.h>
#include <string.h>

#include "problem/defaults.h"
#include "problem/inputs.h"
#include "support/growth.h"
#include "support/names.h"

/* Commas separate the names of --strategy, and "#" marks a second copy. */
static bool is_name(const char *name)
{
    return name && *name && !strpbrk(name, "#,");
}

static bool is_variable(const struct operation *operation, const char *name)
{
    return name && variable_index(operation, name) < MAX_VARIABLES;
}

static bool is_claim(const struct operation *operation, struct wb_claim claim)
{
    return (uint32_t)claim.growth < GROWTH_CLASSES && is_variable(operation, claim.variable);
}

/* Puts the name of what is at fault before the message. */
static bool fail_in(struct error *error, const char *kind, const char *name)
{
    if (!name)
        return FAIL(error, EXIT_USAGE, "a %s: %s", kind, error->message);
    return FAIL(error, EXIT_USAGE, "%s \"%s\": %s", kind, name, error->message);
}

bool validate_strategy(const struct operation *operation, const struct wb_info *info,
                       struct error *error)
{
    if (!info->name || !*info->name || strchr(info->name, '#') || !info->summary)
        return FAIL(error, EXIT_USAGE, "its .info needs a .name without \"#\", and a .summary");
    if (is_claim(operation, info->time) && is_claim(operation, info->space))
        return true;
    struct pool pool = {0};
    struct text variables = {.pool = &pool};
    for (size_t i = 0; i < MAX_VARIABLES && operation->extension->variables[i]; i++)
        text_add(&variables, "%s\"%s\"", i ? " or " : "", operation->extension->variables[i]);
    error_set(error, EXIT_USAGE,
              ".time and .space each need a class, such as WB_LINEAR, and the variable %s",
              text_string(&variables));
    pool_free(&pool);
    return false;
}

static bool are_sizes(const struct axis *axis, const uint64_t *sizes)
{
    if (!sizes || !*sizes)
        return false;
    for (uint64_t before = 0; *sizes; before = *sizes++) {
        const uint32_t inputs = axis->inputs(*sizes);
        if (*sizes <= before || *sizes > axis->largest || inputs < 1 || inputs > MAX_INPUTS)
            return false;
    }
    return true;
}

static bool load_workload(struct pool *pool, const struct operation *operation,
                          const struct wb_workload *given, struct workload *workload,
                          struct error *error)
{
    *workload = (struct workload){
        .name = given->name, .summary = given->summary ? given->summary : "", .make = given->make};
    if (!is_name(given->name))
        return FAIL(error, EXIT_USAGE, "it needs a .name without \"#\" or \",\"");
    if (is_own(operation)) {
        workload->axis = default_axis(pool, operation->problem);
        if (!given->make || given->extension)
            return FAIL(error, EXIT_USAGE, "it needs a .make, and no .extension");
    } else if (given->extension) {
        workload->axis = given->extension->axis;
        workload->generate = given->extension->generate;
        workload->sketch_size = given->extension->sketch_size;
    }
    const struct axis *const axis = workload->axis;
    if (!axis || (!workload->make && !workload->generate))
        return FAIL(error, EXIT_USAGE, "it needs an .extension with an .axis and a .generate");
    if (!is_variable(operation, axis->name) || !axis->unit || !axis->inputs)
        return FAIL(error, EXIT_USAGE,
                    "its axis needs a .unit, .inputs, and a .name that is one of the .variables");
    if (!are_sizes(axis, axis->default_sizes) || !are_sizes(axis, axis->full_sizes))
        return FAIL(error, EXIT_USAGE, "the .sizes must ascend from 1 to at most %" PRIu64,
                    axis->largest);
    return true;
}

static bool is_blank_workload(const struct wb_workload *workload)
{
    return !workload->name && !workload->make && !workload->summary;
}

static bool load_workloads(struct pool *pool, struct operation *operation, struct error *error)
{
    const struct wb_problem *const problem = operation->problem;
    struct workload *const workloads = pool_array(pool, WB_LIST_LENGTH + 1, sizeof *workloads);
    struct names names = {0};
    operation->workloads = workloads;
    for (size_t i = 0; i < WB_LIST_LENGTH; i++) {
        const struct wb_workload *const given = &problem->workloads[i];
        if (is_blank_workload(given))
            continue;
        if (!load_workload(pool, operation, given, &workloads[names.count], error))
            return fail_in(error, "workload", given->name);
        if (names_find(names, given->name) != SIZE_MAX)
            return FAIL(error, EXIT_USAGE, "two workloads are named \"%s\"", given->name);
        APPEND(pool, names.at, names.count, given->name);
    }
    if (problem->make && names.count > 0)
        return FAIL(error, EXIT_USAGE, "it has both a .make and .workloads; give one of them");
    if (problem->make)
        return load_workload(pool, operation,
                             &(struct wb_workload){.name = DEFAULT_WORKLOAD, .make = problem->make},
                             workloads, error);
    if (names.count == 0)
        return FAIL(error, EXIT_USAGE, "it needs a .make, or .workloads");
    return true;
}

static bool load_own_strategy(struct pool *pool, const struct wb_strategy *given,
                              const struct wb_info **loaded, struct error *error)
{
    if (!is_name(given->name) || !given->function)
        return FAIL(error, EXIT_USAGE, "it needs a .name without \"#\" or \",\", and a .function");
    struct wb_info *const info = pool_array(pool, 1, sizeof *info);
    *info = (struct wb_info){.name = given->name,
                             .summary = given->summary ? given->summary : "",
                             .time = {NO_CLAIM, "n"},
                             .space = {NO_CLAIM, "n"},
                             .largest = given->largest};
    *loaded = info;
    if (!given->claim)
        return true;
    const struct names classes = {(const char **)growth_names, GROWTH_CLASSES};
    const size_t claimed = names_find(classes, given->claim);
    if (claimed == SIZE_MAX)
        return fail_unknown(error, "class for a .claim", given->claim, classes);
    info->time.growth = (enum wb_growth)claimed;
    return true;
}

static bool load_own_strategies(struct pool *pool, struct operation *operation, struct error *error)
{
    const struct wb_strategy *const given = operation->problem->strategies;
    size_t count = WB_LIST_LENGTH;
    while (count > 0 && !given[count - 1].name && !given[count - 1].function)
        count--;
    if (count == 0)
        return FAIL(error, EXIT_USAGE, "it needs .strategies, as in {{\"name\", function}}");
    operation->strategies = pool_array(pool, count + 1, sizeof *operation->strategies);
    for (size_t i = 0; i < count; i++) {
        if (!load_own_strategy(pool, &given[i], &operation->strategies[i], error))
            return fail_in(error, "strategy", given[i].name);
    }
    return true;
}

static bool load_library_strategies(struct pool *pool, struct operation *operation,
                                    struct error *error)
{
    const struct wb_problem_extension *const extension = operation->extension;
    if (!extension->strategy_at || !extension->read || !extension->measure || !extension->call)
        return FAIL(error, EXIT_USAGE,
                    "its extension needs .strategy_at, .read, .measure and .call");
    size_t count = 0;
    while (extension->strategy_at(count)) {
        const struct wb_info *const info = extension->strategy_at(count);
        if (!validate_strategy(operation, info, error))
            return fail_in(error, "strategy", info->name);
        APPEND(pool, operation->strategies, count, info);
    }
    APPEND(pool, operation->strategies, count, NULL);
    for (const struct yardstick *at = extension->yardsticks; at && at->name; at++) {
        if (at->info && !validate_strategy(operation, at->info, error))
            return fail_in(error, "yardstick", at->name);
    }
    if (!extension->preferred || !strategy_named(operation, extension->preferred))
        return FAIL(error, EXIT_USAGE, ".preferred must name one of its strategies");
    return true;
}

/* A compiler only warns of a list that is too long, and drops the rest. */
static bool check_lists(const struct wb_problem *problem, struct error *error)
{
    const size_t last = WB_LIST_LENGTH - 1;
    if (problem->strategies[last].name || problem->workloads[last].name || problem->sizes[last])
        return FAIL(error, EXIT_USAGE, ".strategies, .workloads and .sizes each hold at most %zu",
                    last);
    for (size_t i = 0; i < last; i++) {
        if (problem->sizes[i] == 0 && problem->sizes[i + 1] > 0)
            return FAIL(error, EXIT_USAGE, "the .sizes must be 1 or more");
    }
    return true;
}

static bool load_parts(struct pool *pool, struct operation *operation, struct error *error)
{
    if (!is_name(operation->name))
        return FAIL(error, EXIT_USAGE, "it needs a .name without \"#\" or \",\"");
    if (!check_lists(operation->problem, error) || !load_workloads(pool, operation, error))
        return false;
    if (!(is_own(operation) ? load_own_strategies : load_library_strategies)(pool, operation,
                                                                             error))
        return false;
    for (const struct wb_info *const *at = operation->strategies; *at; at++) {
        if (strategy_named(operation, (*at)->name) != *at)
            return FAIL(error, EXIT_USAGE, "two strategies are named \"%s\"", (*at)->name);
    }
    if (!operation->extension->solved_by)
        return true;
    operation->solved_by = operation_load(pool, operation->extension->solved_by, error);
    return operation->solved_by;
}

struct operation *operation_load(struct pool *pool, const struct wb_problem *problem,
                                 struct error *error)
{
    static const struct wb_problem_extension no_extension = {.variables = {"n"}};
    struct operation *const operation = pool_array(pool, 1, sizeof *operation);
    *operation =
        (struct operation){.name = problem->name,
                           .summary = problem->summary ? problem->summary : "",
                           .problem = problem,
                           .extension = problem->extension ? problem->extension : &no_extension};
    if (load_parts(pool, operation, error))
        return operation;
    (void)fail_in(error, "problem", problem->name);
    return NULL;
}

const struct operation *const *
operations_load(struct pool *pool, const struct wb_problem *const *problems, struct error *error)
{
    const struct operation **operations = NULL;
    size_t count = 0;
    for (; *problems; problems++) {
        struct operation *const operation = operation_load(pool, *problems, error);
        if (!operation)
            return NULL;
        operation->index = count;
        APPEND(pool, operations, count, operation);
    }
    APPEND(pool, operations, count, NULL);
    return operations;
}
