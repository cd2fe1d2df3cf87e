#include "report/views.h"
#include "results/folder.h"

enum { DIGITS = 7 };

const char *const view_names[VIEW_COUNT] = {"times", "crossovers", "growth",
                                            "reach", "causes",     "history"};

static json_t *real(double value)
{
    return isfinite(value) ? json_real(value) : json_null();
}

static json_t *whole(uint64_t value)
{
    return json_integer((json_int_t)value);
}

static json_t *string(const char *value)
{
    return value ? json_string(value) : json_null();
}

static json_t *start_row(json_t *rows, const struct workload_finding *workload)
{
    json_t *const row = must(json_object());
    json_append(rows, row);
    json_set(row, "operation", string(workload->operation->record->name));
    json_set(row, "workload", string(workload->record->name));
    return row;
}

static void add_times_row(json_t *rows, const struct workload_finding *workload,
                          const struct case_finding *this_case, size_t strategy)
{
    const struct strategy_record *const strategies = workload->operation->record->strategies;
    const struct cell_finding *const cell = &this_case->cells[strategy];
    json_t *const row = start_row(rows, workload);
    json_set(row, "size", whole(this_case->record->size));
    json_set(row, "strategy", string(strategies[strategy].name));
    json_set(row, "status", string(status_names[cell->cell->status]));
    json_set(row, "median_ns", real(cell->time.value));
    json_set(row, "speedup", real(cell->speedup.value));
    json_set(row, "speedup_low", real(cell->speedup.low));
    json_set(row, "speedup_high", real(cell->speedup.high));
    json_set(row, "verdict", cell->compared ? string(verdict_names[cell->verdict]) : json_null());
    json_set(row, "peak_bytes", cell->has_memory ? whole(cell->cell->peak_bytes) : json_null());
    json_set(row, "baseline",
             cell->compared ? string(strategies[this_case->baseline].name) : json_null());
    json_set(row, "median_low_ns", real(cell->time.low));
    json_set(row, "median_high_ns", real(cell->time.high));
    json_set(row, "rounds", whole(cell->time.count));
    json_set(row, "yardstick", json_boolean(strategies[strategy].yardstick));
    json_set(row, "winner", json_boolean(cell->wins));
    json_set(row, "detail", string(cell->cell->detail));
    json_set(row, "startup_ns",
             real(workload->operation->has_small_input ? workload->operation->startup_ns[strategy]
                                                       : NAN));
    json_set(row, "automatic", json_boolean(strategies[strategy].automatic));
    json_set(row, "cause", string(cause_name(cell->cell->cause)));
    json_set(row, "prepared_bytes",
             cell->has_memory ? whole(cell->cell->prepared_bytes) : json_null());
    json_set(row, "ns_per_item", real(cell->time.value / cell->items));
    json_set(row, "bytes_per_second", real(cell->bytes_per_second));
    json_set(row, "first_call_ns",
             cell->timed && cell->cell->first_ns ? whole(cell->cell->first_ns) : json_null());
    json_set(row, "noisy", json_boolean(cell_is_noisy(cell->cell)));
    json_set(row, "score", real(cell->score));
    json_set(row, "unbeaten", cell->is_weighed ? json_boolean(cell->is_unbeaten) : json_null());
}

static void add_times(json_t *rows, const struct workload_finding *workload)
{
    for (size_t c = 0; c < workload->record->case_count; c++) {
        for (size_t i = 0; i < workload->operation->record->strategy_count; i++) {
            if (workload->operation->chosen[i] &&
                workload->cases[c].cells[i].cell->status != STATUS_UNPLANNED)
                add_times_row(rows, workload, &workload->cases[c], i);
        }
    }
}

static void add_crossovers(json_t *rows, const struct workload_finding *workload)
{
    const struct strategy_record *const strategies = workload->operation->record->strategies;
    for (size_t i = 0; i < workload->crossover_count; i++) {
        const struct crossover *const crossover = &workload->crossovers[i];
        json_t *const row = start_row(rows, workload);
        json_set(row, "before", string(strategies[crossover->before].name));
        json_set(row, "after", string(strategies[crossover->after].name));
        json_set(row, "size_low", whole(crossover->size_low));
        json_set(row, "size_high", whole(crossover->size_high));
    }
}

static void add_growth(json_t *rows, const struct workload_finding *workload)
{
    for (size_t i = 0; i < workload->operation->record->strategy_count; i++) {
        const struct strategy_record *const strategy = &workload->operation->record->strategies[i];
        const struct growth_finding *const growth = &workload->growth[i];
        if (!growth->ran)
            continue;
        json_t *const row = start_row(rows, workload);
        json_set(row, "strategy", string(strategy->name));
        json_set(row, "variable", string(strategy->time.variable));
        json_set(
            row, "claimed",
            string(strategy->time.growth == NO_CLAIM ? NULL : growth_names[strategy->time.growth]));
        json_set(row, "counted", string(growth->clear ? growth_names[growth->counted] : "unclear"));
        json_set(row, "time_slope", real(round(growth->time_slope * 1000) / 1000));
        json_set(row, "exceeds_claim", json_boolean(growth->exceeds_claim));
        json_set(row, "work_slope", real(round(growth->work_slope * 1000) / 1000));
    }
}

static void add_reach(json_t *rows, const struct workload_finding *workload)
{
    for (size_t i = 0; i < workload->operation->record->strategy_count; i++) {
        const struct reach *const reach = &workload->reaches[i];
        if (isnan(reach->size))
            continue;
        json_t *const row = start_row(rows, workload);
        json_set(row, "strategy", string(workload->operation->record->strategies[i].name));
        json_set(row, "time_limit_seconds", real(workload->operation->time_limit));
        json_set(row, "size", whole((uint64_t)fmin(reach->size, 1e18)));
        json_set(row, "bound", string(reach_bound_names[reach->bound]));
    }
}

static json_t *measured(double value)
{
    return real(value > 0 ? round(value * 100) / 100 : NAN);
}

static void add_causes(json_t *rows, const struct workload_finding *workload)
{
    for (size_t i = 0; i < workload->operation->record->strategy_count; i++) {
        const struct diagnosis *const found = &workload->record->diagnoses[i];
        if (found->size == 0 || !workload->operation->chosen[i])
            continue;
        json_t *const row = start_row(rows, workload);
        json_set(row, "strategy", string(workload->operation->record->strategies[i].name));
        json_set(row, "size", whole(found->size));
        json_set(row, "branch_factor", measured(found->branch_factor));
        json_set(row, "memory_factor", measured(found->memory_factor));
        json_set(row, "hot_line", string(found->hot_line));
        json_set(row, "hot_percent", measured(found->hot_percent));
        json_set(row, "library", string(found->library));
        json_set(row, "library_percent", measured(found->library ? found->library_percent : 0));
    }
}

/* For the first commit, and for one that was stepped over, the step is blank. */
static void add_commit(json_t *rows, const struct operation_record *operation,
                       const struct build_record *commit, const char *strategy, struct change step)
{
    const bool is_timed = step.most.workload;
    json_t *const row = must(json_object());
    json_append(rows, row);
    json_set(row, "operation", string(operation->name));
    json_set(row, "commit", string(commit->value));
    json_set(row, "subject", string(commit->subject));
    json_set(row, "strategy", string(strategy));
    json_set(row, "verdict",
             string(step.verdict ? verdict_names[step.verdict] : build_state_names[commit->state]));
    json_set(row, "time_ratio", real(is_timed ? step.time_ratio : NAN));
    json_set(row, "work_ratio", real(is_timed ? step.work_ratio : NAN));
    json_set(row, "workload", string(is_timed ? step.most.workload->name : NULL));
    json_set(row, "size", is_timed ? whole(step.most.size) : json_null());
    json_set(row, "ratio", real(is_timed ? step.most.ratio.value : NAN));
    json_set(row, "ratio_low", real(is_timed ? step.most.ratio.low : NAN));
    json_set(row, "ratio_high", real(is_timed ? step.most.ratio.high : NAN));
    json_set(row, "candidates",
             is_timed ? whole(candidates_for(operation, &step).count) : json_null());
}

static void add_history(json_t *rows, const struct operation_finding *operation)
{
    const struct operation_record *const record = operation->record;
    const struct changes steps = operation->steps;
    FOR_EACH (const struct build_record, commit, record->builds.at, record->builds.count) {
        if (commit->state > BUILD_PASSED)
            add_commit(rows, record, commit, NULL, (struct change){0});
        for (size_t i = 0; commit->state != BUILD_UNTRIED && i < steps.count; i++) {
            const struct strategy_record *const before = &record->strategies[steps.at[i].other];
            const struct build_records candidates = candidates_for(record, &steps.at[i]);
            if (before->build == commit && (i == 0 || steps.at[i - 1].present != steps.at[i].other))
                add_commit(rows, record, commit, before->plain_name,
                           (struct change){.verdict = VERDICT_BASELINE});
            if (&candidates.at[candidates.count - 1] == commit)
                add_commit(rows, record, commit, before->plain_name, steps.at[i]);
        }
    }
}

static void (*const add_rows[VIEW_HISTORY])(json_t *rows,
                                            const struct workload_finding *workload) = {
    [VIEW_TIMES] = add_times, [VIEW_CROSSOVERS] = add_crossovers, [VIEW_GROWTH] = add_growth,
    [VIEW_REACH] = add_reach, [VIEW_CAUSES] = add_causes,
};

static json_t *rows_of(const struct findings *findings, enum view view)
{
    json_t *const rows = must(json_array());
    for (size_t o = 0; o < findings->results->operation_count; o++) {
        if (view == VIEW_HISTORY)
            add_history(rows, &findings->operations[o]);
        for (size_t w = 0;
             view != VIEW_HISTORY && w < findings->operations[o].record->workload_count; w++)
            add_rows[view](rows, &findings->operations[o].workloads[w]);
    }
    return rows;
}

/* A run may have no rows, so the names come from a blank workload that has one in every view. */
static void add_csv_header(struct text *out, enum view view)
{
    const struct operation_record operation = {.strategies = &(struct strategy_record){0},
                                               .strategy_count = 1};
    struct cell_finding cell = {.cell = &(struct cell){.status = STATUS_OK}};
    const struct workload_finding blank = {
        .operation = &(struct operation_finding){.record = &operation,
                                                 .startup_ns = &(double){0},
                                                 .chosen = &(bool){true}},
        .record =
            &(struct workload_record){.case_count = 1, .diagnoses = &(struct diagnosis){.size = 1}},
        .cases = &(struct case_finding){.record = &(struct case_record){0}, .cells = &cell},
        .crossovers = &(struct crossover){0},
        .crossover_count = 1,
        .reaches = &(struct reach){0},
        .growth = &(struct growth_finding){.ran = true},
    };
    json_t *const rows = must(json_array());
    if (view == VIEW_HISTORY)
        add_commit(rows, &(struct operation_record){.name = ""}, &(struct build_record){0}, NULL,
                   (struct change){0});
    else
        add_rows[view](rows, &blank);

    const char *separator = "";
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (json_array_get(rows, 0), name, value) {
        text_add(out, "%s%s", separator, name);
        separator = ",";
    }
    text_add(out, "\n");
    json_decref(rows);
}

static void add_csv_value(struct text *out, const json_t *value)
{
    if (json_is_string(value))
        csv_add_text(out, json_string_value(value));
    else if (json_is_integer(value))
        text_add(out, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    else if (json_is_real(value) && fabs(json_real_value(value)) < 1e7)
        text_add(out, "%.*g", DIGITS, json_real_value(value));
    else if (json_is_real(value))
        text_add(out, "%.0f", json_real_value(value)); /* %g would give it an exponent */
    else if (json_is_boolean(value))
        text_add(out, json_is_true(value) ? "true" : "false");
}

static void add_csv_row(struct text *out, json_t *row)
{
    const char *separator = "";
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (row, name, value) {
        text_add(out, "%s", separator);
        add_csv_value(out, value);
        separator = ",";
    }
    text_add(out, "\n");
}

void render_csv(struct text *out, const struct findings *findings, enum view view)
{
    add_csv_header(out, view);
    json_t *const rows = rows_of(findings, view);
    for (size_t i = 0; i < json_array_size(rows); i++)
        add_csv_row(out, json_array_get(rows, i));
    json_decref(rows);
}

static json_t *noise_of(const struct findings *findings)
{
    json_t *const noise = must(json_object());
    json_set(noise, "cells", whole(findings->noise.cells));
    json_set(noise, "different", whole(findings->noise.different));
    json_set(noise, "typical_margin_percent", real(100 * findings->noise.typical_margin));
    json_set(noise, "too_noisy", json_boolean(findings->noise.too_noisy));
    return noise;
}

void render_json(struct text *out, const struct findings *findings, enum view view)
{
    json_t *const root = must(json_object());
    json_set(root, "show", string(view_names[view]));
    json_set(root, "min_effect_percent", real(100 * findings->question.min_effect));
    json_set(root, "noise", noise_of(findings));
    json_set(root, "finished", json_boolean(!findings->is_unfinished));
    json_set(root, "rows", rows_of(findings, view));
    char *const dump = must(json_dumps(root, JSON_INDENT(2) | JSON_REAL_PRECISION(DIGITS)));
    text_add(out, "%s\n", dump);
    free(dump);
    json_decref(root);
}
