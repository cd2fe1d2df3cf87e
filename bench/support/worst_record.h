/* What the search for a strategy's worst input has found. */
#ifndef SUPPORT_WORST_RECORD_H
#define SUPPORT_WORST_RECORD_H

#include <stdint.h>

enum worst_outcome {
    WORST_NOTHING,
    WORST_NOT_SEARCHED, /* its work is not counted */
    WORST_FOUND,
    WORST_STOPPED, /* by an input on which something failed, or would not end */
    WORST_REUSED,  /* from an earlier run, whose findings may no longer hold */
    WORST_OUTCOMES,
};

struct worst_record {
    const char *strategy; /* NULL: the workload is not from a search */
    enum worst_outcome outcome;
    const char *pattern; /* in words */
    const char *rival; /* the ratios are over this strategy's; NULL: over its own on usual inputs */
    uint64_t size;
    double work_ratio, time_ratio;
    uint64_t digest; /* of the input at its first size; 0: unknown */
    double slope;    /* of its work on log axes; 0 if it has one size */
};

#endif
