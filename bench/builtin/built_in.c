/* A new built-in problem adds its operations here. */
#include "problem/extension.h"

extern const struct wb_problem mower_problem, snail_problem, snail_locate_problem,
    snail_print_problem;

const struct wb_problem *const built_in_problems[] = {
    &mower_problem, &snail_problem, &snail_locate_problem, &snail_print_problem, NULL};
