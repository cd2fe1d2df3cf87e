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

static inline void expect_exactly(const char *line, const char *output)
{
    expect(line, 0, output);
    assert_string_equal(printed, output);
}

static inline void expect_printed(const char *words, bool present)
{
    if (was_printed(words) != present)
        fail_msg("wanted %s\"%s\" in:\n%.3000s", present ? "" : "no ", words, printed);
}

static inline int enter_scratch(void **state)
{
    (void)state;
    char path[8192];
    (void)snprintf(path, sizeof path, "%s:%s", BINARY_DIR, getenv("PATH"));
    const char *parent = getenv("TMPDIR");
    (void)snprintf(scratch, sizeof scratch, "%s/walkbench-test-XXXXXX", parent ? parent : "/tmp");
    return !mkdtemp(scratch) || chdir(scratch) || setenv("PATH", path, 1) ||
           setenv("SCRATCH", scratch, 1) || setenv("SOURCE", SOURCE_DIR, 1) ||
           setenv("BUILD", BINARY_DIR, 1) ||
           setenv("GIT_CEILING_DIRECTORIES", parent ? parent : "/tmp", 1) ||
           setenv("V1", SOURCE_DIR "/bench/results/tests/data/v1", 1);
}

static inline int leave_scratch(void **state)
{
    (void)state;
    return chdir("/") || shell("rm -rf \"$SCRATCH\"");
}

#define SHELL_TEST(test) cmocka_unit_test_setup_teardown(test, enter_scratch, leave_scratch)

#endif
