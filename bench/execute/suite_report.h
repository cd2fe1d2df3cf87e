/* Reads the JSON that Google Benchmark writes for --benchmark_out. */
#ifndef EXECUTE_SUITE_REPORT_H
#define EXECUTE_SUITE_REPORT_H

#include "problem/benchmark.h"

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

#endif
