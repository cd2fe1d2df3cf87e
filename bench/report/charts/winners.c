/* A map of the winner: a row for each workload, and a box for each size. */
#include "report/charts/script.h"

#include <math.h>

enum { ROW_PIXELS = 34, LEAST_PIXELS = 130, KEY_ENTRY_PIXELS = 22 };

/* A size that was added for a crossover did not time everyone, so it counts only in a whole run. */
static bool is_shown(const struct series_finding *series, const struct group_finding *group)
{
    bool whole = true;
    for (size_t i = 0; i < series->operation->record->strategy_count; i++)
        whole &= series->operation->chosen[i];
    return group->ranked_count > 0 && (whole || group->group->planned);
}

/* Half way, on a log axis, to the nearest size shown on that side. */
static double edge(const struct series_finding *series, size_t index, ptrdiff_t side)
{
    const double size = (double)series->groups[index].group->size;
    for (size_t i = index + (size_t)side; i < series->series->group_count; i += (size_t)side) {
        if (is_shown(series, &series->groups[i]))
            return sqrt(size * (double)series->groups[i].group->size);
    }
    return side < 0 ? size / 1.4 : size * 1.4;
}

/* Each run of sizes with one winner becomes one box. NOBODY stands for no clear winner. */
static void add_boxes(struct script *script, struct lineup lineup, size_t strategy,
                      const struct strategy_record *record)
{
    bool started = false;
    for (size_t row = 0; row < lineup.count; row++) {
        const struct series_finding *const series = lineup.series[row];
        double low = 0, high = 0;
        for (size_t i = 0; i <= series->series->group_count; i++) {
            const bool ended = i == series->series->group_count;
            if (!ended && !is_shown(series, &series->groups[i]))
                continue;
            if (!ended && series->groups[i].winner == strategy) {
                low = low > 0 ? low : edge(series, i, -1);
                high = edge(series, i, 1);
            } else if (low > 0) {
                if (!started)
                    script_series(script, record, "");
                started = true;
                script_point(script, sqrt(low * high), (double)row + 1, low, high);
                range_include(&script->x, low);
                range_include(&script->x, high);
                low = 0;
            }
        }
    }
}

struct chart chart_winners(struct pool *pool, struct lineup lineup)
{
    const struct operation_record *const record = lineup.operation->record;
    struct chart chart = {.name = pool_format(pool, "%s-winners", record->name),
                          .title = pool_format(pool, "%s: the fastest strategy", record->name),
                          .absence = "no strategy has samples to rank"};
    struct script script = script_start(pool);
    for (size_t i = 0; i < record->strategy_count; i++)
        add_boxes(&script, lineup, i, &record->strategies[i]);
    add_boxes(&script, lineup, NOBODY,
              &(struct strategy_record){.name = "no clear winner", .yardstick = true});
    if (!script.point_count)
        return chart;
    const char **const rows = pool_array(pool, lineup.count, sizeof *rows);
    const struct series *const first = lineup.series[0]->series;
    for (size_t i = 0; i < lineup.count; i++) {
        const struct series *const series = lineup.series[i]->series;
        rows[i] = same(series->axis, first->axis)
                      ? series->name
                      : pool_format(pool, "%s (%s)", series->name, series->axis);
    }
    script_rows(&script, rows, lineup.count);
    script_set_text(&script, "x_label", first->axis);
    text_add(&script.settings, "log_span = %.3f\n", log(script.x.most / script.x.least));
    script_log_axis(&script, 'x', script.x, SCALE_COUNT);
    text_add(&script.settings, "height = %.0f\n",
             LEAST_PIXELS + fmax((double)lineup.count * ROW_PIXELS,
                                 (double)script.series_count * KEY_ENTRY_PIXELS));
    script_finish(&script, "winners.gp", &chart);
    return chart;
}
