#include "cli/choices.h"

#include <errno.h>
#include <string.h>

#include "support/cores.h"

enum { MAX_THREADS = 1024 };

bool select_operation(const struct arguments *arguments, const char *name,
                      const struct operation **operation, struct error *error)
{
    struct names known = {0};
    for (const struct operation *const *at = arguments->operations; *at; at++) {
        *operation = *at;
        if (same((*at)->name, name))
            return true;
        APPEND(arguments->pool, known.at, known.count, (*at)->name);
    }
    (void)fail_unknown(error, "operation", name, known);
    return false;
}

bool select_first_operation(const struct arguments *arguments, const struct operation **operation,
                            struct error *error)
{
    const struct command *const command = arguments->command;
    if (!arguments->words.count)
        return FAIL(error, EXIT_USAGE, "name an operation, as in: walkbench %s %s", command->name,
                    command->example);
    return select_operation(arguments, arguments->words.at[0], operation, error);
}

bool fail_on_strategy(const struct arguments *arguments, const char *kind, const char *name,
                      struct names known, struct error *error)
{
    for (const struct operation *const *operation = arguments->operations; *operation;
         operation++) {
        for (const struct yardstick *at = (*operation)->extension->yardsticks; at && at->name;
             at++) {
            if (!at->info && same(at->name, name))
                return FAIL(error, EXIT_USAGE, "this build has no %s: CMake did not find %s", name,
                            at->needs);
        }
    }
    return fail_unknown(error, pool_format(arguments->pool, "%sstrategy", kind), name, known);
}

bool select_strategy(const struct arguments *arguments, const struct operation *operation,
                     const char *name, struct strategy *strategy, struct error *error)
{
    struct pool *const pool = arguments->pool;
    const struct strategies all = strategies_of(pool, operation);
    struct names known = {0};
    for (size_t i = 0; i < all.count; i++) {
        *strategy = all.at[i];
        if (same(all.at[i].name, name))
            return true;
        APPEND(pool, known.at, known.count, all.at[i].name);
    }
    return fail_on_strategy(arguments, pool_format(pool, "%s ", operation->name), name, known,
                            error);
}

bool select_seed(const struct arguments *arguments, uint64_t *seed, struct error *error)
{
    *seed = 1;
    return option_whole(arguments, "seed", 0, INT64_MAX, seed, error);
}

bool select_context(const struct arguments *arguments, struct wb_context *context,
                    struct error *error)
{
    uint64_t threads = cores_default_threads();
    const bool done = option_whole(arguments, "threads", 1, MAX_THREADS, &threads, error);
    *context = (struct wb_context){.threads = (uint32_t)threads,
                                   .no_simd = option_value(arguments, "no-simd")};
    return done;
}

bool select_variant(const struct arguments *arguments, const struct operation *operation,
                    bool *variant, struct error *error)
{
    const struct operation *const *const operations = arguments->operations;
    *variant =
        operation->extension->variant && option_value(arguments, operation->extension->variant);
    for (size_t i = 0; operations[i]; i++) {
        const char *const other = operations[i]->extension->variant;
        if (other && option_value(arguments, other) &&
            !(operation->extension->variant && same(other, operation->extension->variant)))
            return FAIL(error, EXIT_USAGE, "--%s is for %s, not %s", other, operations[i]->name,
                        operation->name);
    }
    return true;
}

bool select_input(const struct arguments *arguments, const struct operation *operation,
                  bool variant, void **input, struct error *error)
{
    const char *const path = arguments->words.count > 1 && !same(arguments->words.at[1], "-")
                                 ? arguments->words.at[1]
                                 : NULL;
    FILE *const stream = path ? fopen(path, "rbe") : stdin;
    if (!stream)
        return FAIL(error, EXIT_USAGE, "cannot read %s: %s", path, strerror(errno));
    struct wb_reading reading;
    const enum wb_status status = input_read(operation, stream, variant, input, &reading);
    if (path)
        (void)fclose(stream); /* only read from */
    return input_report(path ? path : "stdin", status, &reading, error);
}
