#include "report/phrases.h"

/* A name such as HEAD~1 moves on, so it gives way to the commit that it stood for. */
static const char *pinned(struct pool *pool, struct build_records builds, const char *revision)
{
    if (are_of_kind(builds, BUILD_COMMIT))
        return pool_format(pool, "%s..%s", builds.at->value, builds.at[builds.count - 1].value);
    FOR_EACH (const struct build_record, build, builds.at, builds.count) {
        if (build->kind == BUILD_REVISION && same(build->label, revision))
            return build->value;
    }
    return revision;
}

/* For a shell. A line break in flags stands for a space, and in any other word it is kept. */
static const char *typed(struct pool *pool, const char *word, const char *option)
{
    struct names lines = {0};
    for (char *rest = pool_format(pool, "%s", word); rest;)
        names_add(pool, &lines, printable(pool, strsep(&rest, "\n")));
    return shell_word(pool, names_joined(pool, lines, same(option, "--cflags") ? " " : "\n"));
}

static struct names words_of(struct pool *pool, const struct results *results)
{
    const struct names given = recorded_words(pool, results->description);
    struct names words = {0};
    for (size_t i = 0; i < given.count; i++) {
        const char *const before = i > 0 ? given.at[i - 1] : "", *word = given.at[i];
        if (same(before, "--against"))
            word = pinned(pool, results->operations->builds, word);
        names_add(pool, &words, typed(pool, word, before));
    }
    return words;
}

static struct text start_command(struct pool *pool, const struct results *results)
{
    const char *const compiler = json_text(json_object_get(results->description, "options"), "cc");
    struct text command = {.pool = pool};
    if (*compiler)
        text_add(&command, "CC=%s ", typed(pool, compiler, ""));
    text_add(&command, "walkbench");
    return command;
}

const char *command_for_run(struct pool *pool, const struct results *results)
{
    struct text command = start_command(pool, results);
    text_add(&command, " %s", names_joined(pool, words_of(pool, results), " "));
    return command.at;
}

const char *command_for_fault(struct pool *pool, const struct results *results,
                              const struct operation_record *operation,
                              const struct workload_record *workload,
                              const struct case_record *this_case, size_t strategy)
{
    struct names kept = {0};
    names_add_words(pool, &kept,
                    "--problem --add --cflags --build --against-cc --tune --param --seed "
                    "--threads --timeout");
    const struct strategy_record *const record = &operation->strategies[strategy];
    const bool is_range = are_of_kind(operation->builds, BUILD_COMMIT);
    if (!is_range)
        names_add(pool, &kept, "--against");
    if (workload->is_file)
        names_add(pool, &kept, "--input");
    struct text command = start_command(pool, results);
    text_add(&command, " check %s", shell_word(pool, operation->name));
    const struct names words = words_of(pool, results);
    for (size_t i = 0; i < words.count; i++) {
        if (same(words.at[i], "--no-simd"))
            text_add(&command, " %s", words.at[i]);
        else if (names_have(kept, words.at[i]) && i + 1 < words.count)
            text_add(&command, " %s %s", words.at[i], words.at[i + 1]);
    }
    if (is_range && record->build) /* a check takes no range */
        text_add(&command, " --against %s", shell_word(pool, record->build->value));
    const char *const name = record->plain_name;
    text_add(&command, " --strategy %s",
             shell_word(pool, pool_format(pool, "%.*s", (int)strcspn(name, "#"), name)));
    if (workload->worst.strategy)
        text_add(&command, " --worst-from %s",
                 results->typed_folder ? typed(pool, results->typed_folder, "") : "RESULTS-FOLDER");
    const uint64_t found_at = this_case->cells[strategy].found_at;
    if (!workload->is_file)
        text_add(&command, " --workload %s --size %" PRIu64, shell_word(pool, workload->name),
                 found_at ? found_at : this_case->size);
    return command.at;
}
