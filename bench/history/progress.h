/* How far a range has been narrowed, kept in history.json so that this too can be resumed. */
#ifndef HISTORY_PROGRESS_H
#define HISTORY_PROGRESS_H

#include "support/build_record.h"

struct progress {
    const char *folder;
    struct names arguments; /* as in run.json */
    struct build_records commits;
};

bool progress_exists(struct pool *pool, const char *folder);

bool progress_save(struct pool *pool, const struct progress *progress, struct error *error);

bool progress_load(struct pool *pool, const char *folder, struct progress *progress,
                   struct error *error);

#endif
