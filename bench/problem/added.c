/* Strategies for a built-in problem that are compiled on the spot: a file of --add, or the library.
 */
#include "problem/load.h"

#include <string.h>

#include "problem/description.h"
#include "problem/file.h"
#include "support/unicode.h"

/* Adds each strategy of the unit's module. `name` is for messages. */
static bool describe(struct pool *pool, const struct operation *operation, const struct unit *unit,
                     double timeout, const char *name, struct strategies *strategies,
                     struct error *error)
{
    struct strategy strategy = strategies_of(pool, operation).at[0];
    strategy.role = ROLE_ADDED;
    strategy.timed.module = unit->timed;
    strategy.counted.module = unit->counted;
    strategy.digest = unit->digest;
    strategy.build = unit->record;
    const struct description *const found =
        description_ask(pool, &strategy.timed, timeout, name, error);
    for (size_t i = 0; found && i < found->strategy_count; i++) {
        strategy.info = &found->strategies[i];
        if (!validate_strategy(operation, strategy.info, error))
            return FAIL(error, EXIT_USAGE, "%s: %s", name, error->message);
        strategy.name = strategy.info->name;
        strategy.timed.index = strategy.counted.index = i;
        APPEND(pool, strategies->at, strategies->count, strategy);
    }
    return found;
}

bool load_added(struct build *build, double timeout, const char *file,
                const struct operation *const *operations, struct added *added, struct error *error)
{
    struct pool *const pool = build->pool;
    struct names types = {0};
    for (const struct operation *const *at = operations; *at; at++)
        names_add(pool, &types,
                  (*at)->extension->strategy_type ? (*at)->extension->strategy_type : "-");
    struct unit unit;
    struct strategies found = {0};
    if (!compile_strategy(build, file, types, &unit, error) ||
        !describe(pool, operations[unit.type], &unit, timeout, file, &found, error))
        return false;
    *added = (struct added){operations[unit.type], found.at[0]};
    added->strategy.file = file;
    /* An edited copy that kept the built-in name goes by the name of its file. */
    const int stem = (int)strcspn(basename(file), ".#");
    if (stem > 0 && strategies_find(strategies_of(pool, added->operation), added->strategy.name))
        added->strategy.name = printable(pool, pool_format(pool, "%.*s", stem, basename(file)));
    return true;
}

bool load_library(struct build *build, double timeout, const struct operation *operation,
                  struct strategies *strategies, struct error *error)
{
    const struct wb_problem_extension *const extension = operation->extension;
    struct unit unit;
    return compile_library(build, extension->folder, extension->strategy_type, &unit, error) &&
           describe(build->pool, operation, &unit, timeout, "the library", strategies, error);
}
