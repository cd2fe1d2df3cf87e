/* The parts of the mower's adapter. */
#ifndef PROBLEMS_MOWER_MOWER_H
#define PROBLEMS_MOWER_MOWER_H

#include <walkbench/mower.h>

#include "problems/operation.h"

extern const struct judge mower_judge;
extern const struct workload mower_workloads[];
extern const struct yardstick mower_yardsticks[];

#endif
