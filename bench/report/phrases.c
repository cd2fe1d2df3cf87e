#include "report/phrases.h"

#include <math.h>

const char *name_of(const struct operation_finding *operation, size_t strategy)
{
    return operation->record->strategies[strategy].name;
}

const char *label_of(struct pool *pool, const struct strategy_record *strategy)
{
    return strategy->yardstick ? pool_format(pool, "[%s]", strategy->name) : strategy->name;
}

const char *idea_of(const struct strategy_record *strategy)
{
    return same(strategy->summary, strategy->name) ? "" : strategy->summary;
}

const char *show_idea(struct pool *pool, const struct strategy_record *strategy)
{
    const char *const growth = show_class(pool, strategy->time.growth, strategy->symbol);
    return pool_format(pool, "%s%s%s", with_summary(pool, strategy->name, idea_of(strategy)),
                       *growth ? ", in " : "", growth);
}

const char *show_workload(struct pool *pool, const struct workload_finding *workload)
{
    if (same(workload->record->name, DEFAULT_WORKLOAD) &&
        workload->operation->whole->workload_count == 1)
        return workload->operation->record->name;
    return pool_format(pool, "%s, %s", workload->operation->record->name, workload->record->name);
}

const char *with_summary(struct pool *pool, const char *name, const char *summary)
{
    return *summary ? pool_format(pool, "%s: %s", name, summary) : name;
}

struct estimate pace_of(const struct cell_finding *cell, enum per per)
{
    const struct estimate pace = per == PER_BYTE ? inverse_of(cell->time) : cell->time;
    const double factors[PERS] = {1, 1 / cell->items, cell->bytes_per_second * cell->time.value};
    return (struct estimate){pace.value * factors[per], pace.low * factors[per],
                             pace.high * factors[per], pace.count};
}

const char *show_pace(struct pool *pool, double pace, enum per per)
{
    if (isnan(pace))
        return "";
    return per == PER_BYTE ? pool_format(pool, "%.3g GB/s", pace / 1e9) : show_time(pool, pace);
}

const char *show_memory(struct pool *pool, double bytes, enum per per)
{
    if (per == PER_ITEM && bytes < 100)
        return pool_format(pool, "%.1f B", bytes);
    return show_bytes(pool, (uint64_t)fmin(bytes, 1e18));
}

const char *show_absence(const struct operation_finding *operation, size_t strategy,
                         const struct cell *cell)
{
    if (operation->wrong[strategy])
        return operation->disputed[strategy] ? "in dispute" : "wrong";
    if (cell->status == STATUS_OK)
        return cell_is_noisy(cell) ? "noisy" : "not ranked";
    if (is_setup_failure(cell->cause))
        return "no input";
    return cell->status == STATUS_UNPLANNED ? "not timed" : status_names[cell->status];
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
    for (size_t w = 0; w < operation->record->workload_count; w++) {
        const struct growth_finding *const found = &operation->workloads[w].growth[strategy];
        if (found->exceeds_claim && growth != NO_CLAIM &&
            (!found->clear || found->counted > growth))
            growth = found->clear ? found->counted : NO_CLAIM;
    }
    return show_class(pool, growth, record->symbol);
}
