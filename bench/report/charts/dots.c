/* One figure for each strategy and workload, as dots along a log axis. */
#include "report/charts/script.h"

#include <math.h>

#include "report/phrases.h"
#include "support/units.h"

enum { MARGIN_PIXELS = 110, ROW_PIXELS = 28, TWO_LINE_PIXELS = 50, DOT_PIXELS = 5 };

/* Some workloads of one operation. */
struct chart_subject {
    const struct operation_finding *operation;
    const struct workload_finding **workloads;
    size_t count;
    size_t baseline; /* the one that the title names */
};

static struct estimate figure_of(const struct cell_finding *cell, enum scale scale)
{
    if (scale == SCALE_BYTES) {
        const double bytes =
            cell->compared ? (double)cell->cell->peak_bytes + (double)cell->cell->prepared_bytes
                           : NAN;
        return (struct estimate){.value = bytes, .low = bytes, .high = bytes};
    }
    /* fmin and fmax pass over the NaN of a missing interval. */
    const struct estimate speedup = cell->speedup;
    return (struct estimate){.value = speedup.value,
                             .low = fmin(speedup.low, speedup.value),
                             .high = fmax(speedup.high, speedup.value)};
}

static const char *show_figure(struct pool *pool, double value, enum scale scale)
{
    return scale == SCALE_BYTES ? show_bytes(pool, (uint64_t)value) : show_ratio(pool, value);
}

static const char *why_absent(struct chart_subject subject, size_t strategy, enum scale scale)
{
    const char *reason = "";
    for (size_t row = 0; row < subject.count; row++) {
        const struct cell_finding *const cell = &subject.workloads[row]->focus->cells[strategy];
        if (figure_of(cell, scale).value > 0)
            return "";
        if (subject.operation->wrong[strategy])
            reason = subject.operation->disputed[strategy] ? "in dispute" : "wrong";
        else if (cell->timed && scale == SCALE_BYTES)
            reason = "no heap";
        else
            reason = script_reason(cell->cell);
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
static size_t add_strategy_rows(struct script *script, struct chart_subject subject,
                                enum scale scale, const char **rows)
{
    struct pool *const pool = script->pool;
    size_t count = 0;
    for (size_t i = 0; i < subject.operation->record->strategy_count; i++) {
        if (!subject.operation->chosen[i])
            continue;
        const struct estimate figure = figure_of(&subject.workloads[0]->focus->cells[i], scale);
        rows[count++] = subject.operation->record->strategies[i].name;
        script_add_strategy(script, &subject.operation->record->strategies[i], "", false);
        add_dot(script, figure, (double)count);
        const bool drawn = figure.value > 0;
        const char *const words =
            drawn ? show_figure(pool, figure.value, scale) : why_absent(subject, i, scale);
        text_add(&script->settings, "set label %s at %s %.5g, first %zu offset 0.9, 0 front\n",
                 script_quote(pool, words), drawn ? "first" : "graph", drawn ? figure.high : 0,
                 count);
    }
    script->x.most *= fmax(2, pow(script->x.most / script->x.least, 0.3));
    return count;
}

static const char *row_name(struct pool *pool, const struct workload_finding *workload)
{
    return pool_format(pool, "%s\n%s", workload->record->name,
                       show_size(pool, workload->record, workload->focus->record->size));
}

static bool has_row(struct chart_subject subject, const struct workload_finding *workload)
{
    for (size_t row = 0; row < subject.count; row++) {
        if (subject.workloads[row] == workload)
            return true;
    }
    return false;
}

static size_t add_workload_rows(struct script *script, struct chart_subject subject,
                                enum scale scale, const char **rows)
{
    const struct operation_record *const record = subject.operation->record;
    size_t chosen = 0;
    for (size_t i = 0; i < record->strategy_count; i++)
        chosen += subject.operation->chosen[i];
    for (size_t i = 0; i < record->strategy_count; i++) {
        if (!subject.operation->chosen[i])
            continue;
        const char *const absence = why_absent(subject, i, scale);
        const double place = ((double)script->strategy_count + 0.5) / (double)chosen - 0.5;
        script_explain(script, "Not drawn", absence, record->strategies[i].name);
        if (*absence)
            continue;
        script_add_strategy(script, &record->strategies[i], "", false);
        for (size_t row = 0; row < subject.count; row++)
            add_dot(script, figure_of(&subject.workloads[row]->focus->cells[i], scale),
                    (double)row + 1 + 0.8 * place);
    }
    for (size_t row = 0; row < subject.count; row++) {
        const struct workload_finding *const workload = subject.workloads[row];
        rows[row] = row_name(script->pool, workload);
        if (scale == SCALE_RATIO && workload->focus->baseline != subject.baseline)
            script_explain(script, "Another baseline",
                           record->strategies[workload->focus->baseline].name,
                           workload->record->name);
    }
    const char *const noisy = subject.operation->has_noisy_times ? ", or was noisy" : "";
    if (script->point_count < script->strategy_count * subject.count)
        text_add(&script->note, "A strategy has no dot where it did not run%s.",
                 scale == SCALE_BYTES ? ", or took no heap" : noisy);
    for (size_t w = 0; w < record->workload_count; w++) {
        if (!has_row(subject, &subject.operation->workloads[w]))
            script_explain(script, "Not drawn",
                           subject.operation->workloads[w].focus ? "no case at the judge's limit"
                                                                 : "no times",
                           record->workloads[w].name);
    }
    script_key(script);
    return subject.count;
}

/* Those that reached the judge's limit; or, if none did or `all` is set, those with any samples. */
static struct chart_subject with_focus(struct pool *pool, const struct operation_finding *operation,
                                       bool all)
{
    struct chart_subject timed = {.operation = operation};
    struct chart_subject at_limit = {.operation = operation};
    for (size_t i = 0; i < operation->record->workload_count; i++) {
        const struct workload_finding *const workload = &operation->workloads[i];
        if (!workload->focus)
            continue;
        APPEND(pool, timed.workloads, timed.count, workload);
        if (workload->focus->record->size == workload->record->judge_limit)
            APPEND(pool, at_limit.workloads, at_limit.count, workload);
    }
    return at_limit.count && !all ? at_limit : timed;
}

static void draw(struct pool *pool, struct chart_subject subject, enum scale scale,
                 const char *x_label, struct chart *chart)
{
    struct script script = script_start(pool);
    const char **const rows =
        pool_array(pool, subject.count + subject.operation->record->strategy_count, sizeof *rows);
    const bool single = subject.count == 1;
    const size_t count = single ? add_strategy_rows(&script, subject, scale, rows)
                                : add_workload_rows(&script, subject, scale, rows);
    if (!script.point_count) {
        chart->absence =
            subject.count ? "no strategy takes any heap memory" : "no strategy has samples to draw";
        return;
    }
    const double strategies = (double)script.strategy_count;
    double pixels = strategies * ROW_PIXELS;
    if (single) {
        const struct workload_finding *const workload = subject.workloads[0];
        chart->title =
            pool_format(pool, "%s on %s, %s", chart->title, workload->record->name,
                        show_size(pool, workload->record, workload->focus->record->size));
    } else {
        pixels = (double)count * fmax(TWO_LINE_PIXELS, strategies * DOT_PIXELS);
    }
    script_rows(&script, rows, count);
    script_set_text(&script, "x_label", x_label);
    script_log_axis(&script, 'x', script.x, scale);
    chart->height = (uint32_t)(MARGIN_PIXELS + pixels);
    script_finish(&script, "dots.gp", chart);
}

/* The operation's, unless every row has a stand-in. */
static size_t baseline_of(struct chart_subject subject)
{
    size_t baseline = subject.operation->baseline;
    for (size_t row = 0; row < subject.count; row++) {
        baseline = subject.workloads[row]->focus->baseline;
        if (baseline == subject.operation->baseline)
            break;
    }
    return baseline;
}

struct chart chart_speedups(struct pool *pool, const struct operation_finding *operation)
{
    const struct operation_record *const record = operation->record;
    struct chart_subject subject = with_focus(pool, operation, false);
    subject.baseline = baseline_of(subject);
    struct chart chart = {.name = pool_format(pool, "%s-speedups", record->name),
                          .title =
                              pool_format(pool, "%s: how many times faster than %s", record->name,
                                          record->strategies[subject.baseline].name),
                          .width = CHART_PIXELS};
    draw(pool, subject, SCALE_RATIO, "speed-up (median, 95% interval)", &chart);
    return chart;
}

struct chart chart_memory(struct pool *pool, const struct operation_finding *operation)
{
    const char *const name = operation->record->name;
    struct chart chart = {.name = pool_format(pool, "%s-memory", name),
                          .title = pool_format(pool, "%s: peak memory", name),
                          .width = CHART_PIXELS};
    const char *const memory =
        operation->has_set_up ? "memory of the set-up and one call" : "peak memory of one call";
    draw(pool, with_focus(pool, operation, true), SCALE_BYTES,
         operation->record->strategies->is_program ? "peak resident memory" : memory, &chart);
    return chart;
}
