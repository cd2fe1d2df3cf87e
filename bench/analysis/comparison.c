#include "analysis/findings.h"

/* A ratio that was rounded further would seem to contradict the times beside it. */
static const double MAX_ROUNDING = 0.03;

struct estimate bare(double ratio)
{
    return (struct estimate){.value = ratio, .low = NAN, .high = NAN};
}

static double unit_of(double value, int32_t digits)
{
    return pow(10, floor(log10(value)) + 1 - digits);
}

double to_digits(double value, int32_t digits)
{
    return round(value / unit_of(value, digits)) * unit_of(value, digits);
}

static const char *show_rounded(struct pool *pool, double ratio, int32_t digits)
{
    const double shown = to_digits(ratio, digits);
    if (shown >= 100 && shown < 1e18)
        return pool_format(pool, "%sx", show_count(pool, (uint64_t)round(shown)));
    return pool_format(pool, "%gx", shown);
}

static int32_t digits_for(struct estimate ratio)
{
    for (int32_t digits = 1; digits < 3; digits++) {
        const double shown = to_digits(ratio.value, digits);
        const bool is_outside = shown < ratio.low || shown > ratio.high;
        const bool hides_gap = shown == 1 && !isnan(ratio.low);
        if (!is_outside && !hides_gap && fabs(shown / ratio.value - 1) <= MAX_ROUNDING)
            return digits;
    }
    return 3;
}

const char *show_factor(struct pool *pool, struct estimate ratio)
{
    return show_rounded(pool, ratio.value, digits_for(ratio));
}

static struct estimate above_one(struct estimate speedup)
{
    return speedup.value < 1 ? inverse_of(speedup) : speedup;
}

const char *show_gap(struct pool *pool, struct estimate speedup)
{
    return pool_format(pool, "%s %s", show_factor(pool, above_one(speedup)),
                       speedup.value < 1 ? "slower" : "faster");
}

const char *show_comparison(struct pool *pool, const char *one, const char *other,
                            struct estimate speedup)
{
    const struct estimate ratio = above_one(speedup);
    struct text out = {.pool = pool};
    text_add(&out, "%s is %s than %s", one, show_gap(pool, speedup), other);
    if (isnan(ratio.low))
        return out.at;
    /* Rounded outwards, so that it never looks narrower than it is. */
    const double coarsest = unit_of((ratio.high - ratio.low) / 4, 1);
    const double low = fmax(fmin(coarsest, unit_of(ratio.low, 2)), unit_of(ratio.low, 3));
    const double high = fmax(fmin(coarsest, unit_of(ratio.high, 2)), unit_of(ratio.high, 3));
    text_add(&out, " (%s to %s)", show_rounded(pool, low * floor(ratio.low / low + 0.01), 3),
             show_rounded(pool, high * ceil(ratio.high / high - 0.01), 3));
    return out.at;
}

const char *show_place(struct pool *pool, const struct workload_record *workload, uint64_t size)
{
    const bool is_named = !same(workload->name, DEFAULT_WORKLOAD);
    if (!has_sizes(workload))
        return is_named ? pool_format(pool, "on \"%s\"", workload->name)
                        : pool_format(pool, "with no %s", workload->unit);
    const char *const at = pool_format(pool, "at %s", show_size(pool, workload, size));
    if (!is_named)
        return at;
    return pool_format(pool, "on \"%s\" %s", workload->name, at);
}
