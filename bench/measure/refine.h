/* Narrows each crossover by timing sizes inside its bracket. */
#ifndef MEASURE_REFINE_H
#define MEASURE_REFINE_H

#include "measure/heat.h"

bool refine_crossovers(struct run *run, struct error *error);

#endif
