/* Chooses the commits of a range that are worth racing, by halving it with short races. */
#ifndef HISTORY_NARROW_H
#define HISTORY_NARROW_H

#include "history/range.h"
#include "schedule/run.h"

/* Called whenever there is progress to keep. */
struct keeper {
    bool (*keep)(void *state, struct commits commits, struct error *error);
    void *state;
};

/* `observer` hears only of progress. */
bool narrow(struct range_of_commits *range, const struct runner *runner, struct observer observer,
            struct keeper keeper, struct error *error);

#endif
