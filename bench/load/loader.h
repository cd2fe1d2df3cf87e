/* Compiles and loads code: strategies for --add, the library at a revision, and whole problems.
 * Their code never runs in this process. */
#ifndef LOAD_LOADER_H
#define LOAD_LOADER_H

#include "compile/compiler.h"
#include "load/strategy.h"

struct loader {
    struct compiler compiler; /* not yet open */
    double timeout;           /* seconds for a file's constructors */
};

struct added {
    const struct operation *operation; /* set to the one of `operations` that the file is for */
    struct strategy strategy;
};

/* `operations` ends in NULL. */
bool load_added(struct loader loader, const char *file, const struct operation *const *operations,
                struct module built_in, struct added *added, struct error *error);

/* Builds the operation's part of the library afresh, and gives all its strategies. */
bool load_library(struct loader loader, const struct operation *operation, struct module built_in,
                  struct strategies *strategies, struct error *error);

/* NULL on failure. */
const struct operation *load_problem(struct loader loader, const char *file, struct error *error);

/* For those three: calls `describe` in a child, which loads the file and fills in `description`.
 * That starts with a `struct error`, which is passed on if the child sets it. */
bool describe_in_child(const struct loader *loader, const char *file,
                       void (*describe)(const void *state, void *description), const void *state,
                       void *description, size_t bytes, struct error *error);

#endif
