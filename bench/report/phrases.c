#include "report/phrases.h"

#include <math.h>

#include "support/units.h"

/* A ratio that was rounded further would seem to contradict the tables. */
static const double MAX_ROUNDING = 0.15;

const char *show_lead(struct pool *pool, const struct workload_record *workload,
                      const struct lead *lead, const char *hedge)
{
    const uint64_t first = round_size((double)lead->first), last = round_size((double)lead->last);
    if (lead->reaches_top && lead->first == workload->cases->size && !lead->has_ties)
        return "at every size";
    if (lead->reaches_top)
        return pool_format(pool, "from %s%s", hedge, show_size(pool, workload, first));
    if (lead->is_first && lead->first < SMALL_SIZE)
        return pool_format(pool, "up to %s%s", hedge, show_size(pool, workload, last));
    if (first == last)
        return pool_format(pool, "at %s%s", hedge, show_size(pool, workload, last));
    if (workload->axis_is_symbol)
        return pool_format(pool, "from %s%s to %s", hedge, show_size(pool, workload, first),
                           show_count(pool, last));
    return pool_format(pool, "from %s%s to %s", hedge, show_count(pool, first),
                       show_size(pool, workload, last));
}

const char *idea_of(const struct strategy_record *strategy)
{
    return same(strategy->summary, strategy->name) ? "" : strategy->summary;
}

const char *show_workload(struct pool *pool, const struct workload_finding *workload)
{
    return pool_format(pool, "%s, %s", workload->operation->record->name, workload->record->name);
}

const char *with_summary(struct pool *pool, const char *name, const char *summary)
{
    return *summary ? pool_format(pool, "%s: %s", name, summary) : name;
}

const char *show_interval(struct pool *pool, struct estimate ratio)
{
    if (isnan(ratio.low))
        return "";
    return pool_format(pool, "%s to %s", show_ratio(pool, ratio.low), show_ratio(pool, ratio.high));
}

static double to_digits(double value, int digits)
{
    const double unit = pow(10, floor(log10(value)) + 1 - digits);
    return round(value / unit) * unit;
}

const char *show_factor(struct pool *pool, struct estimate ratio)
{
    const double rough = to_digits(ratio.value, 1);
    const bool is_supported = !(rough < ratio.low || rough > ratio.high);
    const bool is_close = fabs(rough / ratio.value - 1) <= MAX_ROUNDING;
    /* Between 1 and 2, one digit would hide the whole of the difference. */
    const bool is_enough = is_supported && is_close && (ratio.value < 1 || ratio.value >= 1.9);
    const double shown = is_enough ? rough : to_digits(ratio.value, 2);
    if (shown >= 10 && shown < 1e18)
        return show_count(pool, (uint64_t)round(shown));
    if (shown == 1 && ratio.low > 1)
        return pool_format(pool, "%.3g", ratio.value);
    return pool_format(pool, "%.2g", shown);
}

uint64_t round_size(double size)
{
    if (size < 1)
        return 0;
    const double leading = size / pow(10, floor(log10(size)));
    return (uint64_t)round(fmin(to_digits(size, leading < 3 ? 2 : 1), 1e18));
}

const char *show_reach(struct pool *pool, struct reach reach)
{
    if (isnan(reach.size))
        return "";
    if (reach.size == 0)
        return "none";
    const uint64_t size =
        reach.bound == REACH_TIME ? round_size(reach.size) : (uint64_t)fmin(reach.size, 1e18);

    return pool_format(pool, "%s%s", reach.bound == REACH_TIME ? "" : "at least ",
                       show_count(pool, size));
}

const char *symbol_of(const struct operation_record *operation, const char *axis)
{
    for (size_t i = 0; i < operation->strategy_count; i++) {
        if (same(operation->strategies[i].time.variable, axis))
            return operation->strategies[i].symbol;
    }
    return axis;
}

static enum wb_growth counted_growth(const struct operation_finding *operation, size_t strategy)
{
    enum wb_growth largest = NO_CLAIM;
    for (size_t w = 0; w < operation->record->workload_count; w++) {
        const struct growth_finding *const growth = &operation->workloads[w].growth[strategy];
        if (growth->ran && !growth->clear)
            return NO_CLAIM;
        if (growth->clear && (largest == NO_CLAIM || growth->counted > largest))
            largest = growth->counted;
    }
    return largest;
}

const char *show_class(struct pool *pool, enum wb_growth growth, const char *variable)
{
    static const char *const forms[GROWTH_CLASSES + 1] = {
        "O(1)",  "O(log ?)", "O(√?)",  "O(?)", "O(? log ?)", "O(? log² ?)", "O(?√?)",
        "O(?²)", "O(?³)",    "O(2^?)", ""};
    struct text text = {.pool = pool};
    text_add_escaped(&text, forms[growth], "?", &variable);
    return text.at;
}

const char *show_growth(struct pool *pool, const struct operation_finding *operation,
                        size_t strategy)
{
    const struct strategy_record *const record = &operation->record->strategies[strategy];
    enum wb_growth growth =
        record->time.growth == NO_CLAIM ? counted_growth(operation, strategy) : record->time.growth;
    double slope = NAN;
    for (size_t w = 0; w < operation->record->workload_count; w++) {
        const struct growth_finding *const found = &operation->workloads[w].growth[strategy];
        slope = fmax(slope, found->time_slope);
        if (found->exceeds_claim && growth != NO_CLAIM &&
            (!found->clear || found->counted > growth))
            growth = found->clear ? found->counted : NO_CLAIM;
    }
    if (growth == NO_CLAIM && !isnan(slope) && !record->is_program)
        return pool_format(pool, "timed as %s^%.1f", record->symbol, fmax(slope, 0));
    return show_class(pool, growth, record->symbol);
}
