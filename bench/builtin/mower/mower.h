/* The parts of the mower's adapter. */
#pragma once

#include <walkbench/mower.h>

#include "builtin/built_in.h"

extern const struct problem mower_problem;
extern const struct judge mower_judge;
extern const struct workload mower_workloads[];
extern const struct search_space mower_spaces[];
extern const struct yardstick mower_yardsticks[];

bool mower_draw(struct pool *pool, const void *input, struct drawing *drawing);
