/* Tries a program on input after input, and shrinks the first that it fails. */
#ifndef CHECK_PROGRAM_CHECK_H
#define CHECK_PROGRAM_CHECK_H

#include "execute/program_runner.h"
#include "plan/plan.h"

struct program_check {
    const struct program *program;
    const struct operation_plan *planned;
    uint64_t seed;
    bool within_limits; /* the judge's */
    size_t passed;
    const char *slowest_input;
    double slowest_seconds;
    const char *misplaced_input; /* the first with the right tokens on the wrong lines, or NULL */
    size_t misplaced_token;
    struct attempt failure; /* its fault is FAULT_NONE until there is one */
    bool is_smallest;       /* false: shrinking ran out of time */
};

/* The edge cases, then seeded inputs of the planned workloads; or the user's files alone. */
bool program_check_run(struct pool *pool, struct program_check *check, struct error *error);

/* Makes the input of a failure as simple as it can. */
bool program_check_shrink(struct pool *pool, struct program_check *check, struct error *error);

#endif
