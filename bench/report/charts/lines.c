/* Time against size, on log axes. */
#include "report/charts/script.h"

#include <math.h>

/* Why the series ends before the last size, or nothing. */
static const char *early_stop(struct pool *pool, const struct series_finding *series,
                              size_t strategy)
{
    if (series->operation->wrong[strategy])
        return "wrong: not drawn";
    enum status reason = STATUS_OK;
    for (size_t i = series->series->group_count; i-- > 0;) {
        const struct group *const group = series->groups[i].group;
        const enum status status = group->cells[strategy].status;
        if (!group->planned)
            continue;
        if (status == STATUS_OK && reason != STATUS_OK)
            return pool_format(pool, "%s past %s", script_reasons[reason],
                               scale_label(pool, SCALE_COUNT, (double)group->size));
        if (status == STATUS_OK)
            break;
        reason = status;
    }
    return script_reasons[reason];
}

static void add_series(struct script *script, const struct series_finding *series, size_t strategy,
                       double unit_power)
{
    script_series(script, &series->operation->record->strategies[strategy],
                  early_stop(script->pool, series, strategy));
    for (size_t i = 0; i < series->series->group_count; i++) {
        const struct cell_finding *const cell = &series->groups[i].cells[strategy];
        const double size = (double)series->groups[i].group->size, units = pow(size, unit_power);
        /* Sizes added around a crossover were timed later, when the machine may have changed pace.
         */
        if (!cell->compared || !series->groups[i].group->planned)
            continue;
        /* fmin and fmax pass over the NaN of a missing interval. */
        const double low = fmin(cell->time.low, cell->time.value) / units,
                     high = fmax(cell->time.high, cell->time.value) / units;
        script_point(script, size, cell->time.value / units, low, high);
        range_include(&script->y, low);
        range_include(&script->y, high);
    }
}

static void mark_crossovers(struct script *script, const struct series_finding *series)
{
    text_add(&script->settings, "crossovers = \"");
    for (size_t i = 0; i < series->crossover_count; i++)
        text_add(&script->settings, " %.0f. %.0f.", (double)series->crossovers[i].size_low,
                 (double)series->crossovers[i].size_high);
    text_add(&script->settings, "\"\n");
}

struct chart chart_lines(struct pool *pool, const struct series_finding *series, bool per_unit)
{
    const struct series *const record = series->series;
    const char *const quantity =
        per_unit ? pool_format(pool, "time per %s", record->unit) : "time per call";
    struct chart chart = {.name = pool_format(pool, "%s-%s-%s", series->operation->record->name,
                                              record->name, per_unit ? "cost" : "time"),
                          .title = pool_format(pool, "%s: %s", show_series(pool, series), quantity),
                          .absence = "no strategy has samples to draw"};
    struct script script = script_start(pool);
    if (per_unit && record->unit_power == 0) {
        chart.absence = "that is the time of one call";
        return chart;
    }
    for (size_t i = 0; i < series->operation->record->strategy_count; i++) {
        if (series->operation->chosen[i])
            add_series(&script, series, i, per_unit ? record->unit_power : 0);
    }
    if (!script.point_count)
        return chart;
    const double limit = (double)record->judge_limit;
    text_add(&script.settings, "judge_limit = %.1f\n",
             limit >= script.x.least && limit <= script.x.most ? limit : 0);
    mark_crossovers(&script, series);
    script_set_text(&script, "x_label", record->axis);
    script_set_text(&script, "y_label", pool_format(pool, "%s (median, 95%% interval)", quantity));
    script_log_axis(&script, 'x', script.x, SCALE_COUNT);
    script_log_axis(&script, 'y', script.y, SCALE_TIME);
    script_finish(&script, "lines.gp", &chart);
    return chart;
}
