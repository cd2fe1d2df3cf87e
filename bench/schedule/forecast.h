/* Predicts the time of a call from smaller sizes, so that a slow one is never waited for. */
#ifndef SCHEDULE_FORECAST_H
#define SCHEDULE_FORECAST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* One strategy on one workload. Starts as all zeros. */
struct trend {
    double size, seconds; /* the largest size seen, and one call there; 0 before any */
    double claimed;       /* what its claim comes to at that size */
    double exponent;      /* of the size; or of e, for each unit of the size */
    bool is_exponential;
    bool is_uneven; /* as in its habits */
    uint64_t batch; /* as in its last sample_plan */
                    /* If the strategy or the generator hung: */
    const struct cell *hang;
    uint64_t hang_size;
};

/* Sizes below the largest seen are ignored. `claimed` is 0 for a whole program, whose time is flat
 * while its start-up dominates. */
void trend_add(struct trend *trend, uint64_t size, double seconds, double claimed);

/* Seconds for one call; 0 with nothing to go by. */
double trend_at(const struct trend *trend, uint64_t size);

#endif
