/* What happens before a case's first sample: its cells are checked and counted, or skipped. */
#ifndef SCHEDULE_FIRST_VISIT_H
#define SCHEDULE_FIRST_VISIT_H

#include "schedule/run.h"

/* Each unfinished cell then has a plan, or a reason to have no samples. If any has a plan, the case
 * is open. */
bool first_visit(struct run *run, struct run_case *this_case, struct error *error);

/* For samples that differ on the input of that seed, as `reply` says: checks the case on it, to
 * find who is wrong. If that shows no fault, all are in dispute. */
bool settle_dispute(struct run *run, const struct run_case *this_case, uint64_t seed,
                    const struct reply *reply, struct error *error);

/* For a resumed run: takes the ladders up past the cells that the case has already. */
void restore_ladders(const struct run *run, const struct run_case *this_case);

#endif
