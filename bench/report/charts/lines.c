/* Time against size, on log axes. */
#include <math.h>

#include "report/charts/line_labels.h"
#include "report/phrases.h"
#include "support/unicode.h"

enum { MAX_COLOURED_LINES = 6, HEIGHT_PIXELS = 400, CROWDED_HEIGHT_PIXELS = 500 };

/* Sizes added round a crossover were timed later, perhaps at another pace. A noisy time would
 * look like a loss. */
static bool has_point(const struct case_finding *this_case, size_t strategy)
{
    const struct cell_finding *const cell = &this_case->cells[strategy];
    return this_case->record->planned && cell->compared && !cell_is_noisy(cell->cell);
}

static bool has_line(const struct workload_finding *workload, size_t strategy)
{
    for (size_t i = 0; i < workload->record->case_count; i++) {
        if (has_point(&workload->cases[i], strategy))
            return true;
    }
    return false;
}

/* Why the strategy has no point at the last size, or nothing. */
static const char *why_it_stops(const struct workload_finding *workload, size_t strategy)
{
    if (workload->operation->wrong[strategy])
        return workload->operation->disputed[strategy] ? "in dispute" : "wrong";
    const char *reason = "";
    for (size_t i = workload->record->case_count;
         i-- > 0 && !has_point(&workload->cases[i], strategy);) {
        if (workload->cases[i].record->planned)
            reason = script_reason(workload->cases[i].cells[strategy].cell);
    }
    return reason;
}

static void colour_if_room(const struct workload_finding *workload, size_t strategy, bool *coloured,
                           size_t *count)
{
    if (strategy == NO_INDEX || *count == MAX_COLOURED_LINES || coloured[strategy] ||
        !has_line(workload, strategy))
        return;
    coloured[strategy] = true;
    (*count)++;
}

/* By strategy. In a crowd, the lines that matter are those that the report speaks of. */
static const bool *choose_coloured(struct pool *pool, const struct workload_finding *workload)
{
    const struct operation_finding *const operation = workload->operation;
    const size_t strategies = operation->record->strategy_count;
    bool *const coloured = pool_array(pool, strategies, sizeof *coloured);
    size_t lines = 0, count = 0;
    for (size_t i = 0; i < strategies; i++)
        lines += has_line(workload, i);
    for (size_t i = 0; i < strategies; i++)
        coloured[i] = lines <= MAX_COLOURED_LINES;
    colour_if_room(workload, workload->focus->baseline, coloured, &count);
    colour_if_room(workload, workload->top ? workload->top->leader : NO_INDEX, coloured, &count);
    colour_if_room(workload, operation->advice.best, coloured, &count);
    for (size_t i = workload->lead_count; i-- > 0;) {
        if (workload->leads[i].is_lasting)
            colour_if_room(workload, workload->leads[i].strategy, coloured, &count);
    }
    if (operation->advice.pair.workload == workload) {
        colour_if_room(workload, operation->advice.pair.slow, coloured, &count);
        colour_if_room(workload, operation->advice.pair.fast, coloured, &count);
    }
    for (size_t i = 0; i < strategies; i++) {
        if (operation->record->strategies[i].is_users)
            colour_if_room(workload, i, coloured, &count);
    }
    return coloured;
}

static struct line_end add_line(struct script *script, const struct workload_finding *workload,
                                size_t strategy, double unit_power, bool is_coloured)
{
    const struct strategy_record *const record = &workload->operation->record->strategies[strategy];
    const bool is_on_axis = same(record->time.variable, workload->record->axis);
    const char *const growth =
        is_coloured && is_on_axis ? show_growth(script->pool, workload->operation, strategy) : "";
    const char *const remark = *growth ? pool_format(script->pool, ", %s", growth) : "";
    script_add_strategy(script, record, remark, !is_coloured);
    script_explain(script, "Cut short", why_it_stops(workload, strategy), record->name);
    struct line_end end = {.label_width = display_width(record->name) + display_width(remark)};
    for (size_t i = 0; i < workload->record->case_count; i++) {
        if (!has_point(&workload->cases[i], strategy))
            continue;
        const struct estimate time = workload->cases[i].cells[strategy].time;
        const double size = (double)workload->cases[i].record->size;
        const double units = pow(size, unit_power);
        /* fmin and fmax pass over the NaN of a missing interval. */
        const double low = fmin(time.low, time.value) / units;
        const double high = fmax(time.high, time.value) / units;
        end.at = (struct point){size, time.value / units};
        script_point(script, size, end.at.y, low, high);
        range_include(&script->y, low);
        range_include(&script->y, high);
    }
    return end;
}

static void mark_crossovers(struct script *script, const struct workload_finding *workload,
                            bool is_wanted)
{
    bool has_band = false;
    text_add(&script->settings, "crossovers = \"");
    for (size_t i = 0; is_wanted && i < workload->crossover_count; i++) {
        if (workload->crossovers[i].size_high < SMALL_SIZE)
            continue;
        text_add(&script->settings, " %.0f. %.0f.", (double)workload->crossovers[i].size_low,
                 (double)workload->crossovers[i].size_high);
        has_band = true;
    }
    text_add(&script->settings, "\"\n");
    text_add(&script->note, "Medians, with 95%% intervals.%s",
             has_band ? " Shaded: the lead changes hands." : "");
}

static void mark_judge_limit(struct script *script, const struct workload_record *record,
                             struct range x)
{
    const double limit = (double)record->judge_limit;
    const bool is_in_view = limit >= script->x.least && limit <= script->x.most;
    if (!is_in_view)
        return;
    text_add(&script->settings, "judge_limit = %.1f\njudge_share = %.2f\n", limit,
             range_share(x, limit));
    script_set_text(script, "judge_label",
                    pool_format(script->pool, "judge's size limit: %s",
                                show_size(script->pool, record, record->judge_limit)));
}

/* "steps (T)". */
static const char *axis_label(struct pool *pool, const struct workload_finding *workload)
{
    const char *const axis = workload->record->axis;
    const char *const symbol = symbol_of(workload->operation->record, axis);
    return same(symbol, axis) ? axis : pool_format(pool, "%s (%s)", axis, symbol);
}

struct chart chart_lines(struct pool *pool, const struct workload_finding *workload,
                         enum line_chart kind, const char *title)
{
    const struct workload_record *const record = workload->record;
    const struct operation_finding *const operation = workload->operation;
    const bool per_unit = kind == LINES_COST;
    const char *const quantity = pool_format(pool, "time per %s", per_unit ? record->unit : "call");
    struct chart chart = {.name = pool_format(pool, "%s-%s-%s", operation->record->name,
                                              record->name, per_unit ? "cost" : "time"),
                          .title = title ? title
                                         : pool_format(pool, "%s: %s as the input grows",
                                                       show_workload(pool, workload), quantity),
                          .absence = "no strategy has samples to draw",
                          .width = CHART_PIXELS};
    if (per_unit && record->unit_power == 0)
        chart.absence = "that is the time of one call";
    if (!workload->focus || (per_unit && record->unit_power == 0))
        return chart;
    struct script script = script_start(pool);
    const bool *const coloured = choose_coloured(pool, workload);
    struct line_end *ends = NULL;
    size_t count = 0;
    for (size_t i = 0; i < operation->record->strategy_count; i++) {
        if (has_line(workload, i))
            APPEND(pool, ends, count,
                   add_line(&script, workload, i, per_unit ? record->unit_power : 0, coloured[i]));
        else if (operation->chosen[i])
            script_explain(&script, "Not drawn", why_it_stops(workload, i),
                           operation->record->strategies[i].name);
    }
    if (count == 0)
        return chart;
    mark_crossovers(&script, workload, kind != LINES_HEADLINE);
    script_set_text(&script, "x_label", axis_label(pool, workload));
    script_set_text(&script, "y_label", quantity);
    const struct range x = script_log_axis(&script, 'x', script.x, SCALE_COUNT);
    const struct range y = script_log_axis(&script, 'y', script.y, SCALE_TIME);
    mark_judge_limit(&script, record, x);
    place_line_labels(&script, ends, count, x, y);
    chart.height = count > MAX_COLOURED_LINES ? CROWDED_HEIGHT_PIXELS : HEIGHT_PIXELS;
    script_finish(&script, "lines.gp", &chart);
    return chart;
}
