#include "cli/own_code.h"

#include "support/unicode.h"

static const double DEFAULT_TIMEOUT = 10, LONGEST_TIMEOUT = 1e6;

bool select_timeout(const struct arguments *arguments, double *timeout, struct error *error)
{
    *timeout = DEFAULT_TIMEOUT;
    return option_real(arguments, "timeout", 0.01, LONGEST_TIMEOUT, timeout, error);
}

bool select_builds(const struct arguments *arguments, struct build **builds, size_t *count,
                   struct error *error)
{
    const struct names revisions = option_values(arguments, "against", false);
    const struct names compilers = option_values(arguments, "against-cc", false);
    const struct build present = {.pool = arguments->pool,
                                  .cflags = option_values(arguments, "cflags", false),
                                  .command = option_value(arguments, "build"),
                                  .needs_repository = revisions.count > 0};
    if ((present.cflags.count || present.command) && !option_value(arguments, "problem") &&
        !option_value(arguments, "add"))
        return FAIL(error, EXIT_USAGE,
                    "--cflags and --build are for the files of --problem and --add");
    *count = 1 + revisions.count + compilers.count;
    *builds = pool_array(arguments->pool, *count, sizeof **builds);
    **builds = present;
    for (size_t i = 0; i + 1 < *count; i++) {
        struct build *const build = &(*builds)[i + 1];
        *build = present;
        build->present = *builds;
        if (i < revisions.count)
            build->label = build->revision = revisions.at[i];
        else
            build->label = build->compiler_command = compilers.at[i - revisions.count];
        build->label = printable(arguments->pool, build->label);
    }
    return true;
}

bool select_problems(struct arguments *arguments, struct build *build, struct error *error)
{
    static const char *const built_in_only[] = {"add", "input", "skip-origin", "trailing-space"};
    const struct names files = option_values(arguments, "problem", false);
    double timeout = 0;
    if (!select_timeout(arguments, &timeout, error))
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
        own[i] = load_problem(build, timeout, files.at[i], error);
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
