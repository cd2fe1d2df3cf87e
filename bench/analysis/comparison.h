/* The one way to say that a strategy is faster than another, wherever that is said. */
#ifndef ANALYSIS_COMPARISON_H
#define ANALYSIS_COMPARISON_H

#include "analysis/model.h"

/* "70x" or "1.3x": the fewest digits that are close, and lie in the interval. */
const char *show_factor(struct pool *pool, struct estimate ratio);

/* "70x faster", or "70x slower" if the speed-up is under 1. */
const char *show_gap(struct pool *pool, struct estimate speedup);

/* "hash is 70x faster than pairwise (62x to 80x)". The interval is left out if it is unknown. */
const char *show_comparison(struct pool *pool, const char *one, const char *other,
                            struct estimate speedup);

/* `on "turns" at 1,000 steps`, or only the size for a problem that has just a generator. */
const char *show_place(struct pool *pool, const struct workload_record *workload, uint64_t size);

/* A ratio that has no interval. */
struct estimate bare(double ratio);

double to_digits(double value, int32_t digits);

#endif
