#include "report/parts.h"
#include "report/phrases.h"

enum { MOST_IN_WORDS = 3, MOST_ROWS = 48 };

/* One of the two sides, in a case of their change. */
static struct spot spot_of(const struct operation_finding *operation, struct change_at at,
                           size_t strategy)
{
    struct spot spot = {operation->workloads, NULL, strategy};
    while (spot.workload->record != at.workload)
        spot.workload++;
    for (spot.where = spot.workload->cases; spot.where->record->size != at.size;)
        spot.where++;
    return spot;
}

static void add_extreme(struct document *document, const struct operation_record *operation,
                        const struct change *change, struct change_at at, const char *end)
{
    if (at.workload)
        add_item(document, TONE_PLAIN, "%s: %s%s %s.", operation->name,
                 change->case_count > 1 ? end : "",
                 show_comparison(document->pool, operation->strategies[change->present].name,
                                 operation->strategies[change->other].name, inverse_of(at.ratio)),
                 show_place(document->pool, at.workload, at.size));
}

/* For the few strategies that have changed most. Returns how many cases it has told. */
static size_t add_extremes(struct document *document, struct changed_cases changed)
{
    const struct change *told[MOST_IN_WORDS] = {0};
    size_t count = 0, cases = 0;
    FOR_EACH (const struct changed_case, at, changed.at, changed.count) {
        const struct change *const change = at->change;
        bool is_new = count < MOST_IN_WORDS;
        for (size_t i = 0; i < count; i++)
            is_new &= told[i] != change;
        if (!is_new)
            continue;
        told[count++] = change;
        cases += (size_t)(change->slower > 0) + (change->faster > 0);
        add_extreme(document, at->operation->record, change, change->slowest, "at worst, ");
        if (change->slower > 0)
            add_item(document, TONE_PLAIN, "%s",
                     causes_in_words(document->pool,
                                     spot_of(at->operation, change->slowest, change->present),
                                     spot_of(at->operation, change->slowest, change->other)));
        add_extreme(document, at->operation->record, change, change->fastest, "at best, ");
    }
    return cases;
}

static struct table_row case_row(struct pool *pool, const struct changed_case *changed)
{
    const struct operation_record *const record = changed->operation->record;
    const struct strategy_record *const present = &record->strategies[changed->change->present];
    const struct cell_finding *const cells =
        spot_of(changed->operation, changed->at, 0).where->cells;
    const struct estimate ratio = changed->at.ratio;
    const bool names_operation =
        !changed->operation->is_alone && !strstr(present->name, record->name);
    const bool names_base = record->builds.count > 2 && !are_of_kind(record->builds, BUILD_COMMIT);
    return (struct table_row){{
        left_column("operation", TONE_PLAIN, names_operation ? record->name : ""),
        left_column("strategy", TONE_PLAIN, present->name),
        left_column("against", TONE_PLAIN,
                    names_base ? record->strategies[changed->change->other].build->label : ""),
        workload_column(changed->at.workload),
        size_column(pool, changed->at.workload, changed->at.size),
        right_column("before", TONE_PLAIN,
                     show_time(pool, cells[changed->change->other].time.value)),
        right_column("now", TONE_PLAIN,
                     show_time(pool, cells[changed->change->present].time.value)),
        right_column("change", ratio.value > 1 ? TONE_BAD : TONE_GOOD,
                     show_gap(pool, inverse_of(ratio))),
        interval_column(pool, ratio.value > 1 ? ratio : inverse_of(ratio)),
    }};
}

static void add_cases_table(struct document *document, struct changed_cases changed)
{
    struct table_rows rows = {0};
    while (rows.count < changed.count && rows.count < MOST_ROWS)
        rows_add(document->pool, &rows, case_row(document->pool, &changed.at[rows.count]));
    document_table(document, rows);
    if (changed.count > rows.count)
        add_paragraph(document, TONE_FAINT, "That leaves out %zu that changed less.",
                      changed.count - rows.count);
}

/* "3 slower, 1 unclear". */
static const char *show_cases(struct pool *pool, const struct change *change)
{
    static const char *const words[] = {"slower", "faster", "same", "unclear", "not compared"};
    const size_t unclear = change->case_count - change->slower - change->faster - change->equal;
    const size_t counts[] = {change->slower, change->faster, change->equal, unclear,
                             change->missing_count};
    struct names parts = {0};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        if (counts[i] > 0)
            names_add(pool, &parts, pool_format(pool, "%zu %s", counts[i], words[i]));
    }
    return names_joined(pool, parts, ", ");
}

static struct table_row means_row(struct pool *pool, const struct operation_finding *operation,
                                  const struct change *change)
{
    const struct strategy_record *const strategies = operation->record->strategies;
    return (struct table_row){{
        left_column("operation", TONE_PLAIN, operation->is_alone ? "" : operation->record->name),
        left_column("strategy", TONE_PLAIN, strategies[change->present].name),
        left_column("against", TONE_PLAIN, strategies[change->other].build->label),
        right_column("mean time", TONE_PLAIN, show_ratio(pool, change->time_ratio)),
        right_column("counted work", TONE_PLAIN, show_ratio(pool, change->work_ratio)),
        left_column("cases", change->slower ? TONE_BAD : TONE_PLAIN, show_cases(pool, change)),
    }};
}

/* Strategies that time themselves come in hundreds, so one line stands for their rows of means. */
static void add_tables(struct document *document, const struct findings *findings, size_t told)
{
    struct table_rows rows = {0};
    struct change all = {0};
    const bool has_means = !findings->operations->record->times_itself;
    FOR_EACH (const struct operation_finding, at, findings->operations,
              findings->results->operation_count) {
        FOR_EACH (const struct change, change, at->changes.at, at->changes.count) {
            if (change->is_same_code)
                continue;
            rows_add(document->pool, &rows, means_row(document->pool, at, change));
            all.case_count += change->case_count;
            all.missing_count += change->missing_count;
            all.slower += change->slower;
            all.faster += change->faster;
            all.equal += change->equal;
        }
    }
    const size_t cases = all.case_count + all.missing_count;
    if (rows.count > 0 && !has_means)
        add_item(document, TONE_STRONG, "%sOf %zu case%s: %s.",
                 findings->changed.count == 0 && all.equal > 0 ? "No time has clearly changed. "
                                                               : "",
                 cases, plural(cases), show_cases(document->pool, &all));
    if (findings->changed.count > told)
        add_cases_table(document, findings->changed);
    if (has_means)
        document_table(document, rows);
}

/* A wrong build is among the failures. */
static void add_difference(struct document *document, const struct operation_record *operation,
                           const struct change *change)
{
    const struct change_gap gap = change->differing;
    if (!gap.workload || gap.cell->status == STATUS_WRONG)
        return;
    const char *const words = gap.cell->cause == CAUSE_ANSWERS_CHANGED
                                  ? "the answers changed between"
                                  : "the answers could not be compared between";
    add_item(document, TONE_BAD, "%s: %s %s and %s, first %s: %s.", operation->name, words,
             operation->strategies[change->other].name, operation->strategies[change->present].name,
             show_place(document->pool, gap.workload, gap.size), gap.cell->detail);
}

const char *best_in_words(struct pool *pool, const struct series *series)
{
    if (series->count < 2)
        return "no case has times for two of its values";
    if (isnan(series->levels->ratio.low))
        return "there are too few rounds to say which value is fastest";
    struct names tied = {0};
    FOR_EACH (const struct level, at, series->levels, series->count) {
        if (at->verdict != VERDICT_SLOWER)
            names_add(pool, &tied, at->strategy->build->value);
    }
    struct text out = {.pool = pool};
    if (tied.count == series->count && tied.count > 2)
        return "no value is clearly the fastest";
    const char *const macro = series->levels->strategy->build->subject;
    text_add(&out, "%s%s%s is fastest", macro, *macro ? "=" : "", names_joined(pool, tied, " or "));
    if (series->cut_at.workload)
        text_add(&out, " up to %s", show_size(pool, series->cut_at.workload, series->cut_at.size));
    return out.at;
}

static void add_best(struct document *document, const struct series *series)
{
    struct text out = {.pool = document->pool};
    text_add(&out, "%s: %s.", series->name, best_in_words(out.pool, series));
    const struct level *worst = NULL;
    FOR_EACH (const struct level, at, series->levels, series->count) {
        if (at->verdict == VERDICT_SLOWER && (!worst || at->ratio.value > worst->ratio.value))
            worst = at;
    }
    if (worst)
        text_add(&out, " %s.",
                 show_comparison(out.pool, series->levels[series->reference].strategy->build->label,
                                 worst->strategy->build->label, worst->ratio));
    add_item(document, TONE_GOOD, "%s", out.at);
}

static void add_gaps(struct document *document, const struct operation_finding *operation)
{
    const struct operation_record *const record = operation->record;
    struct names alike = {0};
    FOR_EACH (const struct change, change, operation->changes.at, operation->changes.count) {
        add_difference(document, record, change);
        add_score_change(document, record, change);
        if (change->is_same_code)
            names_add_once(document->pool, &alike, record->strategies[change->other].build->label);
        else if (change->dropped.workload)
            add_item(document, TONE_BAD, "%s: %s has a time %s, but %s has none: %s.", record->name,
                     record->strategies[change->other].name,
                     show_place(document->pool, change->dropped.workload, change->dropped.size),
                     record->strategies[change->present].name, change->dropped.cell->detail);
    }
    for (size_t i = 0; i < alike.count; i++)
        add_item(document, TONE_PLAIN, "%s: against %s, both sides compile to the same code.",
                 record->name, alike.at[i]);
}

void add_changes(struct document *document, const struct findings *findings)
{
    FOR_EACH (const struct operation_finding, operation, findings->operations,
              findings->results->operation_count) {
        const struct operation_record *const record = operation->record;
        for (size_t i = 0; i < record->gone_count; i++)
            add_item(document, TONE_BAD, "%s: %s.", record->name,
                     show_gone(document->pool, &record->gone[i]));
        add_gaps(document, operation);
        for (size_t i = 0;
             !has_base(record->builds) && !record->score.name && i < operation->series_count; i++)
            add_best(document, &operation->series[i]);
    }
    const size_t told = add_extremes(document, findings->changed);
    if (are_of_kind(findings->operations->record->builds, BUILD_COMMIT))
        add_history(document, findings);
    add_stepped_over(document, findings->operations->record->builds);
    add_tables(document, findings, told);
}
