#include "cli/resume.h"

struct names repeating_words(const struct arguments *arguments)
{
    struct pool *const pool = arguments->pool;
    struct names words = {0};
    APPEND(pool, words.at, words.count, arguments->command->name);
    for (size_t i = 0; i < arguments->words.count; i++)
        APPEND(pool, words.at, words.count, arguments->words.at[i]);
    for (size_t i = 0; i < arguments->options.count; i++) {
        const char *const option = arguments->options.at[i], *const value = arguments->values.at[i];
        if (same(option, "out"))
            continue;
        APPEND(pool, words.at, words.count, pool_format(pool, "--%s", option));
        if (*value)
            APPEND(pool, words.at, words.count, value);
    }
    return words;
}

bool resume_arguments(const struct arguments *given, const struct results *results,
                      struct arguments *recorded, struct error *error)
{
    if (given->words.count || given->options.count > 1)
        return FAIL(error, EXIT_USAGE,
                    "--resume continues a run as it was started, so it takes no other arguments");
    struct names words = {0};
    json_t *word = NULL;
    size_t i = 0;
    json_array_foreach (json_object_get(results->description, "arguments"), i, word) {
        APPEND(given->pool, words.at, words.count,
               json_is_string(word) ? json_string_value(word) : "");
    }
    *recorded = (struct arguments){.pool = given->pool, .command = given->command};
    return words.count ? arguments_parse(recorded, words.count, words.at, error)
                       : FAIL(error, EXIT_USAGE, "run.json does not say how the run was started");
}

bool resume_matches(const struct results *results, const json_t *now, const char *folder,
                    struct error *error)
{
    static const char *const parts[][2] = {{"build", "build of walkbench"},
                                           {"machine", "machine"},
                                           {"operations", "plan"},
                                           {"seed", "plan"}};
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
