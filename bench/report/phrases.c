#include "report/phrases.h"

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
    return per == PER_BYTE ? show_rate(pool, pace) : show_time(pool, pace);
}

const char *show_memory(struct pool *pool, double bytes, enum per per)
{
    if (per == PER_ITEM && bytes < 100)
        return pool_format(pool, "%.1f B", bytes);
    return show_bytes(pool, (uint64_t)fmin(bytes, 1e18));
}

const char *show_some(struct pool *pool, struct names names)
{
    enum { MOST_NAMED = 5 };
    if (names.count <= MOST_NAMED)
        return names_joined(pool, names, ", ");
    return pool_format(pool, "%s and %zu more",
                       names_joined(pool, (struct names){names.at, MOST_NAMED - 1}, ", "),
                       names.count - MOST_NAMED + 1);
}

const char *show_score(struct pool *pool, double score)
{
    if (fabs(score) >= 1000 && fabs(score) < 1e15)
        return pool_format(pool, "%s%s", score < 0 ? "-" : "",
                           show_count(pool, (uint64_t)round(fabs(score))));
    return isnan(score) ? "" : pool_format(pool, "%.4g", score);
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
    if (cell->cause == CAUSE_ABSENT)
        return "absent";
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

const char *show_form(struct pool *pool, enum wb_growth growth, const char *variable)
{
    static const char *const forms[GROWTH_CLASSES + 1] = {
        "1", "log ?", "√?", "?", "? log ?", "? log² ?", "?√?", "?²", "?³", "2^?", ""};
    return replaced(pool, forms[growth], "?", variable);
}

const char *show_class(struct pool *pool, enum wb_growth growth, const char *variable)
{
    return growth == NO_CLAIM ? "" : pool_format(pool, "O(%s)", show_form(pool, growth, variable));
}

const char *show_growth(struct pool *pool, const struct growth_finding *growth,
                        const char *variable, const char *between)
{
    if (growth->clear)
        return pool_format(pool, "work%s%s", between, show_form(pool, growth->counted, variable));
    const bool is_counted = !isnan(growth->work_slope);
    const double slope = is_counted ? growth->work_slope : growth->time_slope;
    if (isnan(slope))
        return "";
    return pool_format(pool, "%s%s%s^%.1f", is_counted ? "work" : "time", between, variable,
                       fmax(slope, 0));
}
