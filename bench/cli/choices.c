#include "cli/choices.h"

enum { MAX_THREADS = 1024 };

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

bool fail_on_strategy(struct pool *pool, const char *kind, const char *name, struct names known,
                      struct error *error)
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

bool select_strategy(struct pool *pool, const struct operation *operation, const char *name,
                     struct strategy *entrant, struct error *error)
{
    size_t count = 0;
    const struct strategy *const all = strategies_of(pool, operation, &count);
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
    const bool done = option_whole(arguments, "threads", 1, MAX_THREADS, &threads, error);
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
