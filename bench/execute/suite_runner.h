/* The runner of Google Benchmark suites. Each sample is a start of the suite for one benchmark. */
#ifndef EXECUTE_SUITE_RUNNER_H
#define EXECUTE_SUITE_RUNNER_H

#include "execute/runner.h"

struct suite_runner {
    struct case_spec spec;
    uint32_t round; /* how many have ended */
};

/* Refuses a suite that does not write the results of its first benchmark. */
bool suite_runner_open(struct suite_runner *suites, const struct plan *plan, struct runner *runner,
                       struct error *error);

#endif
