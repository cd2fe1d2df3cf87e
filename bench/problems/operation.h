/* A problem as the rest of the program knows it: checked, and with every default filled in. */
#ifndef PROBLEMS_OPERATION_H
#define PROBLEMS_OPERATION_H

#include "problems/extension.h"
#include "support/about.h"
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

/* The descriptors of two builds of the same code, which every child process inherits. 0: none. */
struct module {
    int timed;
    int counted; /* reports each basic block that it enters */
};

/* Where a user's problem came from. */
struct source {
    const char *file;
    const char *flags; /* of --cflags, or NULL */
    struct module module;
    uint64_t digest;
    struct build_record build;
};

struct operation {
    const char *name;
    const char *summary;
    /* The functions of a user's problem can be called only in a process that has loaded its module.
     */
    const struct wb_problem *problem;
    const struct wb_problem_extension *extension; /* never NULL; a user's has just the variable n */
    const struct workload *workloads;             /* ends in one with no name */
    const struct wb_info **strategies;            /* ends in NULL */
    const struct operation *solved_by;
    struct source source;
};

/* Whether it is a user's problem. */
static inline bool is_own(const struct operation *operation)
{
    return !operation->problem->extension;
}

#endif
