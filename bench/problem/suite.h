/* Google Benchmark suites, as problems. */
#pragma once

#include "compile/build.h"
#include "problem/problem.h"
#include "support/process.h"

/* benchmark.c: what the name of a Google Benchmark says:
 *
 *     BM_find<std::set<int>>/len:4096/3/iterations:10/real_time
 *     family                 size     workload        workload  */

struct benchmark {
    const char *name; /* as its suite lists it */
    size_t namesakes; /* that were listed before it */
    const char *family, *workload;
    const char *axis; /* what it calls its size */
    uint64_t size;    /* 0: it has none */
    bool asks_for_wall_time, has_fixed_iterations;
};

LIST_TYPE(benchmarks, struct benchmark);

/* If an earlier one has its family, workload and size, its family becomes "FAMILY#2". */
void benchmarks_add(struct pool *pool, struct benchmarks *benchmarks, const char *name);

/* The one with the same family, workload and size, or NULL. */
const struct benchmark *benchmarks_find(struct benchmarks benchmarks, const struct benchmark *like);

/* Without its arguments in angle brackets, so the same for all instances of a template. */
const char *template_of(struct pool *pool, const char *family);

/* suite.c: a Google Benchmark program in one build, which is driven through its command line. */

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

/* families.c: makes problems of a suite's benchmarks. Each family is a strategy. */

/* One for each template or lone family, and one for all the `rivals`, which the user has named.
 * Their strategies are those of the `present` build's suite. The list ends in NULL. */
const struct problem *const *problems_of_families(struct pool *pool, const struct suite *present,
                                                  struct benchmarks benchmarks,
                                                  struct names rivals);

/* NULL if the strategy's build has no benchmark for that case. */
const struct benchmark *benchmark_for(const struct strategy *strategy,
                                      const struct workload *workload, uint64_t size);
