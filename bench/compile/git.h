/* Runs git. */
#ifndef COMPILE_GIT_H
#define COMPILE_GIT_H

#include "support/names.h"
#include "support/text.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

struct git {
    struct pool *pool;
    const char *folder;    /* to run in */
    const char *index;     /* optional: a file of ours, so that the user's stays as it is */
    const char *complaint; /* for when it fails */
    struct text output;    /* of the last command */
    struct error *error;
};

/* For a program that must not take a git hook's repository for that of its own folder. */
struct names without_git_variables(struct pool *pool);

bool git_run(struct git *git, const char *const *words);

/* The output of a command with -z. */
struct names git_fields(const struct git *git);

#endif
