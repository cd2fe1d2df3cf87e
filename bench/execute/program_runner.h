/* The runner of whole programs. It treats each as a contest's judge would. */
#ifndef EXECUTE_PROGRAM_RUNNER_H
#define EXECUTE_PROGRAM_RUNNER_H

#include "execute/outputs.h"
#include "execute/runner.h"

/* One run of a program on one input. */
struct attempt {
    const char *program; /* its name */
    const char *input, *expected;
    enum cause cause;
    const char *complaint; /* NULL if it was right */
    struct text actual, errors;
    bool has_output; /* false if it never made its output file */
    struct difference difference;
    double seconds;
    uint64_t peak_bytes;
};

struct program_runner {
    struct runner runner;
    const struct plan *plan;
    const char *files; /* programs read FILES.in and write FILES.out; NULL: the standard streams */
    const char *scratch, *folder;
    /* Of the open case: */
    char *input, *expected;
    bool is_within_limits;

    /* What it has seen, for a report. An attempt with no input stands for none. */
    struct attempt failure;            /* the latest */
    struct attempt slowest, misplaced; /* of the right ones; the second has tokens on wrong lines */
    struct attempt *crashes;           /* the first of each program */
    size_t crash_count;
};

/* For the programs of the plan's one problem. */
bool program_runner_open(struct program_runner *programs, const struct plan *plan,
                         const char *files, struct error *error);

/* Runs a program once on this text, as a case of its own. The cause is CAUSE_NONE, or that of
 * `programs->failure`. */
enum cause program_try(struct program_runner *programs, const struct problem_plan *planned,
                       const struct strategy *program, const char *input, double timeout);

#endif
