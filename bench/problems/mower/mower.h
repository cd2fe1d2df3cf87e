/* The parts of the mower's adapter. */
#ifndef PROBLEMS_MOWER_MOWER_H
#define PROBLEMS_MOWER_MOWER_H

#include <walkbench/mower.h>

#include "problems/extension.h"

extern const struct judge mower_judge;
extern const struct wb_problem_extension mower_extension;
extern const struct yardstick mower_yardsticks[];

bool mower_draw(struct pool *pool, const void *input, struct drawing *drawing);

#endif
