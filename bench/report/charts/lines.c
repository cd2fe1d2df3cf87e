/* Time against size, on log axes. */
#include "report/charts/script.h"

#include <math.h>

/* Why the strategy's line ends before the last size, or nothing. */
static const char *early_stop(struct pool *pool, const struct workload_finding *workload,
                              size_t strategy)
{
    if (workload->operation->wrong[strategy])
        return "wrong: not drawn";
    const char *reason = "";
    for (size_t i = workload->record->case_count; i-- > 0;) {
        const struct case_record *const this_case = workload->cases[i].record;
        const enum status status = this_case->cells[strategy].status;
        if (!this_case->planned)
            continue;
        if (status == STATUS_OK && *reason)
            return pool_format(pool, "%s past %s", reason,
                               scale_label(pool, SCALE_COUNT, (double)this_case->size));
        if (status == STATUS_OK)
            break;
        reason = script_reason(&this_case->cells[strategy]);
    }
    return reason;
}

static void add_line(struct script *script, const struct workload_finding *workload,
                     size_t strategy, double unit_power)
{
    script_add_strategy(script, &workload->operation->record->strategies[strategy],
                        early_stop(script->pool, workload, strategy));
    for (size_t i = 0; i < workload->record->case_count; i++) {
        const struct cell_finding *const cell = &workload->cases[i].cells[strategy];
        /* Sizes added around a crossover were timed later, perhaps at another pace. */
        if (!cell->compared || !workload->cases[i].record->planned)
            continue;
        const double size = (double)workload->cases[i].record->size;
        const double units = pow(size, unit_power);
        /* fmin and fmax pass over the NaN of a missing interval. */
        const double low = fmin(cell->time.low, cell->time.value) / units;
        const double high = fmax(cell->time.high, cell->time.value) / units;
        script_point(script, size, cell->time.value / units, low, high);
        range_include(&script->y, low);
        range_include(&script->y, high);
    }
}

static void mark_crossovers(struct script *script, const struct workload_finding *workload)
{
    text_add(&script->settings, "crossovers = \"");
    for (size_t i = 0; i < workload->crossover_count; i++)
        text_add(&script->settings, " %.0f. %.0f.", (double)workload->crossovers[i].size_low,
                 (double)workload->crossovers[i].size_high);
    text_add(&script->settings, "\"\n");
}

struct chart chart_lines(struct pool *pool, const struct workload_finding *workload, bool per_unit)
{
    const struct workload_record *const record = workload->record;
    const char *const quantity =
        per_unit ? pool_format(pool, "time per %s", record->unit) : "time per call";
    struct chart chart = {.name = pool_format(pool, "%s-%s-%s", workload->operation->record->name,
                                              record->name, per_unit ? "cost" : "time"),
                          .title =
                              pool_format(pool, "%s: %s", show_workload(pool, workload), quantity),
                          .absence = "no strategy has samples to draw"};
    struct script script = script_start(pool);
    if (per_unit && record->unit_power == 0) {
        chart.absence = "that is the time of one call";
        return chart;
    }
    for (size_t i = 0; i < workload->operation->record->strategy_count; i++) {
        if (workload->operation->chosen[i])
            add_line(&script, workload, i, per_unit ? record->unit_power : 0);
    }
    if (!script.point_count)
        return chart;
    const double limit = (double)record->judge_limit;
    text_add(&script.settings, "judge_limit = %.1f\n",
             limit >= script.x.least && limit <= script.x.most ? limit : 0);
    mark_crossovers(&script, workload);
    script_set_text(&script, "x_label", record->axis);
    script_set_text(&script, "y_label", pool_format(pool, "%s (median, 95%% interval)", quantity));
    script_log_axis(&script, 'x', script.x, SCALE_COUNT);
    script_log_axis(&script, 'y', script.y, SCALE_TIME);
    script_finish(&script, "lines.gp", &chart);
    return chart;
}
