#include "cli/selection.h"

#include <stdlib.h>
#include <string.h>

#include "support/units.h"

enum { MOST_THREADS = 1024 };
static const double USUAL_MAX_CALL = 2, USUAL_TIMEOUT = 10, LONGEST_WAIT = 1e6;

struct selection {
    struct pool *pool;
    struct names strategies, workloads;             /* asked for */
    struct names known_strategies, known_workloads; /* of the operations so far */
    uint64_t *sizes;
    size_t size_count;
    default_sizes *sizes_of;
    struct error *error;
};

bool select_operation(struct pool *pool, const char *name, const struct operation **operation,
                      struct error *error)
{
    struct names known = {0};
    for (size_t i = 0; (*operation = operations[i]); i++) {
        if (same(operations[i]->name, name))
            return true;
        APPEND(pool, known.at, known.count, operations[i]->name);
    }
    (void)fail_unknown(error, "operation", name, known);
    return false;
}

bool select_first_operation(const struct arguments *arguments, const struct operation **operation,
                            struct error *error)
{
    const struct command *const command = arguments->command;
    return arguments->words.count
               ? select_operation(arguments->pool, arguments->words.at[0], operation, error)
               : FAIL(error, EXIT_USAGE, "name an operation, as in: walkbench %s %s", command->name,
                      command->example);
}

static bool fail_on_strategy(struct pool *pool, const char *kind, const char *name,
                             struct names known, struct error *error)
{
    for (size_t o = 0; operations[o]; o++) {
        for (const struct yardstick *yardstick = operations[o]->yardsticks;
             yardstick && yardstick->name; yardstick++) {
            if (!yardstick->info && same(yardstick->name, name))
                return FAIL(error, EXIT_USAGE, "this build has no %s: CMake did not find %s", name,
                            yardstick->needs);
        }
    }
    return fail_unknown(error, pool_format(pool, "%sstrategy", kind), name, known);
}

bool select_entrant(struct pool *pool, const struct operation *operation, const char *name,
                    struct entrant *entrant, struct error *error)
{
    size_t count = 0;
    const struct entrant *const all = entrants_of(pool, operation, &count);
    struct names known = {0};
    for (size_t i = 0; i < count; i++) {
        *entrant = all[i];
        if (same(all[i].name, name))
            return true;
        APPEND(pool, known.at, known.count, all[i].name);
    }
    return fail_on_strategy(pool, pool_format(pool, "%s ", operation->name), name, known, error);
}

bool select_seed(const struct arguments *arguments, uint64_t *seed, struct error *error)
{
    *seed = 1;
    return option_whole(arguments, "seed", 0, INT64_MAX, seed, error);
}

bool select_context(const struct arguments *arguments, struct wb_context *context,
                    struct error *error)
{
    uint64_t threads = 0;
    const bool done = option_whole(arguments, "threads", 1, MOST_THREADS, &threads, error);
    *context = (struct wb_context){.threads = (uint32_t)threads,
                                   .no_simd = option_value(arguments, "no-simd")};
    return done;
}

bool select_variant(const struct arguments *arguments, const struct operation *operation,
                    bool *variant, struct error *error)
{
    *variant = operation->variant && option_value(arguments, operation->variant);
    for (size_t i = 0; operations[i]; i++) {
        const char *const other = operations[i]->variant;
        if (other && option_value(arguments, other) &&
            !(operation->variant && same(other, operation->variant)))
            return FAIL(error, EXIT_USAGE, "--%s is for %s, not %s", other, operations[i]->name,
                        operation->name);
    }
    return true;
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

static void add_course(struct selection *selection, struct contest *contest,
                       const struct workload *workload)
{
    const struct axis *const axis = workload->axis;
    struct course course = {.workload = workload};
    const uint64_t *size = selection->sizes[0] ? selection->sizes : selection->sizes_of(axis);
    for (; *size && *size <= axis->largest; size++) {
        if (!course.size_count || course.sizes[course.size_count - 1] != (*size | axis->odd))
            APPEND(selection->pool, course.sizes, course.size_count, *size | axis->odd);
    }
    if (*size)
        note("%s, %s: sizes over the limit of %s are left out", contest->operation->name,
             workload->name, show_count(selection->pool, axis->largest));
    if (course.size_count)
        APPEND(selection->pool, contest->courses, contest->course_count, course);
}

static struct contest select_contest(struct selection *selection, const struct operation *operation)
{
    struct pool *const pool = selection->pool;
    struct contest contest = {.operation = operation};
    size_t count = 0;
    const struct entrant *const all = entrants_of(pool, operation, &count);
    for (size_t i = 0; i < count; i++) {
        APPEND(pool, selection->known_strategies.at, selection->known_strategies.count,
               all[i].name);
        if (!selection->strategies.count)
            contest_enter(pool, &contest, all[i]);
    }
    for (size_t asked = 0; asked < selection->strategies.count; asked++) {
        for (size_t i = 0; i < count; i++) {
            if (same(all[i].name, selection->strategies.at[asked]))
                contest_enter(pool, &contest, all[i]);
        }
    }
    for (const struct workload *workload = operation->workloads; workload->name; workload++) {
        APPEND(pool, selection->known_workloads.at, selection->known_workloads.count,
               workload->name);
        if (contest.chosen && (!selection->workloads.count ||
                               names_find(selection->workloads, workload->name) != SIZE_MAX))
            add_course(selection, &contest, workload);
    }
    contest_call_witnesses(pool, &contest);
    return contest;
}

static bool all_names_are_known(const struct selection *selection, const char *kind)
{
    for (size_t i = 0; i < selection->strategies.count; i++) {
        if (names_find(selection->known_strategies, selection->strategies.at[i]) == SIZE_MAX)
            return fail_on_strategy(selection->pool, kind, selection->strategies.at[i],
                                    selection->known_strategies, selection->error);
    }
    for (size_t i = 0; i < selection->workloads.count; i++) {
        if (names_find(selection->known_workloads, selection->workloads.at[i]) == SIZE_MAX)
            return fail_unknown(selection->error, pool_format(selection->pool, "%sworkload", kind),
                                selection->workloads.at[i], selection->known_workloads);
    }
    return true;
}

static bool select_contests(struct selection *selection, struct names named, struct plan *plan)
{
    struct pool *const pool = selection->pool;
    const struct operation *operation = NULL, *left_empty = NULL;
    for (size_t i = 0; i < named.count; i++) {
        if (!select_operation(pool, named.at[i], &operation, selection->error))
            return false;
    }
    for (size_t i = 0; (operation = operations[i]); i++) {
        if (named.count && names_find(named, operation->name) == SIZE_MAX)
            continue;
        const struct contest contest = select_contest(selection, operation);
        if (contest.course_count)
            APPEND(pool, plan->contests, plan->contest_count, contest);
        else if (named.count)
            left_empty = operation;
    }
    if (!all_names_are_known(selection,
                             named.count == 1 ? pool_format(pool, "%s ", named.at[0]) : ""))
        return false;
    return (plan->contest_count && !left_empty) ||
           FAIL(selection->error, EXIT_USAGE,
                "the chosen strategies, workloads and sizes match nothing%s%s; \"walkbench list\" "
                "shows what there is",
                left_empty ? " in " : "", left_empty ? left_empty->name : "");
}

bool select_plan(const struct arguments *arguments, default_sizes *sizes_of, struct plan *plan,
                 struct error *error)
{
    struct selection selection = {.pool = arguments->pool,
                                  .strategies = option_values(arguments, "strategy", true),
                                  .workloads = option_values(arguments, "workload", true),
                                  .sizes_of = sizes_of,
                                  .error = error};
    *plan = (struct plan){.max_call = USUAL_MAX_CALL, .timeout = USUAL_TIMEOUT};
    return select_seed(arguments, &plan->seed, error) &&
           select_context(arguments, &plan->context, error) &&
           option_real(arguments, "max-call", 1e-9, LONGEST_WAIT, &plan->max_call, error) &&
           option_real(arguments, "timeout", 0.01, LONGEST_WAIT, &plan->timeout, error) &&
           parse_sizes(&selection, option_values(arguments, "size", true)) &&
           select_contests(&selection, arguments->words, plan);
}
