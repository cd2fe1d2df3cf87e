/* Compiled strategies, as shared libraries that are kept in memory.
 *
 * Every strategy that is timed comes from a module, built in or added. Code in the program itself
 * would be reached in another way than added code, and would differ from its own copy by a tenth.
 */
#ifndef COMPILE_MODULE_H
#define COMPILE_MODULE_H

#include "problems/operation.h"

/* The symbol by which a user's module points to its strategy or its problem. */
#define ENTRY_SYMBOL "walkbench_entry"

/* Where a strategy's code is. It holds no pointer, so it can go to another process. */
struct code {
    struct module built_in;  /* also has the library, which added code calls */
    struct module added;     /* if the strategy is a file of --add */
    struct module own;       /* if it belongs to a user's problem */
    size_t operation, index; /* among the built-in problems, and among the strategies */
    bool is_yardstick;
    bool is_in_list;   /* the added module is a whole library, and its entry is a `strategy_at` */
    bool makes_inputs; /* with its own module's generator, as another build of a problem must */
    int program;       /* the descriptor of a `struct packed_program`; 0: it is no program */
};

/* Keeps a shared library where nothing can change it. */
bool module_keep(const void *bytes, size_t count, int *descriptor, struct error *error);

/* The built-in strategies, which this program carries. */
bool module_unpack_built_in(struct module *module, struct error *error);

/* Each of these loads one of the two builds into this process, for good. That runs a user's
 * constructors, so it is only for a child. NULL on failure, and module_failure says why. */
const struct wb_info *module_load_strategy(const struct code *code, bool counted);
const struct wb_problem *module_load_problem(struct module module, bool counted);

/* Of all the writable static data of the loaded module that `address` lies in. */
uint64_t module_digest_globals(const void *address);

const char *module_failure(void);

#endif
