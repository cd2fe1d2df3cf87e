#include "report/columns.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "results/csv.h"

enum { DIGITS = 7 };

const char *const view_names[VIEW_COUNT] = {"times", "crossovers", "growth"};

static const char *const headers[VIEW_COUNT] = {
    ("operation,workload,size,strategy,status,median_ns,speedup,speedup_low,speedup_high,verdict,"
     "peak_bytes,baseline,median_low_ns,median_high_ns,rounds,yardstick,winner,detail,equivalent"),
    "operation,workload,before,after,size_low,size_high",
    "operation,workload,strategy,variable,claimed,counted,time_slope,exceeds_claim",
};

static json_t *real(double value)
{
    return isfinite(value) ? json_real(value) : json_null();
}

static json_t *whole_if(bool known, uint64_t value)
{
    return known ? json_integer((json_int_t)value) : json_null();
}

/* Takes over `row`, which holds the values that follow the operation and the workload. */
static void add_row(json_t *rows, const struct workload_finding *workload, json_t *row)
{
    const bool failed =
        json_array_insert_new(must(row), 0, json_string(workload->record->name)) ||
        json_array_insert_new(row, 0, json_string(workload->operation->record->name)) ||
        json_array_append_new(rows, row);
    (void)must(failed ? NULL : rows);
}

static void add_times(json_t *rows, const struct workload_finding *workload)
{
    const struct operation_record *const record = workload->operation->record;
    for (size_t g = 0; g < workload->record->case_count; g++) {
        const struct case_finding *const this_case = &workload->cases[g];
        for (size_t i = 0; i < record->strategy_count; i++) {
            const struct cell_finding *const cell = &this_case->cells[i];
            if (cell->cell->status == STATUS_UNPLANNED)
                continue;
            add_row(rows, workload,
                    json_pack("[I s s o o o o s? o s? o o I b b s b]",
                              (json_int_t)this_case->record->size, record->strategies[i].name,
                              status_names[cell->cell->status], real(cell->time.value),
                              real(cell->speedup.value), real(cell->speedup.low),
                              real(cell->speedup.high),
                              cell->compared
                                  ? verdict_names[cell->verdict == VERDICT_SAME ? VERDICT_UNCLEAR
                                                                                : cell->verdict]
                                  : NULL,
                              whole_if(cell->timed, cell->cell->peak_bytes),
                              cell->compared ? record->strategies[this_case->baseline].name : NULL,
                              real(cell->time.low), real(cell->time.high),
                              (json_int_t)cell->time.count, record->strategies[i].yardstick,
                              cell->wins, cell->cell->detail, cell->verdict == VERDICT_SAME));
        }
    }
}

static void add_crossovers(json_t *rows, const struct workload_finding *workload)
{
    const struct strategy_record *const strategies = workload->operation->record->strategies;
    for (size_t i = 0; i < workload->crossover_count; i++) {
        const struct crossover *const at = &workload->crossovers[i];
        add_row(rows, workload,
                json_pack("[s s I I]", strategies[at->before].name, strategies[at->after].name,
                          (json_int_t)at->size_low, (json_int_t)at->size_high));
    }
}

static void add_growth(json_t *rows, const struct workload_finding *workload)
{
    for (size_t i = 0; i < workload->operation->record->strategy_count; i++) {
        const struct strategy_record *const strategy = &workload->operation->record->strategies[i];
        const struct growth_finding *const growth = &workload->growth[i];
        if (growth->ran)
            add_row(rows, workload,
                    json_pack("[s s s s o b]", strategy->name, strategy->time.variable,
                              growth_names[strategy->time.growth],
                              growth->clear ? growth_names[growth->counted] : "unclear",
                              real(round(growth->time_slope * 1000) / 1000),
                              growth->exceeds_claim));
    }
}

/* Each row is an array of values in the order of the header. */
static json_t *rows_of(const struct findings *findings, enum view view)
{
    static void (*const adders[VIEW_COUNT])(json_t *, const struct workload_finding *) = {
        add_times, add_crossovers, add_growth};
    json_t *const rows = must(json_array());
    for (size_t o = 0; o < findings->results->operation_count; o++) {
        for (size_t s = 0; s < findings->operations[o].record->workload_count; s++)
            adders[view](rows, &findings->operations[o].workloads[s]);
    }
    return rows;
}

static void add_csv_value(struct text *out, const json_t *value)
{
    const double number = json_real_value(value);
    if (json_is_string(value))
        csv_add_text(out, json_string_value(value));
    else if (json_is_integer(value))
        text_add(out, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    else if (json_is_real(value))
        text_add(out, number < 1e7 ? "%.*g" : "%.*f", number < 1e7 ? DIGITS : 0, number);
    else if (json_is_boolean(value))
        text_add(out, json_is_true(value) ? "true" : "false");
}

void render_csv(struct text *out, const struct findings *findings, enum view view)
{
    json_t *const rows = rows_of(findings, view), *row = NULL, *value = NULL;
    size_t r = 0, column = 0;
    text_add(out, "%s\n", headers[view]);
    json_array_foreach (rows, r, row) {
        json_array_foreach (row, column, value) {
            add_csv_value(out, value);
            text_add(out, column + 1 < json_array_size(row) ? "," : "\n");
        }
    }
    json_decref(rows);
}

void render_json(struct text *out, const struct findings *findings, enum view view)
{
    json_t *const rows = rows_of(findings, view), *row = NULL;
    size_t r = 0;
    json_array_foreach (rows, r, row) {
        json_t *const object = must(json_object());
        char *names = pool_format(out->pool, "%s", headers[view]);
        for (size_t column = 0; names; column++)
            (void)must(json_object_set(object, strsep(&names, ","), json_array_get(row, column))
                           ? NULL
                           : object);
        (void)must(json_array_set_new(rows, r, object) ? NULL : rows);
    }
    const struct noise *const noise = &findings->noise;
    json_t *const root = must(
        json_pack("{ss sf s{sI sI so sb} sb so}", "show", view_names[view], "min_effect_percent",
                  100 * findings->question.min_effect, "noise", "cells", (json_int_t)noise->cells,
                  "different", (json_int_t)noise->different, "typical_margin_percent",
                  real(100 * noise->typical_margin), "too_noisy", noise->too_noisy, "finished",
                  findings->unfinished_cells == 0, "rows", rows));
    char *const dump = must(json_dumps(root, JSON_INDENT(2) | JSON_REAL_PRECISION(DIGITS)));
    text_add(out, "%s\n", dump);
    free(dump);
    json_decref(root);
}
