/* The parts of the snail's adapter. */
#ifndef PROBLEMS_SNAIL_SNAIL_H
#define PROBLEMS_SNAIL_SNAIL_H

#include <walkbench/snail.h>

#include "problems/operation.h"

extern const struct judge snail_judge;
extern const struct workload snail_table_workloads[], snail_locate_workloads[];
extern const struct yardstick snail_table_yardsticks[], snail_print_yardsticks[];

#endif
