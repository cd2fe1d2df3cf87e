#include "cli/against.h"

#include <string.h>
#include <unistd.h>

#include "cli/own_code.h"
#include "support/unicode.h"

/* One way to build the strategies. */
struct side {
    const char *label; /* NULL: the present code */
    struct loader loader;
    struct checkout checkout;
};

struct sides {
    const struct arguments *arguments;
    struct side *at; /* the present code first */
    size_t count;
    bool has_library; /* the built-in strategies can be built on every side */
    struct error *error;
};

/* The file as this side has it. Sets `*found` to NULL if it is not there. */
static bool find_file(const struct sides *sides, const struct side *side, const char *file,
                      const char **found)
{
    *found = file;
    if (!side->checkout.revision)
        return true;
    *found = checkout_path(sides->arguments->pool, &side->checkout, file);
    if (!*found)
        return FAIL(
            sides->error, EXIT_USAGE,
            "%s is not in the repository of the current folder; run walkbench from within its own",
            file);
    if (access(*found, F_OK) != 0)
        *found = NULL;
    return true;
}

/* The problem's own strategies, as this side has them. */
static bool load_listed(const struct sides *sides, const struct side *side, const struct plan *plan,
                        const struct operation *operation, struct strategies *listed)
{
    if (!is_own(operation))
        return load_library(side->loader, operation, plan->built_in, listed, sides->error);
    if (side->label) {
        const char *file = NULL;
        if (!find_file(sides, side, operation->source.file, &file))
            return false;
        if (!file)
            return true;
        operation = load_problem(side->loader, file, sides->error);
        if (!operation)
            return false;
    }
    *listed = strategies_of(sides->arguments->pool, operation);
    for (size_t i = 0; i < listed->count; i++)
        listed->at[i].code.makes_inputs = true;
    return true;
}

static bool load_file(const struct sides *sides, const struct side *side, const struct plan *plan,
                      const struct operation *operation, const char *file, struct strategy *built)
{
    struct added added;
    if (!find_file(sides, side, file, &file))
        return false;
    if (!file)
        return true;
    if (!load_added(side->loader, file, (const struct operation *const[]){operation, NULL},
                    plan->built_in, &added, sides->error))
        return false;
    *built = added.strategy;
    return true;
}

static bool is_compared(const struct sides *sides, const struct operation *operation,
                        const struct strategy *strategy)
{
    return !is_yardstick(strategy) && (strategy->file || is_own(operation) || sides->has_library);
}

/* Fills one of `built` for each chosen strategy. One that this side lacks gets no `info`. */
static bool build_side(const struct sides *sides, const struct side *side, const struct plan *plan,
                       const struct operation_plan *planned, struct strategy *built)
{
    struct strategies listed = {0};
    bool is_loaded = false;
    for (size_t i = 0; i < planned->chosen; i++) {
        const struct strategy *const chosen = &planned->strategies.at[i];
        if (!is_compared(sides, planned->operation, chosen))
            continue;
        if (chosen->file) {
            if (!load_file(sides, side, plan, planned->operation, chosen->file, &built[i]))
                return false;
            continue;
        }
        if (!is_loaded && !load_listed(sides, side, plan, planned->operation, &listed))
            return false;
        is_loaded = true;
        const struct strategy *const found = strategies_find(listed, chosen->info->name);
        if (found)
            built[i] = *found;
    }
    return true;
}

/* `built` has a row of the chosen strategies for each side. Returns how many other builds it added.
 */
static size_t add_builds(const struct sides *sides, const struct operation_plan *planned,
                         const struct strategy *built, size_t index, struct operation_plan *rebuilt)
{
    struct pool *const pool = sides->arguments->pool;
    const char *const name = planned->strategies.at[index].name;
    struct strategy present = built[index];
    present.name = name;
    size_t others = 0;
    for (size_t s = 1; s < sides->count; s++) {
        struct strategy other = built[s * planned->chosen + index];
        if (!present.info || !other.info) {
            note(present.info ? "%s is new since %s, and is left out"
                              : "%s is no longer in the working tree, and is left out",
                 name, sides->at[s].label);
            continue;
        }
        if (others++ == 0)
            plan_add_strategy(pool, rebuilt, present);
        other.name = pool_format(pool, "%s@%s", name, sides->at[s].label);
        other.role = ROLE_ADDED;
        other.other_build_of = name;
        other.label = sides->at[s].label;
        plan_add_strategy(pool, rebuilt, other);
    }
    return others;
}

static bool rebuild_operation(const struct sides *sides, const struct plan *plan,
                              struct operation_plan *planned, size_t *others)
{
    struct pool *const pool = sides->arguments->pool;
    struct strategy *const built = pool_array(pool, sides->count * planned->chosen, sizeof *built);
    for (size_t s = 0; s < sides->count; s++) {
        if (build_side(sides, &sides->at[s], plan, planned, &built[s * planned->chosen]))
            continue;
        const char *const label = sides->at[s].label;
        return FAIL(sides->error,
                    sides->error->status == EXIT_INTERRUPTED ? EXIT_INTERRUPTED : EXIT_USAGE,
                    "%s: %s", label ? label : "the present code", sides->error->message);
    }
    struct operation_plan rebuilt = {.operation = planned->operation,
                                     .workloads = planned->workloads,
                                     .workload_count = planned->workload_count};
    for (size_t i = 0; i < planned->chosen; i++) {
        const struct strategy *const chosen = &planned->strategies.at[i];
        if (is_compared(sides, planned->operation, chosen)) {
            *others += add_builds(sides, planned, built, i, &rebuilt);
        } else if (option_value(sides->arguments, "strategy")) {
            note("%s has no other build here, so it is only timed", chosen->name);
            plan_add_strategy(pool, &rebuilt, *chosen);
        }
    }
    plan_add_references(pool, &rebuilt);
    for (size_t i = rebuilt.chosen; i < rebuilt.strategies.count; i++)
        rebuilt.strategies.at[i].code.makes_inputs = is_own(planned->operation);
    *planned = rebuilt;
    return true;
}

static bool rebuild_plan(const struct sides *sides, struct plan *plan)
{
    size_t others = 0, kept = 0;
    for (size_t i = 0; i < plan->operation_count; i++) {
        if (!rebuild_operation(sides, plan, &plan->operations[i], &others))
            return false;
        if (plan->operations[i].chosen > 0)
            plan->operations[kept++] = plan->operations[i];
    }
    plan->operation_count = kept;
    if (others > 0)
        return true;
    return FAIL(sides->error, EXIT_USAGE, "no strategy has another build to race%s",
                sides->has_library ? ""
                                   : "; the built-in ones need a checkout of walkbench, and yours "
                                     "go with --add or --problem");
}

static bool open_sides(struct sides *sides, struct names revisions, struct names compilers)
{
    struct pool *const pool = sides->arguments->pool;
    struct side *const present = sides->at;
    if (!select_loader(sides->arguments, &present->loader, sides->error))
        return false;
    if (revisions.count > 0) {
        if (!checkout_find(pool, &present->checkout, sides->error))
            return false;
        present->loader.compiler.checkout = &present->checkout;
    }
    sides->has_library = revisions.count == 0 || checkout_has_library(pool, &present->checkout);
    for (size_t i = 0; i < revisions.count; i++) {
        struct side *const side = &sides->at[1 + i];
        *side = (struct side){.label = printable(pool, revisions.at[i]), .loader = present->loader};
        side->loader.compiler.checkout = &side->checkout;
        if (!checkout_revision(pool, &present->checkout, revisions.at[i], &side->checkout,
                               sides->error))
            return false;
    }
    for (size_t i = 0; i < compilers.count; i++) {
        struct side *const side = &sides->at[1 + revisions.count + i];
        *side = (struct side){.label = printable(pool, compilers.at[i]), .loader = present->loader};
        side->loader.compiler.command = compilers.at[i];
        if (strchr("-", compilers.at[i][strspn(compilers.at[i], " ")]))
            return FAIL(sides->error, EXIT_USAGE,
                        "--against-cc starts with a compiler, as in 'gcc -O0'");
    }
    return true;
}

bool add_other_builds(const struct arguments *arguments, struct plan *plan, struct error *error)
{
    const struct names revisions = option_values(arguments, "against", false);
    const struct names compilers = option_values(arguments, "against-cc", false);
    struct sides sides = {
        .arguments = arguments, .count = 1 + revisions.count + compilers.count, .error = error};
    if (sides.count == 1)
        return true;
    if (option_value(arguments, "program"))
        return FAIL(error, EXIT_USAGE,
                    "a program has no other build; give each version its own --program");
    sides.at = pool_array(arguments->pool, sides.count, sizeof *sides.at);
    plan->has_other_builds = true;
    bool done = open_sides(&sides, revisions, compilers);
    if (done)
        done = rebuild_plan(&sides, plan);
    for (size_t s = 0; s < sides.count; s++)
        checkout_close(&sides.at[s].checkout);
    return done;
}
