/* Compiled code, as it is kept and loaded. */
#pragma once

#include "support/text.h"

/* module.c: compiled code that is kept in memory: workers, which are programs, and modules, which
 * are shared libraries of strategies that a worker loads.
 *
 * Every strategy of a built-in problem is timed in a module, built in or added. Code in the worker
 * itself would be reached in another way than added code, and differ from its own copy by a tenth.
 */

/* A module's function that gives strategy `index` of problem `problem`, or NULL past the last. */
#define ENTRY_SYMBOL "walkbench_strategy"
const void *walkbench_strategy(size_t problem, size_t index);

/* Where code lies within its page can change its time by a tenth, and address randomisation never
 * moves it there. So timed code is linked at several places, which the rounds take in turn, after
 * Stabilizer (Curtsinger and Berger, 2013). CMake does the same for the built-in strategies. */
enum { PLACEMENTS = 8, FIRST_PLACE = 0x1000000, PLACE_STEP = 9 * 64 };

/* One worker or module. */
struct linked {
    int descriptors[PLACEMENTS];
    uint32_t count; /* 0: there is none */
};

static inline int linked_for(const struct linked *linked, uint32_t round)
{
    return linked->descriptors[round % linked->count];
}

/* Where a strategy's code is. It holds no pointer, so it can go to another process. */
struct code {
    struct linked worker;  /* the program that holds the problem */
    struct linked library; /* a module for the next one to call */
    struct linked module;  /* without one, the worker holds the strategy too */
    size_t problem, index;
};

/* Adds a placement. Nothing can then change its bytes, and every child process finds them. */
bool module_keep(const void *bytes, size_t count, struct linked *linked, struct error *error);

/* Loads the code's modules into this process, for good, so it is only for a worker. Sets
 * `*strategy` to NULL past the last. Returns NULL, or why it failed. */
const char *module_load(const struct code *code, uint32_t round, const void **strategy);

/* Does the slow part of that for the code's library, which is ours, so that forks need not. */
void module_preload(const struct code *code, uint32_t round);

struct range {
    char *start, *end;
};

/* All the writable static data of the loaded code that `address` lies in, and its digest. */
struct range module_globals(const void *address);
uint64_t module_digest_globals(const void *address);

/* Of memory, leaving out its pointers into loaded code, which differ from process to process. */
uint64_t module_digest_portable(const void *bytes, size_t count);

/* carried.c: the compiled code that this program carries within it. */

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
