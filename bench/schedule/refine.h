/* Narrows each crossover by adding sizes inside its bracket. */
#ifndef SCHEDULE_REFINE_H
#define SCHEDULE_REFINE_H

#include "schedule/run.h"

/* Adds a size for each wide bracket, in the workloads whose cases all have an interval by now. */
void refine_crossovers(struct run *run);

/* For a resumed run: takes up the sizes that had been added. */
void restore_added_sizes(struct run *run);

#endif
