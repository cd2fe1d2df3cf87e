#include "schedule/forecast.h"

#include <math.h>

enum { STEEPEST = 3 };

void trend_add(struct trend *trend, uint64_t size, double seconds, double claimed)
{
    if ((double)size <= trend->size)
        return;
    seconds = fmax(seconds, 1e-10);
    double exponent = 1;
    if (claimed == 0) {
        const double slope =
            trend->size > 0 ? log(seconds / trend->seconds) / log((double)size / trend->size) : 0;
        exponent = fmin(fmax(slope, 0), STEEPEST);
    } else if (trend->size > 0) {
        /* Times are noisy and a claim is only an upper bound, so each checks the other. */
        const double span = log((double)size / trend->size);
        const double bound = fmax(log(claimed / trend->claimed) / span, 0);
        exponent = fmin(fmax(log(seconds / trend->seconds) / span, bound / 2), bound + 1);
    }
    trend->size = (double)size;
    trend->seconds = seconds;
    trend->claimed = claimed;
    trend->exponent = exponent;
}

double trend_at(const struct trend *trend, uint64_t size)
{
    return trend->size > 0 ? trend->seconds * pow((double)size / trend->size, trend->exponent) : 0;
}
