#include "cli/shared.h"
#include "plan/steps.h"
#include "problem/load.h"

const struct problem *named_problem(const struct arguments *arguments, struct error *error)
{
    const struct names words = arguments->options.words;
    if (words.count > 0)
        return choose_problem(arguments->pool, load_built_in(arguments->pool), words.at[0], error);
    error_set(error, EXIT_USAGE, "name an operation, as in: walkbench %s %s",
              arguments->command->name, arguments->command->example);
    return NULL;
}

void *named_input(const struct arguments *arguments, const struct problem *problem,
                  struct error *error)
{
    const struct names words = arguments->options.words;
    const char *const path = words.count > 1 && !same(words.at[1], "-") ? words.at[1] : NULL;
    FILE *const stream = path ? fopen(path, "rbe") : stdin;
    if (!stream) {
        error_set(error, EXIT_USAGE, "cannot read %s: %s", path, strerror(errno));
        return NULL;
    }
    struct wb_reading reading;
    void *input = NULL;
    const enum wb_status status = problem->text->read(
        stream, asks_for_variant(&arguments->options, problem), NULL, &input, &reading);
    if (path)
        (void)fclose(stream); /* only read from */
    return input_report(path ? path : "stdin", status, &reading, error) ? input : NULL;
}
