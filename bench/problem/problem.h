/* A problem as the rest of the program knows it: checked, and with every default filled in. */
#ifndef PROBLEM_PROBLEM_H
#define PROBLEM_PROBLEM_H

#include "compile/unit.h"
#include "problem/extension.h"
#include "support/random.h"

/* It has one of `make`, `generate` and `text`. */
struct workload {
    const char *name;
    const char *summary;
    const struct axis *axis;
    wb_generator *make;
    struct generated (*generate)(uint64_t size, struct wb_random *random, FILE *out);
    uint64_t sketch_size;
    const char *text; /* one fixed input */
    size_t length;
};

struct operation {
    const char *name;
    const char *summary;
    /* The functions of a user's problem can be called only in a process that is its worker.
     */
    const struct wb_problem *problem;
    const struct wb_problem_extension *extension; /* never NULL; a user's has just the variable n */
    const struct workload *workloads;             /* ends in one with no name */
    const struct wb_info **strategies;            /* ends in NULL */
    const struct operation *solved_by;
    size_t index;     /* among those of its worker */
    const char *file; /* of a user's problem, */
    struct unit unit; /* and what it was compiled into */
};

/* Whether it is a user's problem. */
static inline bool is_own(const struct operation *operation)
{
    return !operation->problem->extension;
}

#endif
