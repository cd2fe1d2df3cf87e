#include "support/text.h"

const char *show_count(struct pool *pool, uint64_t count)
{
    const char *groups = "";
    for (; count >= 1000; count /= 1000)
        groups = pool_format(pool, ",%03" PRIu64 "%s", count % 1000, groups);
    return pool_format(pool, "%" PRIu64 "%s", count, groups);
}

static const char *three_digits(struct pool *pool, double value)
{
    if (value >= 999.5 && value < 1e18) {
        const double unit = pow(10, floor(log10(value)) - 2);
        return show_count(pool, (uint64_t)(round(value / unit) * unit));
    }
    if (value > 0 && value < 1e-3) /* where "%g" would turn to an exponent */
        return pool_format(pool, "%.*f", 2 - (int)floor(log10(value)), value);
    if (value < 0.9995)
        return pool_format(pool, "%#.3g", value);
    if (value < 9.995)
        return pool_format(pool, "%.2f", value);
    if (value < 99.95)
        return pool_format(pool, "%.1f", value);
    return pool_format(pool, "%.0f", value);
}

static const char *scaled(struct pool *pool, double value, const char *const units[4])
{
    size_t unit = 0;
    for (; unit < 3 && value >= 999.5; unit++)
        value /= 1000;
    return pool_format(pool, "%s %s", three_digits(pool, value), units[unit]);
}

const char *show_time(struct pool *pool, double nanoseconds)
{
    return scaled(pool, nanoseconds, (const char *const[]){"ns", "µs", "ms", "s"});
}

const char *show_bytes(struct pool *pool, uint64_t bytes)
{
    if (bytes < 1000)
        return pool_format(pool, "%" PRIu64 " B", bytes);
    return scaled(pool, (double)bytes, (const char *const[]){"B", "kB", "MB", "GB"});
}

const char *show_rate(struct pool *pool, double bytes_a_second)
{
    return scaled(pool, bytes_a_second, (const char *const[]){"B/s", "kB/s", "MB/s", "GB/s"});
}

const char *show_ratio(struct pool *pool, double ratio)
{
    return isnan(ratio) ? "" : pool_format(pool, "%sx", three_digits(pool, ratio));
}
