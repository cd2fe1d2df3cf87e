/* The options that bring in a user's C files: --problem and --cflags. */
#ifndef CLI_OWN_CODE_H
#define CLI_OWN_CODE_H

#include "cli/command.h"
#include "problem/load.h"

// clang-format off
#define OWN_CODE_OPTIONS                                                                   \
    {"problem", "FILE.c", "a problem of your own, in place of the built-in ones"},         \
    {"cflags", "FLAGS", "for your C files: include folders, more sources and libraries"},   \
    {"build", "COMMAND", "first run your project's own build, in a copy of its sources"}
// clang-format on

/* Seconds after which a call has hung, from --timeout. */
bool select_timeout(const struct arguments *arguments, double *timeout, struct error *error);

/* The present build, and then those of --against and --against-cc. None is open yet. */
bool select_builds(const struct arguments *arguments, struct build **builds, size_t *count,
                   struct error *error);

/* With --problem, loads those files and makes them the only operations that `arguments` knows. */
bool select_problems(struct arguments *arguments, struct build *build, struct error *error);

#endif
