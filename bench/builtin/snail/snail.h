/* The parts of the snail's adapter. */
#ifndef BUILTIN_SNAIL_SNAIL_H
#define BUILTIN_SNAIL_SNAIL_H

#include <walkbench/snail.h>

#include "problem/extension.h"

extern const struct judge snail_judge;
extern const struct wb_workload_extension snail_tables, snail_positions;
extern const struct yardstick snail_table_yardsticks[], snail_print_yardsticks[];

bool snail_draw(struct pool *pool, const void *input, struct drawing *drawing);

#endif
