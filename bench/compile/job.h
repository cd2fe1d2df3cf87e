/* One unit on its way through the compiler and the linker. */
#ifndef COMPILE_JOB_H
#define COMPILE_JOB_H

#include "compile/unit.h"

struct job {
    struct build *build;
    const char *name;                  /* for messages */
    const char *path;                  /* in the build's own sources */
    const char *defaults;              /* flags */
    struct names before, words, after; /* ours, the user's, and ours for the linker alone */
    /* Returns the code that follows the file's, and points to what it defines. NULL on failure. */
    const char *(*write_entry)(struct job *job, const char *code, struct error *error);
    struct names types;
    struct text said; /* by the compiler */
    struct unit *unit;
};

#define LINKED_FILE "linked" /* in the scratch folder: what was linked last */

const char *scratch_path(const struct build *build, const char *name);

/* Fills in its unit. False with EXIT_USAGE: it does not compile. */
bool job_compile(struct job *job, struct error *error);

#endif
