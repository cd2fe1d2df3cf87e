#include "support/records.h"

const char *const growth_names[GROWTH_CLASSES + 1] = {
    "1", "log n", "sqrt n", "n", "n log n", "n log^2 n", "n sqrt n", "n^2", "n^3", "2^n", ""};

double growth_at(enum wb_growth growth, double n)
{
    n = fmax(n, 2);
    const double bits = log2(n);
    const double values[GROWTH_CLASSES] = {
        1,     bits,      sqrt(n),           n, n * bits, n * bits * bits, n * sqrt(n),
        n * n, n * n * n, exp2(fmin(n, 200))};
    return values[growth == NO_CLAIM ? WB_QUADRATIC : growth];
}
