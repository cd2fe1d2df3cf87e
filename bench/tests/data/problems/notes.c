/* Strategies that note in a file where their code lies, or that change a little of a large input. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include <walkbench/bench.h>

static void *make(size_t n, struct wb_random *random) { return calloc(n, 4096); }

static void note(const char *path, const void *address)
{
    char line[32];
    const int file = open(path, O_WRONLY | O_APPEND | O_CREAT, 0600);
    if (write(file, line, (size_t)sprintf(line, "%zu\n", (size_t)address % 4096)) < 0)
        abort();
    close(file);
}

static void code(void *input, size_t n, void *answer) { note("code", code); }

static void marks(void *input, size_t n, void *answer)
{
    if (((char *)input)[4096]++ != 0)
        abort();
}

static bool anything(const void *input, size_t n, const void *answer) { return true; }

const struct wb_problem notes = {.name = "notes", .make = make, .in_place = true, .is_right = anything,
                                 .strategies = {{"code", code}, {"marks", marks}}};
