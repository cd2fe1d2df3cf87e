/* Compiles and describes code: strategies for --add, the library in another build, and whole
 * problems. Their code never runs in this process. `timeout` is for a file's constructors. */
#ifndef PROBLEM_LOAD_H
#define PROBLEM_LOAD_H

#include "compile/build.h"
#include "problem/strategy.h"

struct added {
    const struct operation *operation; /* set to the one of `operations` that the file is for */
    struct strategy strategy;
};

/* `operations` ends in NULL. */
bool load_added(struct build *build, double timeout, const char *file,
                const struct operation *const *operations, struct added *added,
                struct error *error);

/* Builds the operation's part of the library afresh, and gives all its strategies. */
bool load_library(struct build *build, double timeout, const struct operation *operation,
                  struct strategies *strategies, struct error *error);

/* NULL on failure. */
const struct operation *load_problem(struct build *build, double timeout, const char *file,
                                     struct error *error);

#endif
