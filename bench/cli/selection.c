#include "cli/selection.h"

#include <stdlib.h>
#include <string.h>

#include "cli/own_inputs.h"
#include "load/added.h"
#include "support/units.h"

static const double DEFAULT_MAX_CALL = 2, DEFAULT_TIMEOUT = 10, LONGEST_WAIT = 1e6;

struct selection {
    struct pool *pool;
    struct names strategies, workloads;             /* asked for */
    struct names known_strategies, known_workloads; /* of the operations so far */
    struct additions added;
    struct names inputs;
    uint64_t *sizes;
    size_t size_count;
    size_chooser *sizes_of;
    struct error *error;
};

const uint64_t *default_sizes(const struct axis *axis)
{
    return axis->default_sizes;
}

static int ascending(const void *left, const void *right)
{
    const uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static bool parse_sizes(struct selection *selection, struct names items)
{
    for (size_t i = 0; i < items.count; i++) {
        const char *const item = items.at[i], *const dots = strstr(item, "..");
        uint64_t first = 0, last = 0;
        if (!parse_whole(dots ? pool_format(selection->pool, "%.*s", (int)(dots - item), item)
                              : item,
                         &first) ||
            !parse_whole(dots ? dots + 2 : item, &last) || first == 0 || first > last ||
            last > INT64_MAX)
            return FAIL(
                selection->error, EXIT_USAGE,
                "--size takes whole numbers above 0, as in 1000,4000 or 16..65536, not \"%s\"",
                printable(selection->pool, item));
        for (; first < last; first *= 2)
            APPEND(selection->pool, selection->sizes, selection->size_count, first);
        APPEND(selection->pool, selection->sizes, selection->size_count, last);
    }
    if (selection->sizes)
        qsort(selection->sizes, selection->size_count, sizeof *selection->sizes, ascending);
    APPEND(selection->pool, selection->sizes, selection->size_count, 0);
    return true;
}

static void add_course(struct selection *selection, struct operation_plan *contest,
                       const struct workload *workload)
{
    const struct axis *const axis = workload->axis;
    struct workload_plan course = {.workload = workload};
    const uint64_t *size = selection->sizes[0] ? selection->sizes : selection->sizes_of(axis);
    for (; *size && *size <= axis->largest; size++) {
        if (!course.size_count || course.sizes[course.size_count - 1] != (*size | axis->odd))
            APPEND(selection->pool, course.sizes, course.size_count, *size | axis->odd);
    }
    if (*size)
        note("%s, %s: sizes over the limit of %s are left out", contest->operation->name,
             workload->name, show_count(selection->pool, axis->largest));
    if (course.size_count)
        APPEND(selection->pool, contest->workloads, contest->workload_count, course);
}

/* The user's own strategies run whether or not --strategy names them. */
static void enter_strategies(struct selection *selection, struct operation_plan *contest)
{
    struct pool *const pool = selection->pool;
    size_t count = 0;
    struct strategy *all = strategies_of(pool, contest->operation, &count);
    for (size_t i = 0; i < selection->added.count; i++) {
        if (selection->added.at[i].operation == contest->operation)
            APPEND(pool, all, count, selection->added.at[i].entrant);
    }
    for (size_t asked = 0; asked < selection->strategies.count; asked++) {
        for (size_t i = 0; i < count; i++) {
            if (same(all[i].name, selection->strategies.at[asked]))
                contest_enter(pool, contest, all[i]);
        }
    }
    for (size_t i = 0; i < count; i++) {
        APPEND(pool, selection->known_strategies.at, selection->known_strategies.count,
               all[i].name);
        if (!selection->strategies.count ||
            (all[i].role == ROLE_ADDED &&
             names_find(selection->strategies, all[i].name) == SIZE_MAX))
            contest_enter(pool, contest, all[i]);
    }
    contest_call_witnesses(pool, contest);
}

static bool select_contest(struct selection *selection, struct operation_plan *contest)
{
    struct pool *const pool = selection->pool;
    const bool all_workloads = !selection->workloads.count && !selection->inputs.count;
    enter_strategies(selection, contest);
    for (const struct workload *workload = contest->operation->workloads; workload->name;
         workload++) {
        APPEND(pool, selection->known_workloads.at, selection->known_workloads.count,
               workload->name);
        if (contest->chosen &&
            (all_workloads || names_find(selection->workloads, workload->name) != SIZE_MAX))
            add_course(selection, contest, workload);
    }
    for (size_t i = 0; i < selection->inputs.count; i++) {
        if (!add_own_input(pool, contest, selection->inputs.at[i], selection->error))
            return false;
    }
    return true;
}

/* With no operation named, those of the added strategies are meant. */
static bool include_added(const struct selection *selection, struct names *named)
{
    const bool implied = named->count == 0;
    for (size_t i = 0; i < selection->added.count; i++) {
        const struct addition *const added = &selection->added.at[i];
        if (names_find(*named, added->operation->name) != SIZE_MAX)
            continue;
        if (!implied)
            return FAIL(selection->error, EXIT_USAGE,
                        "%s is a strategy for %s, which is not among the operations named",
                        added->entrant.name, added->operation->name);
        APPEND(selection->pool, named->at, named->count, added->operation->name);
    }
    return !selection->inputs.count || named->count == 1 ||
           FAIL(selection->error, EXIT_USAGE,
                "--input needs the name of the one operation that the files are for");
}

static bool all_names_are_known(const struct selection *selection, const char *kind)
{
    for (size_t i = 0; i < selection->strategies.count; i++) {
        if (names_find(selection->known_strategies, selection->strategies.at[i]) == SIZE_MAX)
            return fail_on_strategy(selection->pool, kind, selection->strategies.at[i],
                                    selection->known_strategies, selection->error);
    }
    return expect_known(pool_format(selection->pool, "%sworkload", kind), selection->workloads,
                        selection->known_workloads, selection->error);
}

static bool select_contests(struct selection *selection, struct names named, struct plan *plan)
{
    struct pool *const pool = selection->pool;
    const struct operation *operation = NULL, *left_empty = NULL;
    for (size_t i = 0; i < named.count; i++) {
        if (!select_operation(pool, named.at[i], &operation, selection->error))
            return false;
    }
    if (!include_added(selection, &named))
        return false;
    for (size_t i = 0; (operation = operations[i]); i++) {
        if (named.count && names_find(named, operation->name) == SIZE_MAX)
            continue;
        struct operation_plan contest = {.operation = operation};
        if (!select_contest(selection, &contest))
            return false;
        if (contest.workload_count)
            APPEND(pool, plan->operations, plan->operation_count, contest);
        else if (named.count)
            left_empty = operation;
    }
    if (!all_names_are_known(selection,
                             named.count == 1 ? pool_format(pool, "%s ", named.at[0]) : ""))
        return false;
    return (plan->operation_count && !left_empty) ||
           FAIL(selection->error, EXIT_USAGE,
                "the chosen strategies, workloads and sizes match nothing%s%s; \"walkbench list\" "
                "shows what there is",
                left_empty ? " in " : "", left_empty ? left_empty->name : "");
}

bool select_plan(const struct arguments *arguments, size_chooser *sizes_of, struct plan *plan,
                 struct error *error)
{
    struct selection selection = {.pool = arguments->pool,
                                  .strategies = option_values(arguments, "strategy", true),
                                  .workloads = option_values(arguments, "workload", true),
                                  .inputs = option_values(arguments, "input", false),
                                  .sizes_of = sizes_of,
                                  .error = error};
    *plan = (struct plan){.max_call = DEFAULT_MAX_CALL, .timeout = DEFAULT_TIMEOUT};
    if (selection.inputs.count && !selection.workloads.count && option_value(arguments, "size"))
        return FAIL(error, EXIT_USAGE, "--size is for workloads; a file of --input has its own");
    return select_seed(arguments, &plan->seed, error) &&
           select_context(arguments, &plan->context, error) &&
           option_real(arguments, "max-call", 1e-9, LONGEST_WAIT, &plan->max_call, error) &&
           option_real(arguments, "timeout", 0.01, LONGEST_WAIT, &plan->timeout, error) &&
           parse_sizes(&selection, option_values(arguments, "size", true)) &&
           load_additions(arguments->pool, option_values(arguments, "add", false), &selection.added,
                          error) &&
           select_contests(&selection, arguments->words, plan);
}
