/* run --program: whole programs race each other. */
#ifndef CLI_PROGRAMS_H
#define CLI_PROGRAMS_H

#include "cli/command.h"
#include "execute/program_runner.h"
#include "plan/plan.h"

// clang-format off
#define PROGRAM_OPTIONS                                                             \
    {"program", "COMMAND", "race this shell command as a whole; may be repeated"},  \
    {"name", "NAME", "what to call the --program before it"},                       \
    {"files", "NAME", "the programs read NAME.in and write NAME.out"},              \
    {"no-limits", NULL, "give the programs inputs outside the judge's limits too"}
// clang-format on

/* Fills in what --files and the operation's variant say of every program, and checks the words. */
bool select_program(const struct arguments *arguments, struct program *program,
                    struct error *error);

/* A plan for the programs, as select_plan makes one for functions.  */
bool plan_programs(const struct arguments *arguments, struct plan *plan, struct program *place,
                   struct error *error);

/* Fails if an option that needs --program is there without it. */
bool expect_no_program_options(const struct arguments *arguments, struct error *error);

#endif
