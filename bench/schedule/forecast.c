#include "schedule/forecast.h"

#include <math.h>

enum { STEEPEST = 3 };

/* No usual power is as steep, and no exponential time gets far beyond such a size. */
static const double EXPONENTIAL_SLOPE = 3.8, EXPONENTIAL_SIZES = 100;

void trend_add(struct trend *trend, uint64_t size, double seconds, double claimed)
{
    if ((double)size <= trend->size)
        return;
    seconds = fmax(seconds, 1e-10);
    double exponent = 1;
    if (claimed == 0 || (trend->size > 0 && trend->claimed == 0)) {
        const double slope =
            trend->size > 0 ? log(seconds / trend->seconds) / log((double)size / trend->size) : 0;
        exponent = fmin(fmax(slope, 0), STEEPEST);
    } else if (trend->size > 0) {
        /* Times are noisy and a claim is only an upper bound, so each checks the other. */
        const double span = log((double)size / trend->size);
        const double bound = fmax(log(claimed / trend->claimed) / span, 0);
        exponent = fmin(fmax(log(seconds / trend->seconds) / span, bound / 2), bound + 0.25);
    }
    const double rise = trend->size > 0 ? log(seconds / trend->seconds) : 0;
    trend->is_exponential = (double)size <= EXPONENTIAL_SIZES && trend->size > 0 &&
                            rise > EXPONENTIAL_SLOPE * log((double)size / trend->size);
    if (trend->is_exponential)
        exponent = rise / ((double)size - trend->size);
    trend->size = (double)size;
    trend->seconds = seconds;
    trend->claimed = claimed;
    trend->exponent = exponent;
}

double trend_at(const struct trend *trend, uint64_t size)
{
    if (trend->is_exponential)
        return trend->seconds * exp(fmin(trend->exponent * ((double)size - trend->size), 100));
    return trend->size > 0 ? trend->seconds * pow((double)size / trend->size, trend->exponent) : 0;
}
