/* Compiled strategies, as shared libraries that are kept in memory.
 *
 * Every strategy that is timed comes from a module, built in or added. Code in the program itself
 * would be reached in another way than added code, and would differ from its own copy by a tenth.
 */
#ifndef LOAD_MODULE_H
#define LOAD_MODULE_H

#include "problems/operation.h"

/* The symbol by which an added module points to its strategy. */
#define ADDED_SYMBOL "walkbench_added"

/* The descriptors of two builds of the same code, which every child process inherits. 0: none. */
struct module {
    int timed;
    int counted; /* reports each basic block that it enters */
};

/* Where a strategy's code is. It holds no pointer, so it can go to another process. */
struct code {
    struct module built_in; /* also has the library, which added code calls */
    struct module added;    /* if there is none, the strategy is found by these: */
    size_t operation, index;
    bool is_yardstick;
};

/* Keeps a shared library where nothing can change it. */
bool module_keep(const void *bytes, size_t count, int *descriptor, struct error *error);

/* The built-in strategies, which this program carries. */
bool module_unpack_built_in(struct module *module, struct error *error);

/* Loads one of the two builds into this process, for good. That runs an added file's constructors,
 * so it is only for a child. NULL on failure, with the cause in dlerror. */
const struct wb_info *code_load(const struct code *code, bool counted);

#endif
