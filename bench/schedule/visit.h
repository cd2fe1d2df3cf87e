/* A round's visit to one case: a sample of each unfinished cell, in shuffled order. */
#ifndef SCHEDULE_VISIT_H
#define SCHEDULE_VISIT_H

#include "schedule/run.h"

/* The first round that a cell of the case lacks, or 0 if the case is finished. */
uint32_t next_round_of(const struct run *run, const struct run_case *this_case);

bool visit_case(struct run *run, struct run_case *this_case, uint32_t round, struct error *error);

#endif
