#include "problem/suite.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "compile/identity.h"
#include "compile/relink.h"
#include "support/digest.h"
#include "support/interrupt.h"
#include "support/paths.h"
#include "support/unicode.h"

enum { MAX_BENCHMARKS = 5000, MAX_LIST_BYTES = 1 << 24 };

bool suite_run(const struct suite *suite, const char *flags, struct process process,
               struct pool *pool, struct process_result *result, struct error *error)
{
    const char *const line = pool_format(pool, "%s %s", suite->command, flags);
    process.arguments = (const char *const[]){"/bin/sh", "-c", line, NULL};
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
static const char *program_at(const struct build *build, const char *word)
{
    char path[PATH_MAX];
    struct stat status;
    if (!realpath(*word == '/' ? word : pool_format(build->pool, "%s/%s", build->folder, word),
                  path) ||
        stat(path, &status) != 0 || !S_ISREG(status.st_mode) || !is_executable(build->pool, path))
        return NULL;
    return pool_format(build->pool, "%s", path);
}

/* The name of a file will do, even with a space or with no "./". */
static void take_command(struct build *build, struct suite *suite)
{
    struct pool *const pool = build->pool;
    const char *command = build->suite_command;
    struct names words = {0};
    if (program_at(build, command)) {
        names_add(pool, &words, command);
        command = shell_word(pool, command);
    } else {
        names_add_words(pool, &words, command);
    }
    for (size_t i = 0; i < words.count; i++) {
        const char *const program = program_at(build, words.at[i]);
        if (program)
            identify_program(build, program);
        if (program && is_within(program, build->scratch))
            suite->program = program;
    }
    build->hides_code = true; /* it may read any file as it runs */
    const bool needs_folder = words.at && program_at(build, *words.at) && !strchr(*words.at, '/');
    suite->command = pool_format(pool, "%s%s", needs_folder ? "./" : "", command);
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
    const struct process process = {.timeout = TIMEOUTS_A_START * build->timeout,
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
        if (names_find(chatter, without_digits(pool, lines.at[i])) == SIZE_MAX)
            names_add(pool, names, lines.at[i]);
    }
    const char *complaint = NULL;
    if (names->count == 0)
        complaint = pool_format(pool, "lists no benchmark for --benchmark_list_tests%s", quoted);
    if (names->count > MAX_BENCHMARKS)
        complaint = pool_format(pool, "lists over %d benchmarks; give it a --benchmark_filter",
                                MAX_BENCHMARKS);
    return !complaint || refuse_suite(pool, suite, complaint, error);
}

/* One that starts outside its build's copy is the same program for every build. */
static bool expect_own_program(struct build *build, struct suite suite, struct error *error)
{
    suite.folder = suite.scratch;
    if (!list_names(build, &suite, &(struct names){0}, error))
        return true;
    return refuse_suite(build->pool, &suite,
                        "starts from any folder, so it would race itself. Each side is built in "
                        "its own copy of the repository; give its relative path there",
                        error);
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
    take_command(build, suite);
    struct names names = {0};
    if (!list_names(build, suite, &names, error) ||
        (build->command && is_other_build(build->record) &&
         !expect_own_program(build, *suite, error)))
        return NULL;
    for (size_t i = 0; i < names.count; i++)
        benchmarks_add(pool, &suite->benchmarks, names.at[i]);
    if (suite->program)
        suite->placements = relink(build, suite->program);
    if (build->command && suite->placements.count < 2 && build->placements > 1 && !interrupted())
        note("a second --build did not link the suite again, so where its code lies may count as "
             "a difference");
    build->suite = suite;
    return not_interrupted(error) ? suite : NULL;
}
