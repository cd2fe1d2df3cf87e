/* Runs shell lines in a scratch folder, with the built programs first in PATH. */
#ifndef TESTS_SHELL_H
#define TESTS_SHELL_H

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support.h"

static char printed[1 << 20]; /* by the last line, on both streams */
static char scratch[4096];

static inline int shell(const char *line)
{
    assert_int_equal(setenv("LINE", line, 1), 0);
    FILE *pipe = popen("exec bash -o pipefail -c \"$LINE\" </dev/null 2>&1", "r");
    assert_non_null(pipe);
    printed[fread(printed, 1, sizeof printed - 1, pipe)] = '\0';
    const int status = pclose(pipe);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

/* Whether that output has the words, even where they were wrapped onto an indented line. */
static inline bool was_printed(const char *words)
{
    static char joined[sizeof printed];
    char *out = joined;
    for (const char *at = printed; *at; at++) {
        const bool wraps = strncmp(at, "\n  ", 3) == 0;
        *out++ = (char)(wraps ? ' ' : *at);
        at += wraps ? 2 : 0;
    }
    *out = '\0';
    return strstr(printed, words) || strstr(joined, words);
}

static inline void expect(const char *line, int status, const char *words)
{
    const int got = shell(line);
    if (got != status || !was_printed(words))
        fail_msg("%s\nwanted status %d and \"%s\"; got %d and:\n%.3000s", line, status, words, got,
                 printed);
}

/* For a step that only sets a test up. */
static inline void must(const char *line)
{
    if (shell(line) != 0)
        fail_msg("%s\nfailed with:\n%.3000s", line, printed);
}

/* Good until the next call. */
__attribute__((format(printf, 1, 2))) static inline const char *formatted(const char *format, ...)
{
    static char text[4096];
    va_list arguments;
    va_start(arguments, format);
    assert_true(vsnprintf(text, sizeof text, format, arguments) < (int)sizeof text);
    va_end(arguments);
    return text;
}

/* A column of the strategy's last row in a folder's samples.csv. */
static inline double sample_number(const char *folder, const char *strategy, const char *column)
{
    FILE *pipe = popen(formatted("awk -F, 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i } "
                                 "$at[\"strategy\"] == \"%s\" { value = $at[\"%s\"] } END { print "
                                 "value }' %s/samples.csv",
                                 strategy, column, folder),
                       "r");
    char line[64] = "";
    assert_true(pipe && fgets(line, sizeof line, pipe) && *line != '\n');
    assert_int_equal(pclose(pipe), 0);
    return strtod(line, NULL);
}

/* For a test of what follows from the times, which must not depend on measured ones. */
static inline void make_times_follow_work(const char *folder)
{
    must(formatted(
        "cd %s && awk -F, -v OFS=, 'NR > 1 && $7 { $7 = 1; $8 = $11; $15 = \"\" } 1' samples.csv "
        ">new && mv new samples.csv",
        folder));
}

/* Apart from the warning of noise, which any measured run may get. */
static inline void expect_exactly(const char *line, const char *output)
{
    must(line);
    for (char *at; (at = strstr(printed, "walkbench: warning: the machine was too noisy"));) {
        const char *const rest = strchr(at, '\n') + 1;
        memmove(at, rest, strlen(rest) + 1);
    }
    assert_string_equal(printed, output);
}

/* Those fields of each row of the folder "a", as Python prints them. */
static inline void expect_columns(const char *names, const char *rows)
{
    expect_exactly(
        formatted(
            "{ walkbench compare a --format json || :; } 2>/dev/null | python3 -c \"import json, "
            "sys\n"
            "for row in json.load(sys.stdin)['rows']: print(*(row[n] for n in '%s'.split()))\"",
            names),
        rows);
}

static inline void expect_printed(const char *words, bool present)
{
    if (was_printed(words) != present)
        fail_msg("wanted %s\"%s\" in:\n%.3000s", present ? "" : "no ", words, printed);
}

static inline int set_path(const char *first)
{
    static char original[4096];
    if (!*original)
        (void)snprintf(original, sizeof original, "%s", getenv("PATH"));
    return setenv("PATH", formatted("%s:%s", first, original), 1);
}

/* Drawing takes longer than most tests' runs, so a test gets blank charts unless it asks. */
static inline void use_real_gnuplot(void)
{
    assert_int_equal(set_path(BINARY_DIR), 0);
}

/* For a test that compares machine code, which AddressSanitizer fills with paths and references. */
static inline void skip_if_sanitized(void)
{
#ifdef WALKBENCH_SANITIZED
    skip();
#endif
}

static inline int enter_scratch(void **state)
{
    (void)state;
    const char *parent = getenv("TMPDIR");
    (void)snprintf(scratch, sizeof scratch, "%s/walkbench-test-XXXXXX", parent ? parent : "/tmp");
    return !mkdtemp(scratch) || chdir(scratch) ||
           set_path(BINARY_DIR ":" SOURCE_DIR "/bench/tests/data/blank") ||
           setenv("SCRATCH", scratch, 1) || setenv("SOURCE", SOURCE_DIR, 1) ||
           setenv("BUILD", BINARY_DIR, 1) ||
           setenv("GIT_CONFIG_GLOBAL", SOURCE_DIR "/bench/tests/data/gitconfig", 1) ||
           setenv("GIT_CEILING_DIRECTORIES", parent ? parent : "/tmp", 1) ||
           setenv("V1", SOURCE_DIR "/bench/results/tests/data/v1", 1);
}

static inline int leave_scratch(void **state)
{
    (void)state;
    return chdir("/") || shell("rm -rf \"$SCRATCH\"");
}

/* $ONLY, if set, is a pattern for the names of the tests to run. */
__attribute__((constructor)) static void choose_tests(void)
{
    cmocka_set_test_filter(getenv("ONLY"));
}

#define SHELL_TEST(test) cmocka_unit_test_setup_teardown(test, enter_scratch, leave_scratch)

#endif
