/* Chooses the commits of a range that are worth racing, by halving it with short races. */
#ifndef HISTORY_NARROW_H
#define HISTORY_NARROW_H

#include "history/progress.h"
#include "schedule/run.h"

/* Leaves the plan's builder with those commits measured. `observer` hears only of progress. */
bool narrow(const struct plan *plan, const struct runner *runner, struct observer observer,
            struct progress progress, struct error *error);

#endif
