/* Compiles a user's C file into a module, with the flags of the built-in strategies. */
#ifndef LOAD_COMPILER_H
#define LOAD_COMPILER_H

#include "load/module.h"

/* A scratch folder with every header that a user's file may include. */
struct compiler {
    struct pool *pool;
    const char *command; /* with its flags */
    const char *scratch;
};

/* compiler_close follows, whatever this returns. */
bool compiler_open(struct compiler *compiler, struct pool *pool, struct error *error);

/* Adds all that decides the file's code to `source`: the command, and the file with its headers and
 * without its comments. */
bool compiler_preprocess(const struct compiler *compiler, const char *file, struct text *source,
                         struct error *error);

/* `ending` is source code that follows the file's own. The compiler's words go to standard error.
 */
bool compiler_build(const struct compiler *compiler, const char *file, const char *ending,
                    struct module *module, struct error *error);

void compiler_close(const struct compiler *compiler);

#endif
