/* The compiled code that this program carries within it. */
#ifndef COMPILE_CARRIED_H
#define COMPILE_CARRIED_H

#include "compile/module.h"
#include "support/text.h"

/* The part of a worker that is walkbench's. A worker links nothing else of ours, so a user's
 * libraries and symbols meet none of those that this program needs. */
#define WORKER_LIBRARY "libwalkbench_worker.so"

/* Set by carried_unpack. */
extern struct carried {
    struct linked worker_library;
    struct linked worker;         /* of the built-in problems */
    struct linked timed, counted; /* the modules of their strategies */
} carried;

bool carried_unpack(struct error *error);

/* For a linker to read. */
bool carried_write_worker_library(const char *path, struct error *error);

/* The path that starts a worker. */
const char *worker_path(struct pool *pool, int worker);

/* The variable that a worker is started with. */
const char *worker_variable(struct pool *pool);

#endif
