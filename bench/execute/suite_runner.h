/* Timing Google Benchmark suites. */
#pragma once

#include "execute/runner.h"
#include "problem/suite.h"

/* suite_runner.c: the runner of Google Benchmark suites. Each sample is a start of the suite for
 * one benchmark. */

struct suite_runner {
    struct case_spec spec;
    uint32_t round; /* how many have ended */
};

/* Refuses a suite that does not write the results of its first benchmark. */
bool suite_runner_open(struct suite_runner *suites, const struct plan *plan, struct runner *runner,
                       struct error *error);

/* suite_report.c: reads the JSON that Google Benchmark writes for --benchmark_out. */

struct suite_report {
    const char *fault;   /* why it is no such JSON, or NULL */
    const char *skipped; /* the benchmark's own words, if it did not run */
    double seconds;      /* of one iteration, by the measure that it asks for */
    uint64_t iterations; /* 0: it has no time */
    double threads;
    double items, bytes; /* of one iteration; 0 if it does not say */
};

struct suite_report suite_report_read(struct pool *pool, const char *json,
                                      const struct benchmark *benchmark);
