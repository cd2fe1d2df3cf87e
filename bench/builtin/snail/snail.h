/* The parts of the snail's adapter. */
#pragma once

#include <walkbench/snail.h>

#include "builtin/built_in.h"

extern const struct judge snail_judge;
extern const struct workload snail_tables[], snail_texts[], snail_positions[];
extern const struct yardstick snail_table_yardsticks[], snail_print_yardsticks[];

bool snail_draw(struct pool *pool, const void *input, struct drawing *drawing);
