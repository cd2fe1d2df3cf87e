/* What turns one build's sources into code. */
#pragma once

#include "compile/module.h"
#include "support/files.h"
#include "support/records.h"

/* checkout.c: the git repository around the current folder, and copies of it. Neither its working
 * tree nor its index is ever touched. Every path here is physical. */

/* A file that the working tree has otherwise than a revision. A submodule counts as one file. */
struct changed_file {
    const char *before; /* NULL: it is new */
    const char *now;    /* NULL: it is deleted */
};

/* One state of the repository. All zeros stands for the files as they are. */
struct checkout {
    const char *top;      /* of the working tree */
    const char *prefix;   /* of a copy, which has the working tree's file F at PREFIX/F */
    const char *revision; /* its full hash; NULL for the working tree */
    struct changed_file *changes;
    size_t change_count;
};

/* Sets `top`. `option` is what needs the repository. */
bool checkout_find(struct pool *pool, const char *option, struct checkout *checkout,
                   struct error *error);

/* Each follows checkout_find, and makes the copy, submodules and all, in the folder `scratch`. */
bool checkout_revision(struct pool *pool, const char *revision, const char *scratch,
                       struct checkout *checkout, struct error *error);
bool checkout_working_tree(struct pool *pool, const char *scratch, struct checkout *checkout,
                           struct error *error);

/* Text that changes whenever a tracked file of the checkout does. */
bool checkout_state(struct pool *pool, const struct checkout *checkout, struct text *state,
                    struct error *error);

/* Where a path of the working tree is in this state, under its older name if it had one. A path
 * outside the repository stays as it is. */
const char *checkout_path(struct pool *pool, const struct checkout *checkout, const char *path);

/* Puts today's version of any file into a copy. Returns where, or NULL on failure. */
const char *checkout_lend(struct pool *pool, const struct checkout *checkout, const char *path,
                          struct error *error);

/* words.c: compiler flags, from what a user typed to the words of one build. */

/* Adds the words of `text`, split as a shell would but running no command. Wildcards are left for
 * words_in_checkout. `option` is for the message. */
bool split_words(struct pool *pool, const char *option, const char *text, struct names *words,
                 struct error *error);

/* The words with each path made absolute and led into the checkout, and its wildcards expanded
 * there. A source that a revision lacks is left out. With `shares_libraries`, a library that the
 * checkout lacks is taken from the working tree. */
struct names words_in_checkout(struct pool *pool, struct names words,
                               const struct checkout *checkout, bool shares_libraries);

/* Whether word `index` of a command is a file to compile. */
bool is_source_word(struct names words, size_t index);

/* The command without its libraries and objects, and with only that source and the
 * standard of its language. */
struct names words_for_one_source(struct pool *pool, struct names words, size_t index);

bool is_cpp_file(const char *path);

/* Whether a compiler would compile a file of that name. */
bool is_compiled_file(const char *path);

/* compiler.c: a C compiler: what it can do, and what one run of it has read. */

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

/* build.c: a build: a compiler, its flags and a revision. What races is a strategy in a build. */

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
    uint64_t most_rounds;         /* --rounds, or UINT64_MAX; it limits the placements */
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

/* unit.c: compiles one C file in one build: to be timed, and again to count its work. */

struct unit {
    struct linked timed, counted;
    uint64_t digest;      /* of its sources and its prebuilt libraries */
    uint64_t code_digest; /* of what was built, if its build is compared with another */
    struct names link;    /* the command that links its timed code */
    struct made_with made_with;
    bool has_roots;  /* as job.h describes */
    bool is_changed; /* the file itself is not as the working tree has it */
    size_t type;     /* for a strategy: the place of its type in the list */
};

/* A problem becomes a whole program, as the user's own build would make it: its worker. A revision
 * that lacks the file gets today's. */
bool compile_problem(struct build *build, const char *file, struct unit *unit, struct error *error);

/* A strategy becomes a module, as the built-in ones are. Its type is a struct tag among `types`. */
bool compile_strategy(struct build *build, const char *file, struct names types, struct unit *unit,
                      struct error *error);

/* So does a whole folder of the library, with its strategies of that type. */
bool compile_library(struct build *build, const char *folder, const char *type, struct unit *unit,
                     struct error *error);

/* identity.c: tells whether two builds are the same code, by what the linker made and what that
 * loads. */

/* Follows its link, whose `trace` names the files that went into it. Adds to the unit's digests and
 * to the build's. */
void identify_unit(struct build *build, struct unit *unit, const struct text *trace);

/* Adds a program that was linked elsewhere to the build's digest. */
void identify_program(struct build *build, const char *path);

/* For the build's latest unit: a digest of all that strategy `index` of its problem file and the
 * generators can reach. Where the linker cannot tell, that is the whole unit. */
uint64_t identify_strategy(struct build *build, const struct unit *unit, size_t index);

/* sharing.c: finds what two builds share by mistake, so that no code races itself unseen. */

/* Once both are compiled: fails if a race with the present build would not show what has changed
 * since this one's revision. */
bool build_shows_changes(struct build *build, struct error *error);

/* relink.c: links a project's program in several placements, so that where its code lies does not
 * count as a change. Only its own build can link it. So the program is deleted and that is run
 * again, with a linker that reorders its functions and puts padding between them. */

/* Returns a file for each placement, of which the first is the program as it was. */
struct names relink(struct build *build, const char *program);

/* Puts one of those in the program's place. */
bool use_placement(const char *placed, const char *program, struct error *error);

/* commits.c: the commits of a range. */

/* For A..B: the merge base, and then the commits of B's first-parent line that A lacks. */
bool list_commits(struct pool *pool, const char *range, struct build_records *commits,
                  struct error *error);

/* languages.c: turns the name of a source file into a command that runs it, compiling it as a judge
 * would. */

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
