/* Sizes are a ladder. A strategy goes up the sizes of a workload, each call has a deadline, and it
 * stops at the first that it misses. So nothing is skipped but for a time that was measured. */
#ifndef CHECK_LADDER_H
#define CHECK_LADDER_H

#include "check/case_check.h"

/* A size that a strategy has finished. */
struct rung {
    uint64_t size;
    double seconds;      /* that counted against its deadline */
    double call_seconds; /* of a later call */
    double variable;     /* of its claim */
};

/* One strategy on one workload. Starts as all zeros. */
struct ladder {
    /* For the caller to set before each size: */
    double deadline; /* seconds; 0 leaves the strategy out, unless it is needed as a reference */
    bool is_wrong;   /* as in a case_check */

    struct rung first, before, last;
    bool is_uneven; /* a few inputs take most of the time */
    struct stop {
        uint64_t size; /* 0: it has not stopped */
        enum cause cause;
        char detail[sizeof((struct reply *)0)->detail];
    } stop;
    uint64_t out_of_reach; /* a size that was too slow even for a reference; or 0 */
};

void ladder_add_rung(struct ladder *ladder, struct rung rung);

/* For a cause that holds at every larger size. Any other is ignored. */
void ladder_stop(struct ladder *ladder, uint64_t size, enum cause cause, const char *detail);

/* Checks a case, and leaves it open if any strategy has passed. `ladders` is by strategy, with the
 * references. Each that has a deadline gets a reply. The caller frees the pool of the result. */
struct case_check ladders_climb(const struct runner *runner, struct case_spec spec,
                                struct ladder *ladders);

#endif
