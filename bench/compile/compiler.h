/* Compiles a user's C file into a module, with the flags of the built-in strategies. */
#ifndef COMPILE_COMPILER_H
#define COMPILE_COMPILER_H

#include "compile/checkout.h"
#include "compile/module.h"
#include "support/names.h"

struct compiler {
    struct pool *pool;
    const char *command; /* as CC would give it; NULL: CC, or else the one that built us */
    struct names flags;  /* each as the user typed it; they follow ours, and so win */
    const struct checkout
        *checkout;       /* optional: the state of the repository to take all files from */
    bool is_for_problem; /* and not for a strategy of --add */
    /* Set by compiler_open: */
    const char *scratch;
    const char *folder; /* that the compiler runs in; NULL: the current one */
    const char
        *library; /* a folder like algorithms/: the checkout's if it has one, or else our own */
    struct names words; /* the flags, split and with wildcards expanded */
};

/* Whether the repository is walkbench's own, with the library in it. */
bool checkout_has_library(struct pool *pool, const struct checkout *checkout);

/* What this compiler's code is built with, for run.json. */
struct build_record compiler_describe(const struct compiler *compiler);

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
