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

/* Student's t for that normal quantile, by the Cornish-Fisher expansion. */
static double student(double z, double freedom)
{
    return z + (pow(z, 3) + z) / (4 * freedom) +
           (5 * pow(z, 5) + 16 * pow(z, 3) + 3 * z) / (96 * freedom * freedom);
}

/* The interval is by the delta method, on a log scale. Where a run may stop at any of five looks,
 * each gets a fifth of the 5% of error. */
struct estimate ratio_of_means(const struct point *pairs, size_t count, bool stops_early)
{
    static const double Z_95 = 1.960, Z_99 = 2.576;
    const double n = (double)count;
    struct point mean = {0, 0};
    FOR_EACH (const struct point, at, pairs, count) {
        mean.x += at->x / n;
        mean.y += at->y / n;
    }
    struct estimate ratio = {mean.x / mean.y, NAN, NAN, count};
    if (stops_early ? count < looks[0].rounds : interval_rank(count) == 0)
        return ratio;
    double squares = 0;
    FOR_EACH (const struct point, at, pairs, count)
        squares += pow(at->x / mean.x - at->y / mean.y, 2);
    const double error = sqrt(squares / (n - 1) / n);
    const double margin = exp(student(stops_early ? Z_99 : Z_95, n - 1) * error);
    ratio.low = ratio.value / margin;
    ratio.high = ratio.value * margin;
    return ratio;
}

static struct estimate median_for(const struct cell *cell, double *values, size_t count)
{
    return cell->stops_early ? median_at_look(values, count) : median_of(values, count);
}

/* The times of each round that both ran, for up to `most` rounds. With no `other`, its time is 1.
 */
static size_t pair_rounds(const struct cell *cell, const struct cell *other, uint32_t most,
                          struct point *pairs)
{
    size_t count = 0;
    for (uint32_t round = 0; round < cell->rounds && count < most; round++) {
        if (other && round >= other->rounds)
            break;
        const struct point pair = {cell->nanoseconds[round], other ? other->nanoseconds[round] : 1};
        if (pair.x > 0 && pair.y > 0)
            pairs[count++] = pair;
    }
    return count;
}

struct estimate time_in_first(const struct cell *cell, uint32_t rounds)
{
    struct point pairs[MAX_ROUNDS];
    double times[MAX_ROUNDS];
    const size_t count = pair_rounds(cell, NULL, rounds, pairs);
    for (size_t i = 0; i < count; i++)
        times[i] = pairs[i].x;
    struct estimate time = cell->inputs_differ ? ratio_of_means(pairs, count, cell->stops_early)
                                               : median_for(cell, times, count);
    time.count = cell->taken;
    return time;
}

struct estimate time_of(const struct cell *cell)
{
    return time_in_first(cell, MAX_ROUNDS);
}

struct estimate speedup_of(const struct cell *base, const struct cell *other)
{
    struct point pairs[MAX_ROUNDS];
    const size_t count = pair_rounds(base, other, MAX_ROUNDS, pairs);
    if (base->inputs_differ)
        return ratio_of_means(pairs, count, base->stops_early);
    double logs[MAX_ROUNDS];
    for (size_t i = 0; i < count; i++)
        logs[i] = log(pairs[i].x / pairs[i].y);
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
