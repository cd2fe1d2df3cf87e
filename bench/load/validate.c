#include "load/validate.h"

#include <string.h>

#include "problems/inputs.h"
#include "support/growth.h"

static bool is_name(const char *name)
{
    return name && *name && !strchr(name, '#');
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
    return FAIL(error, EXIT_USAGE, "%s \"%s\": %s", kind, name ? name : "", error->message);
}

bool validate_strategy(const struct operation *operation, const struct wb_info *info,
                       struct error *error)
{
    if (!is_name(info->name) || !info->summary)
        return FAIL(error, EXIT_USAGE, "its .info needs a .name without \"#\", and a .summary");
    if (is_claim(operation, info->time) && is_claim(operation, info->space))
        return true;
    struct pool pool = {0};
    struct text variables = {.pool = &pool};
    for (size_t i = 0; i < MAX_VARIABLES && operation->variables[i]; i++)
        text_add(&variables, "%s\"%s\"", i ? " or " : "", operation->variables[i]);
    error_set(error, EXIT_USAGE,
              ".time and .space each need a class, such as WB_LINEAR, and the variable %s",
              text_string(&variables));
    pool_free(&pool);
    return false;
}

static bool validate_strategies(const struct operation *operation, struct error *error)
{
    for (size_t i = 0; operation->strategy_at(i); i++) {
        const struct wb_info *const info = operation->strategy_at(i);
        if (!validate_strategy(operation, info, error))
            return fail_in(error, "strategy", info->name);
        if (strategy_named(operation, info->name) != info)
            return FAIL(error, EXIT_USAGE, "two strategies are named \"%s\"", info->name);
    }
    for (const struct yardstick *at = operation->yardsticks; at && at->name; at++) {
        if (at->info && !validate_strategy(operation, at->info, error))
            return fail_in(error, "yardstick", at->name);
    }
    if (!operation->preferred || !strategy_named(operation, operation->preferred))
        return FAIL(error, EXIT_USAGE, ".preferred must name one of its strategies");
    return true;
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

static bool validate_workload(const struct operation *operation, const struct workload *workload,
                              struct error *error)
{
    const struct axis *const axis = workload->axis;
    if (!is_name(workload->name) || !workload->summary || !workload->generate || !axis)
        return FAIL(error, EXIT_USAGE,
                    "it needs a .name without \"#\", a .summary, a .generate and an .axis");
    if (!is_variable(operation, axis->name) || !axis->unit || !axis->inputs)
        return FAIL(error, EXIT_USAGE,
                    "its axis needs a .unit, .inputs, and a .name that is one of the .variables");
    if (!are_sizes(axis, axis->default_sizes) || !are_sizes(axis, axis->full_sizes))
        return FAIL(error, EXIT_USAGE,
                    "its sizes must ascend, end in 0, stay within .largest, and have from 1 to %d "
                    "inputs each",
                    MAX_INPUTS);
    return true;
}

static bool validate_operation(const struct operation *operation, struct error *error)
{
    if (!is_name(operation->name) || !operation->summary)
        return FAIL(error, EXIT_USAGE, "it needs a .name without \"#\", and a .summary");
    if (!operation->strategy_at || !operation->read || !operation->measure || !operation->call)
        return FAIL(error, EXIT_USAGE, "it needs .strategy_at, .read, .measure and .call");
    if (!operation->workloads || !operation->workloads->name)
        return FAIL(error, EXIT_USAGE, "it needs at least one of .workloads");
    for (const struct workload *workload = operation->workloads; workload->name; workload++) {
        if (!validate_workload(operation, workload, error))
            return fail_in(error, "workload", workload->name);
    }
    return validate_strategies(operation, error);
}

bool validate_operations(const struct operation *const *operations, struct error *error)
{
    for (; *operations; operations++) {
        if (!validate_operation(*operations, error))
            return fail_in(error, "operation", (*operations)->name);
    }
    return true;
}
