/* Compiles one C file in one build: to be timed, and again to count its work. */
#ifndef COMPILE_UNIT_H
#define COMPILE_UNIT_H

#include "compile/build.h"
#include "compile/module.h"

struct unit {
    struct linked timed, counted;
    uint64_t digest;      /* of its sources and its prebuilt libraries */
    uint64_t code_digest; /* of what was built, if its build is compared with another */
    struct names link;    /* the command that links its timed code */
    struct made_with made_with;
    bool has_roots;  /* as glue.h describes */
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

#endif
