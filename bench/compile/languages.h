/* Turns the name of a source file into a command that runs it, compiling it as a judge would. */
#ifndef COMPILE_LANGUAGES_H
#define COMPILE_LANGUAGES_H

#include <stdint.h>

#include "support/error.h"
#include "support/names.h"
#include "support/pool.h"

struct runnable {
    const char *command;           /* for the shell */
    const char *sanitized_command; /* optional: of a build with AddressSanitizer and UBSan */
    uint64_t digest;               /* of its source and of what that became; 0 if it named none */
};

/* Those that have been compiled, so that none is compiled twice.  */
struct runnables {
    struct pool *pool;
    struct names cflags; /* for C and C++, each as typed */
    struct runnable *at;
    struct names sources; /* of each */
};

bool is_source_file(const char *path);

/* `typed` is a source file, perhaps with arguments after it. Anything else stays as it is. */
bool make_runnable(struct runnables *made, const char *typed, bool sanitizes,
                   struct runnable *runnable, struct error *error);

#endif
