/* Tries a program on input after input, and shrinks the first that it fails. */
#ifndef MEASURE_TRIAL_TRIAL_H
#define MEASURE_TRIAL_TRIAL_H

#include "measure/plan.h"
#include "measure/trial/program.h"

struct trial {
    const struct program *program;
    bool within_limits; /* the judge's */
    size_t passed;
    const char *slowest_input;
    double slowest_seconds;
    struct attempt failure; /* its fault is FAULT_NONE until there is one */
    bool is_smallest;       /* false: shrinking ran out of time */
};

/* The edge cases, then seeded inputs of the contest's workloads; or the user's files alone. */
bool trial_run(struct pool *pool, struct trial *trial, const struct contest *contest, uint64_t seed,
               struct error *error);

#endif
