#include "analysis/statistics.h"

const char *const verdict_names[] = {"", "baseline", "faster", "slower", "same", "unclear"};

const struct look looks[LOOK_COUNT] = {{8, 0}, {12, 1}, {20, 4}, {40, 12}, {80, 29}};

static int ascending(const void *left, const void *right)
{
    return order_of(*(const double *)left, *(const double *)right);
}

void sort_ascending(double *values, size_t count)
{
    qsort(values, count, sizeof *values, ascending);
}

size_t interval_rank(size_t count)
{
    /* Sums the binomial's lower tail, by logarithms because 2^-count soon underflows. */
    double log_term = -(double)count * log(2), tail = exp(log_term);
    size_t rank = 0;
    for (; tail <= 0.025; rank++) {
        log_term += log((double)(count - rank) / (double)(rank + 1));
        tail += exp(log_term);
    }
    return rank;
}

/* The interval runs from the rank-th smallest value to the rank-th largest. Rank 0 gives none. */
static struct estimate median_within(double *values, size_t count, size_t rank)
{
    struct estimate median = {NAN, NAN, NAN, count};
    sort_ascending(values, count);
    if (count > 0)
        median.value = (values[(count - 1) / 2] + values[count / 2]) / 2;
    if (rank > 0) {
        median.low = values[rank - 1];
        median.high = values[count - rank];
    }
    return median;
}

struct estimate median_of(double *values, size_t count)
{
    return median_within(values, count, interval_rank(count));
}

struct estimate median_at_look(double *values, size_t count)
{
    size_t used = count, rank = 0;
    for (size_t i = 0; i < LOOK_COUNT && looks[i].rounds <= count; i++) {
        used = looks[i].rounds;
        rank = looks[i].dropped + 1;
    }
    struct estimate median = median_within(values, used, rank);
    median.count = count;
    return median;
}

static struct estimate median_for(const struct cell *cell, double *values, size_t count)
{
    return cell->stops_early ? median_at_look(values, count) : median_of(values, count);
}

struct estimate time_in_first(const struct cell *cell, uint32_t rounds)
{
    double times[MAX_ROUNDS];
    size_t count = 0;
    for (uint32_t round = 0; round < cell->rounds && count < rounds; round++) {
        if (cell->nanoseconds[round] > 0)
            times[count++] = cell->nanoseconds[round];
    }
    struct estimate time = median_for(cell, times, count);
    time.count = cell->taken;
    return time;
}

struct estimate time_of(const struct cell *cell)
{
    return time_in_first(cell, MAX_ROUNDS);
}

struct estimate speedup_of(const struct cell *base, const struct cell *other)
{
    double logs[MAX_ROUNDS];
    size_t count = 0;
    for (uint32_t round = 0; round < base->rounds && round < other->rounds; round++) {
        if (base->nanoseconds[round] > 0 && other->nanoseconds[round] > 0)
            logs[count++] = log(base->nanoseconds[round] / other->nanoseconds[round]);
    }
    const struct estimate median = median_for(base, logs, count);
    return (struct estimate){exp(median.value), exp(median.low), exp(median.high), count};
}

struct estimate inverse_of(struct estimate ratio)
{
    return (struct estimate){
        .value = 1 / ratio.value, .low = 1 / ratio.high, .high = 1 / ratio.low};
}

enum verdict verdict_of(struct estimate speedup, double min_effect)
{
    if (speedup.low > 1 + min_effect)
        return VERDICT_FASTER;
    if (speedup.high < 1 / (1 + min_effect))
        return VERDICT_SLOWER;
    if (speedup.low >= 1 / (1 + min_effect) && speedup.high <= 1 + min_effect)
        return VERDICT_SAME;
    return VERDICT_UNCLEAR;
}

bool is_difference(enum verdict verdict)
{
    return verdict == VERDICT_FASTER || verdict == VERDICT_SLOWER;
}

struct line log_log_fit(const struct point *points, size_t count)
{
    struct point mean = {0, 0};
    for (size_t i = 0; i < count; i++) {
        mean.x += log(points[i].x) / (double)count;
        mean.y += log(points[i].y) / (double)count;
    }
    double spread = 0, covariance = 0;
    for (size_t i = 0; i < count; i++) {
        spread += pow(log(points[i].x) - mean.x, 2);
        covariance += (log(points[i].x) - mean.x) * (log(points[i].y) - mean.y);
    }
    struct line line = {spread > 1e-12 ? covariance / spread : NAN, 0};
    for (size_t i = 0; i < count; i++) {
        const double fitted = mean.y + line.slope * (log(points[i].x) - mean.x);
        line.worst_residual = fmax(line.worst_residual, fabs(log(points[i].y) - fitted));
    }
    return line;
}
