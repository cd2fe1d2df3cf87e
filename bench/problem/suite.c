#include <limits.h>
#include <sys/stat.h>

#include "problem/suite.h"

enum { MAX_BENCHMARKS = 5000, MAX_LIST_BYTES = 1 << 24 };

bool suite_run(const struct suite *suite, const char *flags, struct process process,
               struct pool *pool, struct process_result *result, struct error *error)
{
    const char *const line = pool_format(pool, "%s %s", suite->command, flags);
    process.arguments = SHELL_LINE(line);
    process.folder = suite->folder;
    return process_run(&process, pool, result, error);
}

bool refuse_suite(struct pool *pool, const struct suite *suite, const char *complaint,
                  struct error *error)
{
    return FAIL(error, EXIT_USAGE, "--suite %s %s",
                shell_word(pool, printable(pool, suite->command)), complaint);
}

bool suite_place(const struct suite *suite, uint32_t round, struct error *error)
{
    const struct names placements = suite->placements;
    return placements.count == 0 ||
           use_placement(placements.at[round % placements.count], suite->program, error);
}

/* The executable file that the word names, or NULL. */
static const char *program_at(struct pool *pool, const char *folder, const char *word)
{
    char path[PATH_MAX];
    struct stat status;
    if (!realpath(*word == '/' ? word : pool_format(pool, "%s/%s", folder, word), path) ||
        stat(path, &status) != 0 || !S_ISREG(status.st_mode) || !is_executable(pool, path))
        return NULL;
    return pool_format(pool, "%s", path);
}

/* The name of a file will do, even with a space or with no "./". */
static const char *command_of(const struct build *build)
{
    struct pool *const pool = build->pool;
    const char *command = build->suite_command;
    const char *first = pool_format(pool, "%.*s", (int)strcspn(command, " "), command);
    if (program_at(pool, build->folder, command)) {
        first = command;
        command = shell_word(pool, command);
    }
    const bool needs_folder = !strchr(first, '/') && program_at(pool, build->folder, first);
    return pool_format(pool, "%s%s", needs_folder ? "./" : "", command);
}

/* Among the words of a command such as "cd out && taskset 1 ./bench data". */
static void find_programs(struct build *build, struct suite *suite)
{
    struct pool *const pool = build->pool;
    struct names words = {0};
    const char *folder = build->folder;
    if (!split_words(pool, "", replaced(pool, replaced(pool, suite->command, "&&", " "), ";", " "),
                     &words, &(struct error){0}))
        names_add_words(pool, &words, suite->command);
    for (size_t i = 0; i < words.count; i++) {
        const char *const word = words.at[i], *const program = program_at(pool, folder, word);
        if (i > 0 && same(words.at[i - 1], "cd"))
            folder = *word == '/' ? word : pool_format(pool, "%s/%s", folder, word);
        if (program)
            identify_program(build, program);
        if (program && !suite->program && is_within(program, build->scratch))
            suite->program = program;
    }
    build->hides_code = true; /* it may read any file as it runs */
    suite->digest = build->code_digest + digest_of(text_string(&build->state), build->state.length);
}

static struct names lines_of(struct pool *pool, const struct text *text)
{
    struct names lines = {0};
    for (char *rest = text_copy(pool, text).at; rest;) {
        const char *const line = strsep(&rest, "\r\n");
        if (*line)
            names_add(pool, &lines, line);
    }
    return lines;
}

static const char *without_digits(struct pool *pool, const char *line)
{
    return names_joined(pool, names_matching(pool, printable(pool, line), "[^0-9]+", 0), "");
}

/* Its own main may print too, even a time or a seed. That is what it still prints when no benchmark
 * matches. */
static bool list_names(struct build *build, const struct suite *suite, struct names *names,
                       struct error *error)
{
    struct pool *const pool = build->pool;
    const struct process process = {.timeout = TIMEOUT_FACTOR * build->timeout,
                                    .max_output = MAX_LIST_BYTES};
    struct process_result all, none;
    if (!suite_run(suite, "--benchmark_list_tests=true", process, pool, &all, error))
        return false;
    const char *const said =
        printable(pool, first_line(pool, all.errors.length ? &all.errors : &all.output));
    const char *const quoted = *said ? pool_format(pool, ". It said: %.300s", said) : "";
    if (all.end != PROCESS_EXITED || (all.code != 0 && all.output.length == 0))
        return refuse_suite(pool, suite,
                            pool_format(pool, "cannot list its benchmarks: %s%s",
                                        process_ending(pool, &all, process.timeout), quoted),
                            error);
    if (!suite_run(suite, "--benchmark_list_tests=true --benchmark_filter='^$'", process, pool,
                   &none, error))
        return false;
    const struct names lines = lines_of(pool, &all.output), chatter = lines_of(pool, &none.output);
    for (size_t i = 0; i < chatter.count; i++)
        chatter.at[i] = without_digits(pool, chatter.at[i]);
    for (size_t i = 0; i < lines.count && names->count <= MAX_BENCHMARKS; i++) {
        if (!names_have(chatter, without_digits(pool, lines.at[i])))
            names_add(pool, names, lines.at[i]);
    }
    if (names->at && none.output.length > 0 && none.output.at[none.output.length - 1] != '\n') {
        const char *const unended = strrchr(pool_format(pool, "\n%s", none.output.at), '\n') + 1;
        if (starts_with(*names->at, unended))
            *names->at += strlen(unended);
    }
    const char *complaint = NULL;
    if (names->count == 0)
        complaint = pool_format(pool, "lists no benchmark for --benchmark_list_tests%s", quoted);
    if (names->count > MAX_BENCHMARKS)
        complaint = pool_format(pool, "lists over %d benchmarks; give it a --benchmark_filter",
                                MAX_BENCHMARKS);
    return !complaint || refuse_suite(pool, suite, complaint, error);
}

const struct suite *suite_open(struct build *build, struct error *error)
{
    struct pool *const pool = build->pool;
    if (build->suite)
        return build->suite;
    if (build->command && !build->scratch)
        note("building %s", build_name(build));
    if (!build_open(build, error))
        return NULL;
    struct suite *const suite = pool_array(pool, 1, sizeof *suite);
    *suite = (struct suite){.folder = build->folder, .scratch = build->scratch};
    suite->command = command_of(build);
    find_programs(build, suite);
    struct names names = {0};
    if (!list_names(build, suite, &names, error)) {
        if (build->command)
            error_set(error, error->status, "%s\nIt runs in a copy, with no file that git ignores.",
                      error->message);
        return NULL;
    }
    if (build->command && build->is_compared && !suite->program) {
        (void)refuse_suite(pool, suite,
                           "names no program that --build has made, so it would race itself. Each "
                           "side is built in its own copy of the repository; give the program's "
                           "relative path there",
                           error);
        return NULL;
    }
    for (size_t i = 0; i < names.count; i++)
        benchmarks_add(pool, &suite->benchmarks, names.at[i]);
    if (suite->program)
        suite->placements = relink(build, suite->program);
    if (suite->program && suite->placements.count < 2 && build->most_rounds > 1 && !interrupted())
        note("a second --build did not link the suite again, so where its code lies may count as "
             "a difference");
    build->suite = suite;
    return not_interrupted(error) ? suite : NULL;
}
