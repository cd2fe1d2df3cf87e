/* Which of the causes that were measured explain why one time is longer than another. */
#ifndef ANALYSIS_CAUSES_H
#define ANALYSIS_CAUSES_H

#include "analysis/model.h"

/* A strategy in one case. */
struct spot {
    const struct workload_finding *workload;
    const struct case_finding *where;
    size_t strategy;
};

struct causes {
    bool grows_faster, mispredicts, waits_for_memory, is_in_library;
    bool has_fewer_threads;
    double work_ratio; /* of one strategy's code on both sides, if that is large; or else 0 */
};

const struct diagnosis *diagnosis_of(struct spot side);

struct causes find_causes(struct spot slow, struct spot fast);

/* One strategy at one size, on the two workloads between which its time differs most. */
struct contrast {
    struct spot slow, fast;
    double ratio;
};

LIST_TYPE(contrasts, struct contrast);

/* Those that are great, the greatest first. */
struct contrasts find_contrasts(struct pool *pool, const struct operation_finding *operation);

#endif
