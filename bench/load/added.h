/* The strategies of --add. Their code never runs in this process. */
#ifndef LOAD_ADDED_H
#define LOAD_ADDED_H

#include "load/strategy.h"
#include "support/names.h"

struct added {
    const struct operation *operation;
    struct strategy strategy;
};

struct loader {
    struct pool *pool;
    const struct operation *const *operations; /* those that a file may be for; ends in NULL */
    struct module built_in;
    double timeout; /* seconds for a file's constructors */
};

/* Fills one of `added` for each file. */
bool load_added(const struct loader *loader, struct names files, struct added *added,
                struct error *error);

#endif
