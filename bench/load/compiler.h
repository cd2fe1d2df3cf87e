/* Compiles a user's C file into a module, with the flags of the built-in strategies. */
#ifndef LOAD_COMPILER_H
#define LOAD_COMPILER_H

#include "load/module.h"

/* A scratch folder with every header that a user's file may include. */
struct compiler {
    struct pool *pool;
    const char *scratch;
};

/* compiler_close follows, whatever this returns. */
bool compiler_open(struct compiler *compiler, struct pool *pool, struct error *error);

/* `ending` is source code that follows the file's own. The compiler's words go to standard error.
 */
bool compiler_build(const struct compiler *compiler, const char *file, const char *ending,
                    struct module *module, struct error *error);

void compiler_close(const struct compiler *compiler);

#endif
