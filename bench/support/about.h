/* How this program was built. CMake writes the definitions. */
#ifndef SUPPORT_ABOUT_H
#define SUPPORT_ABOUT_H

#include <stdbool.h>

struct about {
    const char *version, *commit;
    const char *compiler;                /* its name and version */
    const char *compiler_command;        /* its file name, without a folder */
    const char *flags;                   /* that every strategy is compiled with */
    const char *benchmark, *boost, *fmt; /* versions; empty if the library was not found */
    bool has_openmp;
};

extern const struct about about;

/* How one strategy was built. */
struct build_record {
    const char *compiler, *flags; /* NULL for a whole program */
    const char *revision;         /* NULL: the files as they are */
};

#endif
