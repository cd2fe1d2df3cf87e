#include "cli/own_code.h"

static const double DEFAULT_TIMEOUT = 10, LONGEST_TIMEOUT = 1e6;

bool select_timeout(const struct arguments *arguments, double *timeout, struct error *error)
{
    *timeout = DEFAULT_TIMEOUT;
    return option_real(arguments, "timeout", 0.01, LONGEST_TIMEOUT, timeout, error);
}

bool select_loader(const struct arguments *arguments, struct loader *loader, struct error *error)
{
    const struct names given = option_values(arguments, "cflags", false);
    *loader = (struct loader){.compiler = {.pool = arguments->pool, .flags = given}};
    if (given.count && !option_value(arguments, "problem") && !option_value(arguments, "add"))
        return FAIL(error, EXIT_USAGE, "--cflags is for the files of --problem and --add");
    return select_timeout(arguments, &loader->timeout, error);
}

bool select_problems(struct arguments *arguments, struct error *error)
{
    static const char *const built_in_only[] = {"add", "input", "skip-origin", "trailing-space"};
    const struct names files = option_values(arguments, "problem", false);
    struct loader loader;
    if (!select_loader(arguments, &loader, error))
        return false;
    if (files.count == 0)
        return true;
    for (size_t i = 0; i < COUNT_OF(built_in_only); i++) {
        if (option_value(arguments, built_in_only[i]))
            return FAIL(error, EXIT_USAGE,
                        "--%s is for the built-in problems, and does not go with --problem",
                        built_in_only[i]);
    }
    const struct operation **const own = pool_array(arguments->pool, files.count + 1, sizeof *own);
    for (size_t i = 0; i < files.count; i++) {
        own[i] = load_problem(loader, files.at[i], error);
        if (!own[i])
            return false;
        for (size_t earlier = 0; earlier < i; earlier++) {
            if (same(own[earlier]->name, own[i]->name))
                return FAIL(error, EXIT_USAGE, "%s and %s both name their problem \"%s\"",
                            files.at[earlier], files.at[i], own[i]->name);
        }
    }
    arguments->operations = own;
    return true;
}
