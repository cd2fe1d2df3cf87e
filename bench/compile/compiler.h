/* A C compiler: what it can do, and what one run of it has read. */
#ifndef COMPILE_COMPILER_H
#define COMPILE_COMPILER_H

#include "support/names.h"

/* Without these, code that has only moved can differ from itself by a fifth. */
#define ALIGNMENT_FLAGS "-falign-functions=64 -falign-loops=32"

struct compiler {
    struct pool *pool;
    const char *scratch;  /* for its temporary files, which it cannot remove if it is killed */
    struct names program; /* such as "ccache" and "gcc" */
    struct names flags;   /* the rest of its command */
    const char *version;
    const char *openmp;     /* the flag for that, or nothing if it has none that works */
    const char *counting;   /* the flags that make code report each basic block */
    struct names own_files; /* that it links into any program */
};

/* `command` is as CC would give it, and `option` is where it came from. */
bool compiler_open(struct pool *pool, const char *option, const char *command, const char *scratch,
                   struct compiler *compiler, struct error *error);

/* Runs in `folder`. Its messages are added to `said`. False with EXIT_USAGE: it refused. */
bool compiler_run(const struct compiler *compiler, struct names words, const char *folder,
                  struct text *output, struct text *said, struct error *error);

/* Takes the output of -E apart: returns the code, and adds the files that it came from. */
struct text preprocessed_code(struct pool *pool, const struct text *output, const char *folder,
                              struct names *files);

/* The files that still exist among those in the output of the linker's --trace. */
struct names linked_files(struct pool *pool, const struct text *output, const char *folder);

/* The names in each "struct TYPE name =" of preprocessed code. */
struct names find_definitions(struct pool *pool, const char *code, const char *type);

#endif
