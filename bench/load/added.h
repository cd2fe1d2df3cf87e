/* Compiles and loads the strategies of --add. */
#ifndef LOAD_ADDED_H
#define LOAD_ADDED_H

#include "cli/command.h"
#include "measure/plan.h"

struct addition {
    const struct operation *operation;
    struct strategy entrant;
};

struct additions {
    struct addition *at;
    size_t count;
};

bool load_additions(struct pool *pool, struct names files, struct additions *additions,
                    struct error *error);

#endif
