#include "cli/selection.h"

#include "cli/own_inputs.h"
#include "cli/sizes.h"
#include "compile/carried.h"
#include "support/units.h"

static const double DEFAULT_MAX_CALL = 2, LONGEST_WAIT = 1e6;

struct selection {
    const struct arguments *arguments;
    struct pool *pool;
    struct names strategies, workloads;             /* asked for */
    struct names known_strategies, known_workloads; /* of the operations so far */
    struct added *added;
    size_t added_count;
    struct names inputs;
    const uint64_t *sizes; /* of --size, or NULL */
    size_chooser *choose_sizes;
    struct error *error;
};

const uint64_t *default_sizes(const struct operation *operation, const struct axis *axis)
{
    (void)operation;
    return axis->default_sizes;
}

const uint64_t *wide_sizes(const struct operation *operation, const struct axis *axis)
{
    return axis->wide_sizes ? axis->wide_sizes : default_sizes(operation, axis);
}

static void add_workload(const struct selection *selection, struct operation_plan *planned,
                         const struct workload *workload)
{
    const struct axis *const axis = workload->axis;
    struct workload_plan added = {.workload = workload};
    const uint64_t *size = selection->sizes;
    if (!size)
        size = selection->choose_sizes(planned->operation, axis);
    for (; *size && *size <= axis->largest; size++) {
        if (!added.size_count || added.sizes[added.size_count - 1] != (*size | axis->odd))
            APPEND(selection->pool, added.sizes, added.size_count, *size | axis->odd);
    }
    if (*size)
        note("%s, %s: sizes over the limit of %s are left out", planned->operation->name,
             workload->name, show_count(selection->pool, axis->largest));
    if (added.size_count)
        APPEND(selection->pool, planned->workloads, planned->workload_count, added);
}

/* The user's own strategies run whether or not --strategy names them. */
static void add_strategies(struct selection *selection, struct operation_plan *planned)
{
    struct pool *const pool = selection->pool;
    struct strategies all = strategies_of(pool, planned->operation);
    for (size_t i = 0; i < selection->added_count; i++) {
        if (selection->added[i].operation == planned->operation)
            APPEND(pool, all.at, all.count, selection->added[i].strategy);
    }
    for (size_t asked = 0; asked < selection->strategies.count; asked++) {
        for (size_t i = 0; i < all.count; i++) {
            if (same(all.at[i].name, selection->strategies.at[asked]))
                plan_add_strategy(pool, planned, all.at[i]);
        }
    }
    for (size_t i = 0; i < all.count; i++) {
        const bool was_named = names_find(selection->strategies, all.at[i].name) != SIZE_MAX;
        if (!selection->strategies.count || (all.at[i].role == ROLE_ADDED && !was_named))
            plan_add_strategy(pool, planned, all.at[i]);
        APPEND(pool, selection->known_strategies.at, selection->known_strategies.count,
               all.at[i].name);
    }
    plan_add_references(pool, planned);
}

static bool plan_operation(struct selection *selection, struct operation_plan *planned)
{
    struct pool *const pool = selection->pool;
    const bool all_workloads = !selection->workloads.count && !selection->inputs.count;
    add_strategies(selection, planned);
    for (const struct workload *at = planned->operation->workloads; at->name; at++) {
        APPEND(pool, selection->known_workloads.at, selection->known_workloads.count, at->name);
        if (planned->chosen &&
            (all_workloads || names_find(selection->workloads, at->name) != SIZE_MAX))
            add_workload(selection, planned, at);
    }
    for (size_t i = 0; i < selection->inputs.count; i++) {
        if (!add_own_input(pool, planned, selection->inputs.at[i], selection->error))
            return false;
    }
    return true;
}

/* With no operation named, those of the added strategies are meant. */
static bool include_added(const struct selection *selection, struct names *named)
{
    const bool implied = named->count == 0;
    for (size_t i = 0; i < selection->added_count; i++) {
        const struct added *const added = &selection->added[i];
        if (names_find(*named, added->operation->name) != SIZE_MAX)
            continue;
        if (!implied)
            return FAIL(selection->error, EXIT_USAGE,
                        "%s is a strategy for %s, which is not among the operations named",
                        added->strategy.name, added->operation->name);
        APPEND(selection->pool, named->at, named->count, added->operation->name);
    }
    if (selection->inputs.count && named->count != 1)
        return FAIL(selection->error, EXIT_USAGE,
                    "--input needs the name of the one operation that the files are for");
    return true;
}

static bool all_names_are_known(const struct selection *selection, const char *kind)
{
    for (size_t i = 0; i < selection->strategies.count; i++) {
        if (names_find(selection->known_strategies, selection->strategies.at[i]) == SIZE_MAX)
            return fail_on_strategy(selection->arguments, kind, selection->strategies.at[i],
                                    selection->known_strategies, selection->error);
    }
    return expect_known(pool_format(selection->pool, "%sworkload", kind), selection->workloads,
                        selection->known_workloads, selection->error);
}

static bool plan_operations(struct selection *selection, struct plan *plan)
{
    struct pool *const pool = selection->pool;
    struct names named = selection->arguments->words;
    for (size_t i = 0; i < named.count; i++) {
        const struct operation *known = NULL;
        if (!select_operation(selection->arguments, named.at[i], &known, selection->error))
            return false;
    }
    if (!include_added(selection, &named))
        return false;
    const char *left_empty = "";
    for (const struct operation *const *at = plan->all_operations; *at; at++) {
        if (named.count && names_find(named, (*at)->name) == SIZE_MAX)
            continue;
        struct operation_plan planned = {.operation = *at};
        if (!plan_operation(selection, &planned))
            return false;
        if (planned.workload_count)
            APPEND(pool, plan->operations, plan->operation_count, planned);
        else if (named.count)
            left_empty = pool_format(pool, " in %s", (*at)->name);
    }
    if (!all_names_are_known(selection,
                             named.count == 1 ? pool_format(pool, "%s ", named.at[0]) : ""))
        return false;
    if (!plan->operation_count || *left_empty)
        return FAIL(selection->error, EXIT_USAGE,
                    "the chosen strategies, workloads and sizes match nothing%s; \"walkbench "
                    "list\" shows what there is",
                    left_empty);
    return true;
}

static bool select_limits(const struct arguments *arguments, struct plan *plan, struct error *error)
{
    plan->max_call = DEFAULT_MAX_CALL;
    if (!option_real(arguments, "max-call", 1e-9, LONGEST_WAIT, &plan->max_call, error))
        return false;
    return select_timeout(arguments, &plan->timeout, error);
}

static bool load_strategies(struct selection *selection, struct plan *plan)
{
    if (!carried_unpack(selection->error))
        return false;
    const struct names files = option_values(selection->arguments, "add", false);

    selection->added = pool_array(selection->pool, files.count, sizeof *selection->added);
    selection->added_count = files.count;
    for (size_t i = 0; i < files.count; i++) {
        if (!load_added(plan->builds, plan->timeout, files.at[i], plan->all_operations,
                        &selection->added[i], selection->error))
            return false;
    }
    return true;
}

bool select_plan(const struct arguments *given, size_chooser *choose_sizes, struct plan *plan,
                 struct error *error)
{
    struct arguments with_problems = *given;
    const struct arguments *const arguments = &with_problems;
    *plan = (struct plan){0};
    if (!select_builds(given, &plan->builds, &plan->build_count, error) ||
        !select_problems(&with_problems, plan->builds, error))
        return false;
    struct selection selection = {.arguments = arguments,
                                  .pool = arguments->pool,
                                  .strategies = option_values(arguments, "strategy", true),
                                  .workloads = option_values(arguments, "workload", true),
                                  .inputs = option_values(arguments, "input", false),
                                  .choose_sizes = choose_sizes,
                                  .error = error};
    plan->all_operations = arguments->operations;
    if (selection.inputs.count && !selection.workloads.count && option_value(arguments, "size"))
        return FAIL(error, EXIT_USAGE, "--size is for workloads; a file of --input has its own");
    if (!select_seed(arguments, &plan->seed, error))
        return false;
    plan->has_named_strategies = option_value(arguments, "strategy");
    plan->has_default_threads = !option_value(arguments, "threads");
    if (!select_context(arguments, &plan->context, error))
        return false;
    if (!select_limits(arguments, plan, error))
        return false;
    if (!select_sizes(arguments, &selection.sizes, error))
        return false;
    if (!load_strategies(&selection, plan))
        return false;
    return plan_operations(&selection, plan);
}
