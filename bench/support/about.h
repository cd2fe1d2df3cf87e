/* How this program was built. CMake writes the definitions. */
#ifndef SUPPORT_ABOUT_H
#define SUPPORT_ABOUT_H

struct about {
    const char *version, *commit;
    const char *compiler;         /* its name and version */
    const char *compiler_command; /* as CC would give it, without a folder */
    const char *flags; /* that the built-in strategies are compiled with, less OpenMP's */
    const char *openmp_flag, *sanitizer_flags; /* each is empty, or starts with a space */
    const char *benchmark, *boost, *fmt;       /* versions; empty if the library was not found */
};

extern const struct about about;

/* How one strategy was compiled. */
struct made_with {
    const char *compiler, *flags; /* NULL for a whole program */
    const char *revision;         /* NULL: the files as they are */
};

#endif
