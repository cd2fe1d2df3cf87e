/* Finding the commits of a range that matter. */
#pragma once

#include "schedule/run.h"

/* progress.c: how far a range has been narrowed, kept in history.json so that this too can be
 * resumed. */

struct progress {
    const char *folder;
    struct names arguments; /* as in run.json */
    struct build_records commits;
};

bool progress_exists(struct pool *pool, const char *folder);

bool progress_save(struct pool *pool, const struct progress *progress, struct error *error);

bool progress_load(struct pool *pool, const char *folder, struct progress *progress,
                   struct error *error);

/* narrow.c: chooses the commits of a range that are worth racing, by halving it with short races.
 */

/* Leaves the plan's builder with those commits measured. `observer` hears only of progress. */
bool narrow(const struct plan *plan, const struct runner *runner, struct observer observer,
            struct progress progress, struct error *error);
