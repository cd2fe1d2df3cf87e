/* A strategy's time over many cases at once. */
#ifndef ANALYSIS_OVERALL_H
#define ANALYSIS_OVERALL_H

#include "analysis/model.h"

struct overall {
    struct cell *cells;      /* by strategy; one that is not among the rivals has no samples */
    struct change_at cut_at; /* as in a series */
};

/* Each sample is a geometric mean over the cases that all the rivals finished, in a round that all
 * had. Small sizes count only if there are no others. A rival with no time at all is left out. */
struct overall overall_of(struct pool *pool, const struct operation_finding *operation,
                          struct indices rivals);

#endif
