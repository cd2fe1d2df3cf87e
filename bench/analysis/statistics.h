/* Medians and means with their intervals, and straight-line fits. */
#pragma once

#include "results/results.h"

/* A value and its 95% interval. What there are too few values to give is NaN. */
struct estimate {
    double value, low, high;
    size_t count;
};

enum verdict {
    VERDICT_NONE,
    VERDICT_BASELINE,
    VERDICT_FASTER,
    VERDICT_SLOWER,
    VERDICT_SAME,
    VERDICT_UNCLEAR,
};

/* A look is a number of rounds after which a run may stop. The interval is then what is left of the
 * sorted values once `dropped` have gone from each end. All the looks together miss the true median
 * 4.6% of the time, so it is a 95% interval wherever the run stops. */
struct look {
    uint32_t rounds, dropped;
};

enum { LOOK_COUNT = 5 };

extern const struct look looks[LOOK_COUNT];

extern const char *const verdict_names[VERDICT_UNCLEAR + 1];

void sort_ascending(double *values, size_t count);

/* The sign test's k: the k-th smallest and k-th largest of `count` values hold their population's
 * median at least 95% of the time. 0 below six values. */
size_t interval_rank(size_t count);

/* With the interval for a count that was fixed in advance. Sorts `values`. */
struct estimate median_of(double *values, size_t count);

/* With the interval of the last look that `count` has reached; later values are left out. `values`
 * are in the order that they were taken, and are sorted here. */
struct estimate median_at_look(double *values, size_t count);

/* The mean of x over that of y. A median would hide a few costly inputs, and this does not. */
struct estimate ratio_of_means(const struct point *pairs, size_t count, bool stops_early);

/* Nanoseconds a call. */
struct estimate time_of(const struct cell *cell);

/* The same, from its first samples alone. The count is still that of them all. */
struct estimate time_in_first(const struct cell *cell, uint32_t rounds);

/* The time of `base` over that of `other`, from the rounds that both ran. */
struct estimate speedup_of(const struct cell *base, const struct cell *other);

struct estimate inverse_of(struct estimate ratio);

/* Faster or slower if the whole interval lies outside `min_effect`, such as 0.03, and the same if
 * it lies inside. */
enum verdict verdict_of(struct estimate speedup, double min_effect);

/* Faster or slower. */
bool is_difference(enum verdict verdict);

struct line {
    double slope, worst_residual;
};

/* Least squares of log y on log x. The slope is NaN unless x varies. */
struct line log_log_fit(const struct point *points, size_t count);
