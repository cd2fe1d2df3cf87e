/* --against and --against-cc: each strategy races other builds of itself. */
#ifndef CLI_AGAINST_H
#define CLI_AGAINST_H

#include "cli/command.h"
#include "plan/plan.h"

// clang-format off
#define AGAINST_OPTIONS                                                                       \
    {"against", "REV", "race each strategy against itself at this git revision"},             \
    {"against-cc", "COMMAND", "or as another compiler or other flags build it; may be repeated"}
// clang-format on

/* Builds the plan's strategies afresh, each followed by its other builds. Does nothing without one
 * of those options. */
bool add_other_builds(const struct arguments *arguments, struct plan *plan, struct error *error);

#endif
