#include "cli/shared.h"

static bool names_file(const char *option)
{
    return same(option, "add") || same(option, "problem") || same(option, "input") ||
           same(option, "tests");
}

struct names repeating_words(const struct arguments *arguments, bool is_private)
{
    struct pool *const pool = arguments->pool;
    struct names words = {0};
    names_add(pool, &words, arguments->command->name);
    for (size_t i = 0; i < arguments->options.words.count; i++)
        names_add(pool, &words, arguments->options.words.at[i]);
    for (size_t i = 0; i < arguments->given.count; i++) {
        const char *const option = arguments->given.at[i], *const value = arguments->values.at[i];
        if (same(option, "out"))
            continue;
        names_add(pool, &words, pool_format(pool, "--%s", option));
        if (value)
            APPEND(pool, words.at, words.count,
                   names_file(option) && !is_private ? without_private_folders(pool, value)
                                                     : value);
    }
    return words;
}

bool resume_arguments(const struct arguments *given, struct names started,
                      struct arguments *recorded, struct error *error)
{
    size_t others = given->options.words.count;
    for (size_t i = 0; i < given->given.count; i++)
        others += !names_file(given->given.at[i]) && !same(given->given.at[i], "resume");
    if (others)
        return FAIL(error, EXIT_USAGE,
                    "--resume continues a run as it was started, so it takes no other arguments "
                    "but --add, --problem, --input and --tests, to say where those files are");
    struct names words = {0};
    for (size_t i = 0; i < started.count; i++) {
        const char *const text = started.at[i];
        const bool is_replaced =
            starts_with(text, "--") && names_file(text + 2) && names_have(given->given, text + 2);
        if (is_replaced)
            i++;
        else
            APPEND(given->pool, words.at, words.count, text);
    }
    for (size_t i = 0; words.count && i < given->given.count; i++) {
        if (names_file(given->given.at[i]))
            names_add(given->pool, &words,
                      pool_format(given->pool, "--%s=%s", given->given.at[i], given->values.at[i]));
    }
    *recorded = (struct arguments){.pool = given->pool, .command = given->command};
    if (!words.count)
        return FAIL(error, EXIT_USAGE, "run.json does not say how the run was started");
    return arguments_parse(recorded, words.count, words.at, error);
}

bool resume_matches(const struct results *results, const json_t *now, const char *folder,
                    struct error *error)
{
    static const char *const parts[][2] = {
        {"build", "build of walkbench"},
        {"machine", "machine"},
        {"operations", "set of strategies or inputs, or other code for them"},
        {"seed", "seed"}};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (!json_equal(json_object_get(results->description, parts[i][0]),
                        json_object_get(now, parts[i][0])))
            return FAIL(error, EXIT_USAGE,
                        "%s was measured with a different %s, so new samples would not compare "
                        "with it; start a new run",
                        folder, parts[i][1]);
    }
    return true;
}
