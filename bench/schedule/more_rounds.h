/* After a look, decides which cells go on to the next one. */
#ifndef SCHEDULE_MORE_ROUNDS_H
#define SCHEDULE_MORE_ROUNDS_H

#include "schedule/run.h"

/* Cheap cells get this many rounds even when their comparisons are closed, for a narrower interval.
 */
enum { CHEAP_CELL_ROUNDS = 20 };

/* For every case that has just reached a look, as far as the budget allows. */
void give_more_rounds(struct run *run);

#endif
