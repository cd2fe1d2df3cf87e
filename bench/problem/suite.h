/* A Google Benchmark program in one build, which is driven through its command line. */
#ifndef PROBLEM_SUITE_H
#define PROBLEM_SUITE_H

#include "compile/build.h"
#include "problem/benchmark.h"
#include "support/process.h"

/* One start runs the set-up and the loop several times over, so it gets more than a call's time. */
enum { TIMEOUT_FACTOR = 6 };

struct suite {
    const char *command; /* for the shell */
    const char *folder, *scratch;
    const char *program;     /* that its build has made, or NULL */
    struct names placements; /* of that program */
    struct benchmarks benchmarks;
    uint64_t digest; /* of its program, and of the sources that were built */
};

/* Builds it if need be, and asks what it has. Only the first call does anything. NULL on failure.
 */
const struct suite *suite_open(struct build *build, struct error *error);

/* Runs `process` with the suite's command and these flags, which are ready for the shell. */
bool suite_run(const struct suite *suite, const char *flags, struct process process,
               struct pool *pool, struct process_result *result, struct error *error);

/* The rounds take its placements in turn. */
bool suite_place(const struct suite *suite, uint32_t round, struct error *error);

/* Fails with "--suite COMMAND", and then the complaint. */
bool refuse_suite(struct pool *pool, const struct suite *suite, const char *complaint,
                  struct error *error);

#endif
