/* Counts the work of a new cell, and finds how much of its time that covers. */
#ifndef SCHEDULE_COUNTING_H
#define SCHEDULE_COUNTING_H

#include "schedule/run.h"

/* Fills in the row's work, unless the count would take too long or the counting build fails. The
 * count also shows whether the strategy remembers an input. */
void count_work(struct case_check *check, size_t strategy, struct run_cell *cell);

#endif
