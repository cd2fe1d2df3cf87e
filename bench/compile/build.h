/* A build: a compiler, its flags and a revision. What races is a strategy in a build. */
#ifndef COMPILE_BUILD_H
#define COMPILE_BUILD_H

#include "compile/checkout.h"
#include "compile/compiler.h"
#include "support/about.h"
#include "support/build_record.h"
#include "support/files.h"

struct build {
    struct pool *pool;
    struct build_record *record;
    const struct build *present; /* the one that the problems were loaded from; NULL for that one */
    const char *revision;        /* as typed; NULL: the working tree */
    const char *compiler_command; /* whose flags win over all others; NULL: CC */
    struct names settings;        /* each is "MACRO=VALUE", and wins over all flags */
    struct names cflags;          /* each as typed */
    const char *command;          /* the project's own build, or NULL */
    const char *suite_command;    /* optional: a program that holds all of its code */
    double timeout;               /* seconds for the constructors of its code */
    uint32_t placements;          /* of its timed code */
    bool counts_work;             /* false: it is not compiled a second time for that */
    bool is_quiet;                /* a failure shows no messages of the compiler */
    bool is_compared;             /* with another build, so that its code needs a digest */
    bool needs_repository;        /* since another build has a revision */

    /* Set by build_open: */
    const char *scratch;
    const char *folder;  /* that commands run in */
    const char *library; /* a folder like algorithms/: the checkout's, or else our own */
    bool has_own_library;
    struct checkout checkout;
    const char *opened; /* a file of the working tree that the command opened, or NULL */
    struct text state;  /* of the sources that the command built */

    /* Set by build_open_compiler: */
    struct compiler compiler;
    struct names words; /* of the cflags */

    const struct suite *suite; /* set by suite_open */

    /* What has gone into its code so far, as physical paths: */
    struct names sources, libraries;
    uint64_t code_digest;
    bool hides_code; /* it may load some that the digest does not cover */
};

/* Copies the sources if need be, and runs the command. Only the first call does anything. */
bool build_open(struct build *build, struct error *error);

/* The same, and it then gets ready to compile. */
bool build_open_compiler(struct build *build, struct error *error);

/* `variable` is optional: one more "NAME=value" for it. */
bool build_run_command(struct build *build, const char *variable, struct error *error);

const char *build_name(const struct build *build);

/* For run.json. `defaults` are the flags that walkbench puts first. */
struct made_with build_describe(const struct build *build, const char *defaults);

/* Puts the name of the build before the message. */
bool fail_in_build(const struct build *build, struct error *error);

/* The sources of algorithms/, as the program carries them. */
extern const struct embedded_file library_files[];

#endif
