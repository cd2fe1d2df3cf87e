/* Compiles a user's C file into a module, with the flags of the built-in strategies. */
#ifndef LOAD_COMPILER_H
#define LOAD_COMPILER_H

#include "load/module.h"
#include "support/names.h"

struct compiler {
    struct pool *pool;
    struct names flags;  /* the user's, which follow ours and so win */
    bool is_for_problem; /* and not for a strategy of --add */
    const char *scratch; /* set by compiler_open */
};

/* Unpacks the headers. compiler_close follows, whatever this returns. */
bool compiler_open(struct compiler *compiler, struct error *error);

/* Adds all that decides the file's code to `source`: the command, and every source file with its
 * headers and without its comments. */
bool compiler_preprocess(const struct compiler *compiler, const char *file, struct text *source,
                         struct error *error);

/* The names in each "struct TYPE name =" of preprocessed source. */
struct names find_definitions(struct pool *pool, const char *source, const char *type);

/* The module's ENTRY_SYMBOL points to `variable`. The compiler's words go to standard error. */
bool compiler_build(const struct compiler *compiler, const char *file, const char *variable,
                    struct module *module, struct error *error);

void compiler_close(const struct compiler *compiler);

#endif
