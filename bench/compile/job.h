/* The steps that only this folder takes. */
#pragma once

#include "compile/build.h"
#include "support/process.h"

/* git.c: runs git. */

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

/* job.c: one unit on its way through the compiler and the linker. */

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

/* glue.c: the code that follows a user's file, and points walkbench to what it defines. */

/* With a strategy's number, a function that refers to that strategy and to no other. */
#define ROOT_PREFIX "walkbench_root_"

/* Each is a job's `write_entry`. */
const char *write_main(struct job *job, const char *code, struct error *error);
const char *write_strategy_entry(struct job *job, const char *code, struct error *error);
const char *write_library_entry(struct job *job, const char *code, struct error *error);

/* lending.c: which files a revision compiles, when the options name today's. */

/* Sets the job's path. `*is_lent`: the build's sources lack the file, and get today's. */
bool place_file(struct job *job, const char *file, bool *is_lent, struct error *error);

/* The flags name today's files, which may not be all that a revision needs. So it gets back the
 * sources that were deleted since, and is lent the new ones that the present build has read. A new
 * file that may replace a deleted one is never lent, as it would race itself. */
bool add_missing_files(struct job *job, bool *has_added, struct error *error);

/* Whether any source that the job has read is the revision's own. */
bool uses_revision(const struct job *job);

/* watch.c: sees whether a project's own build leaves its copy for the working tree. */

/* Watches the top of the working tree, and each folder in which it differs from the checkout. */
int watch_start(struct pool *pool, const struct checkout *checkout);

/* The name of a file that was opened there since; NULL if none was, or the system cannot tell. */
const char *watch_end(struct pool *pool, int watch);
