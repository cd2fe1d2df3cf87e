/* Compiled code that is kept in memory: workers, which are programs, and modules, which are shared
 * libraries of strategies that a worker loads.
 *
 * Every strategy of a built-in problem is timed in a module, built in or added. Code in the worker
 * itself would be reached in another way than added code, and differ from its own copy by a tenth.
 */
#ifndef COMPILE_MODULE_H
#define COMPILE_MODULE_H

#include "support/text.h"

/* A module's function that gives strategy `index` of problem `problem`, or NULL past the last. */
#define ENTRY_SYMBOL "walkbench_strategy"
const void *walkbench_strategy(size_t problem, size_t index);

/* Where a strategy's code is. It holds descriptors and no pointer, so it can go to another process.
 */
struct code {
    int worker;  /* the program that holds the problem */
    int library; /* a module for the next one to call; 0: none */
    int module;  /* 0: the worker holds the strategy too */
    size_t problem, index;
};

/* Keeps the bytes where nothing can change them, and every child process finds them. */
bool module_keep(const void *bytes, size_t count, int *descriptor, struct error *error);

/* Loads the code's modules into this process, for good, so it is only for a worker. Sets
 * `*strategy` to NULL past the last. Returns NULL, or why it failed. */
const char *module_load(const struct code *code, const void **strategy);

struct range {
    char *start, *end;
};

/* All the writable static data of the loaded code that `address` lies in, and its digest. */
struct range module_globals(const void *address);
uint64_t module_digest_globals(const void *address);

/* Of memory, leaving out its pointers into loaded code, which differ from process to process. */
uint64_t module_digest_portable(const void *bytes, size_t count);

#endif
