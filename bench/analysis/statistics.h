/* Medians with intervals that assume no distribution, and straight-line fits. */
#ifndef ANALYSIS_STATISTICS_H
#define ANALYSIS_STATISTICS_H

#include "results/results.h"

/* A median and its 95% interval. What there are too few values to give is NaN. */
struct estimate {
    double value, low, high;
    size_t count;
};

enum verdict { VERDICT_NONE, VERDICT_BASELINE, VERDICT_FASTER, VERDICT_SLOWER, VERDICT_UNCLEAR };

extern const char *const verdict_names[VERDICT_UNCLEAR + 1];

void sort_ascending(double *values, size_t count);

/* The sign test's k: the k-th smallest and k-th largest of `count` values hold their population's
 * median at least 95% of the time. 0 below six values. */
size_t interval_rank(size_t count);

/* Sorts `values`. */
struct estimate median_of(double *values, size_t count);

/* Nanoseconds a call. */
struct estimate time_of(const struct cell *cell);

/* The time of `base` over that of `other`, from the rounds that both ran. */
struct estimate speedup_of(const struct cell *base, const struct cell *other);

/* Faster or slower only if the whole interval clears `min_effect`, such as 0.03. */
enum verdict verdict_of(struct estimate speedup, double min_effect);

struct line {
    double slope, worst_residual;
};

/* Least squares of log y on log x. The slope is NaN unless x varies. */
struct line log_log_fit(const struct point *points, size_t count);

#endif
