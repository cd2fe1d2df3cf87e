/* Turns the names and sizes on a command line into a plan. */
#ifndef CLI_SELECTION_H
#define CLI_SELECTION_H

#include "cli/choices.h"
#include "cli/own_code.h"

// clang-format off
#define SELECTION_OPTIONS                                                    \
    {"strategy", "A,B", "only these strategies, in this order"},             \
    {"workload", "A,B", "only these workloads"},                             \
    {"size", "SIZES", "a list such as 1000,4000; 16..65536 doubles from 16"}, \
    {"seed", "N", "the seed of the inputs (default 1)"},                     \
    {"add", "FILE.c", "a strategy of your own as well; may be repeated"},    \
    {"input", "FILE...", "your own inputs, in place of the workloads"},     \
    OWN_CODE_OPTIONS
#define REPEATABLE_SELECTION_OPTIONS "strategy", "workload", "size", "add", "input", "problem", "cflags"
// clang-format on

/* The sizes that an axis gets when --size is absent, ending in 0. */
typedef const uint64_t *size_chooser(const struct operation *operation, const struct axis *axis);

size_chooser default_sizes, wide_sizes;

/* Fills in all of the plan but its rounds, budget and refinement. */
bool select_plan(const struct arguments *arguments, size_chooser *choose_sizes, struct plan *plan,
                 struct error *error);

#endif
