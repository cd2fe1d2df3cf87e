/* One figure for each strategy and workload, as dots along a log axis. */
#include "report/charts/script.h"

#include <math.h>

#include "support/units.h"

enum { MARGIN_PIXELS = 130, ROW_PIXELS = 30, DOT_PIXELS = 6, KEY_ENTRY_PIXELS = 20 };

static struct estimate figure_of(const struct cell_finding *cell, enum scale scale)
{
    const double bytes = cell->compared ? (double)cell->cell->peak_bytes : NAN;
    const struct estimate figure =
        scale == SCALE_BYTES ? (struct estimate){bytes, bytes, bytes, 1} : cell->speedup;
    return (struct estimate){figure.value, fmin(figure.low, figure.value),
                             fmax(figure.high, figure.value), 1};
}

static const char *why_absent(struct lineup lineup, size_t strategy, enum scale scale)
{
    const char *reason = "";
    for (size_t row = 0; row < lineup.count; row++) {
        const struct cell_finding *const cell = &lineup.series[row]->focus->cells[strategy];
        if (figure_of(cell, scale).value > 0)
            return "";
        reason = lineup.operation->wrong[strategy] ? "wrong"
                 : cell->timed                     ? "no heap"
                                                   : script_reasons[cell->cell->status];
    }
    return reason;
}

static void add_dot(struct script *script, struct estimate figure, double height)
{
    if (figure.value > 0) {
        script_point(script, figure.value, height, figure.low, figure.high);
        range_include(&script->x, figure.low);
        range_include(&script->x, figure.high);
    }
}

/* With one workload each strategy gets a row of its own, and its figure in writing. */
static size_t add_strategy_rows(struct script *script, struct lineup lineup, enum scale scale,
                                const char **rows)
{
    struct pool *const pool = script->pool;
    size_t count = 0;
    for (size_t i = 0; i < lineup.operation->record->strategy_count; i++) {
        if (!lineup.operation->chosen[i])
            continue;
        const struct estimate figure = figure_of(&lineup.series[0]->focus->cells[i], scale);
        rows[count++] = lineup.operation->record->strategies[i].name;
        script_series(script, &lineup.operation->record->strategies[i], "");
        add_dot(script, figure, (double)count);
        const bool drawn = figure.value > 0;
        const char *const words = !drawn                 ? why_absent(lineup, i, scale)
                                  : scale == SCALE_BYTES ? show_bytes(pool, (uint64_t)figure.value)
                                                         : show_ratio(pool, figure.value);
        text_add(&script->settings, "set label %s at %s %.5g, first %zu offset 1.3, 0 front\n",
                 script_quote(pool, words), drawn ? "first" : "graph", drawn ? figure.high : 0,
                 count);
    }
    script->x.most *= fmax(1.5, pow(script->x.most / script->x.least, 0.12));
    script->widest_label = 0;
    return count;
}

static const char *row_name(struct pool *pool, const struct series_finding *series,
                            enum scale scale)
{
    const struct group_finding *const focus = series->focus;
    const bool other_baseline =
        scale == SCALE_RATIO && focus->baseline != series->operation->baseline;
    return pool_format(
        pool, "%s, %s%s%s", series->series->name,
        show_size(pool, series->series, focus->group->size), other_baseline ? ", over " : "",
        other_baseline ? series->operation->record->strategies[focus->baseline].name : "");
}

static size_t add_workload_rows(struct script *script, struct lineup lineup, enum scale scale,
                                const char **rows)
{
    const struct operation_record *const record = lineup.operation->record;
    size_t chosen = 0;
    for (size_t i = 0; i < record->strategy_count; i++)
        chosen += lineup.operation->chosen[i];
    for (size_t i = 0; i < record->strategy_count; i++) {
        if (!lineup.operation->chosen[i])
            continue;
        const double place = ((double)script->series_count + 0.5) / (double)chosen - 0.5;
        script_series(script, &record->strategies[i], why_absent(lineup, i, scale));
        for (size_t row = 0; row < lineup.count; row++)
            add_dot(script, figure_of(&lineup.series[row]->focus->cells[i], scale),
                    (double)row + 1 + 0.8 * place);
    }
    for (size_t row = 0; row < lineup.count; row++)
        rows[row] = row_name(script->pool, lineup.series[row], scale);
    return lineup.count;
}

/* Those that reached the judge's limit; or, if none did or `all` is set, those with any samples. */
static struct lineup with_focus(struct pool *pool, struct lineup lineup, bool all)
{
    struct lineup timed = {.operation = lineup.operation}, at_limit = timed;
    for (size_t i = 0; i < lineup.count; i++) {
        const struct series_finding *const series = lineup.series[i];
        if (series->focus)
            APPEND(pool, timed.series, timed.count, series);
        if (series->focus && series->focus->group->size == series->series->judge_limit)
            APPEND(pool, at_limit.series, at_limit.count, series);
    }
    return at_limit.count && !all ? at_limit : timed;
}

static void draw(struct pool *pool, struct lineup lineup, enum scale scale, const char *x_label,
                 struct chart *chart)
{
    struct script script = script_start(pool);
    const char **const rows =
        pool_array(pool, lineup.count + lineup.operation->record->strategy_count, sizeof *rows);
    const bool single = lineup.count == 1;
    const size_t count =
        (single ? add_strategy_rows : add_workload_rows)(&script, lineup, scale, rows);
    if (!script.point_count) {
        chart->absence =
            lineup.count ? "no strategy takes any heap memory" : "no strategy has samples to draw";
        return;
    }
    if (single)
        chart->title = pool_format(pool, "%s on %s", chart->title,
                                   row_name(pool, lineup.series[0], SCALE_BYTES));
    const double series = (double)script.series_count;
    const double pixels = single ? series * ROW_PIXELS
                                 : fmax((double)count * fmax(ROW_PIXELS, series * DOT_PIXELS),
                                        series * KEY_ENTRY_PIXELS);
    script_rows(&script, rows, count);
    script_set_text(&script, "x_label", x_label);
    script_log_axis(&script, 'x', script.x, scale);
    text_add(&script.settings, "height = %.0f\nwidth = %zu\n", MARGIN_PIXELS + pixels,
             760 + 7 * script.widest_label);
    script_finish(&script, "dots.gp", chart);
}

struct chart chart_speedups(struct pool *pool, struct lineup lineup)
{
    const struct operation_record *const record = lineup.operation->record;
    lineup = with_focus(pool, lineup, false);
    const size_t baseline =
        lineup.count == 1 ? lineup.series[0]->focus->baseline : lineup.operation->baseline;
    struct chart chart = {.name = pool_format(pool, "%s-speedups", record->name),
                          .title = pool_format(pool, "%s: speed-up", record->name)};
    draw(pool, lineup, SCALE_RATIO,
         pool_format(pool, "times as fast as %s (median, 95%% interval)",
                     record->strategies[baseline].name),
         &chart);
    return chart;
}

struct chart chart_memory(struct pool *pool, struct lineup lineup)
{
    const char *const name = lineup.operation->record->name;
    struct chart chart = {.name = pool_format(pool, "%s-memory", name),
                          .title = pool_format(pool, "%s: peak memory", name)};
    draw(pool, with_focus(pool, lineup, true), SCALE_BYTES, "peak heap of one call", &chart);
    return chart;
}
