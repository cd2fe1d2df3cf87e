/* Tries a program on input after input, and shrinks the first that it fails. */
#ifndef CHECK_PROGRAM_CHECK_H
#define CHECK_PROGRAM_CHECK_H

#include "check/program.h"
#include "measure/plan.h"

struct program_check {
    const struct program *program;
    bool within_limits; /* the judge's */
    size_t passed;
    const char *slowest_input;
    double slowest_seconds;
    struct attempt failure; /* its fault is FAULT_NONE until there is one */
    bool is_smallest;       /* false: shrinking ran out of time */
};

/* The edge cases, then seeded inputs of the planned workloads; or the user's files alone. */
bool program_check_run(struct pool *pool, struct program_check *check,
                       const struct operation_plan *planned, uint64_t seed, struct error *error);

#endif
