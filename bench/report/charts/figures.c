/* One figure for each strategy, at one size of each workload: its speed-up, memory or time. */
#include "report/charts/sheet.h"
#include "report/phrases.h"

/* A speed-up is against the baseline, and a lag is a time over that of the fastest. */
enum measure { MEASURE_TIME, MEASURE_SPEEDUP, MEASURE_LAG, MEASURE_MEMORY };

struct place {
    const struct workload_finding *workload;
    const struct case_finding *where;
};

LIST_TYPE(places, struct place);

static void measure_cell(struct pool *pool, struct bar *bar, const struct case_finding *where,
                         size_t strategy, enum measure measure, enum per per)
{
    const struct cell_finding *const cell = &where->cells[strategy];
    bar->cost = cell->time.value;
    bar->length = pace_of(cell, per);
    bar->words = show_pace(pool, bar->length.value, per);
    if (measure == MEASURE_MEMORY) {
        const double bytes = (double)cell->cell->peak_bytes + (double)cell->cell->prepared_bytes;
        bar->cost = per == PER_ITEM ? bytes / cell->items : bytes;
        bar->length = bare(bar->cost);
        bar->words = show_memory(pool, bar->cost, per);
    } else if (measure == MEASURE_SPEEDUP) {
        bar->cost = 1 / cell->speedup.value;
        bar->length = cell->speedup;
        if (strategy != where->baseline && cell->speedup.count > 0)
            bar->words = is_difference(cell->verdict) ? show_gap(pool, cell->speedup)
                                                      : verdict_names[cell->verdict];
    } else if (measure == MEASURE_LAG && where->leader != NO_INDEX) {
        bar->cost = speedup_of(cell->cell, where->cells[where->leader].cell).value;
        if (strategy != where->leader && bar->cost > 0)
            bar->words = show_factor(pool, bare(bar->cost));
    }
}

static struct bars bars_of(struct pool *pool, struct place place, const bool *shown,
                           enum measure measure, enum per per)
{
    const struct operation_finding *const operation = place.workload->operation;
    struct bars bars = {0};
    for (size_t i = 0; i < operation->record->strategy_count; i++) {
        const struct strategy_record *const record = &operation->record->strategies[i];
        const struct cell_finding *const cell = &place.where->cells[i];
        if (!shown[i])
            continue;
        struct bar bar = {.name = label_of(pool, record),
                          .words = show_absence(operation, i, cell->cell),
                          .colour = colour_of(pool, record),
                          .length = bare(NAN),
                          .cost = NAN,
                          .sets_the_scale = cell->ranked};
        if (measure == MEASURE_MEMORY ? cell->compared : cell->fair)
            measure_cell(pool, &bar, place.where, i, measure, per);
        const bool shows_time = cell->fair && measure != MEASURE_MEMORY;
        bar.tip =
            pool_format(pool, "%s %s: %s", record->name,
                        show_place(pool, place.workload->record, place.where->record->size),
                        shows_time ? show_pace(pool, pace_of(cell, per).value, per) : bar.words);
        APPEND(pool, bars.at, bars.count, bar);
    }
    return bars;
}

static int by_cost(const void *one, const void *other)
{
    const double a = fmin(((const struct bar *)one)->cost, INFINITY);
    const double b = fmin(((const struct bar *)other)->cost, INFINITY);
    return a == b ? strcmp(((const struct bar *)one)->name, ((const struct bar *)other)->name)
                  : (a > b) - (a < b);
}

static void add_sorted(struct sheet *sheet, struct bars bars)
{
    if (bars.at)
        qsort(bars.at, bars.count, sizeof *bars.at, by_cost);
    add_bars(sheet, bars);
}

void add_time_bars(struct sheet *sheet, const struct workload_finding *workload,
                   const struct case_finding *where, const bool *shown, enum per per)
{
    add_sorted(sheet,
               bars_of(sheet->pool, (struct place){workload, where}, shown, MEASURE_TIME, per));
}

/* At the size of the summary's comparison; or else the judge's limit; or else the largest size that
 * the most strategies ran. */
static const struct case_finding *case_of(const struct workload_finding *workload)
{
    const struct pair_finding *const pair = &workload->operation->advice.pair;
    const bool has_axis =
        pair->workload && same(pair->workload->record->axis, workload->record->axis);
    const struct case_finding *found = workload->focus;
    for (size_t i = workload->record->case_count; i-- > 0;) {
        const struct case_finding *const at = &workload->cases[i];
        if (has_axis && at->record->size == pair->where->record->size && at->baseline != NO_INDEX)
            return at;
        if (at->record->planned && at->ranked_count > found->ranked_count &&
            found->record->size != workload->record->judge_limit)
            found = at;
    }
    return found;
}

static struct places places_of(struct pool *pool, const struct operation_finding *operation)
{
    struct places places = {0};
    FOR_EACH (const struct workload_finding, at, operation->workloads,
              operation->record->workload_count) {
        if (at->focus)
            APPEND(pool, places.at, places.count, ((struct place){at, case_of(at)}));
    }
    return places;
}

static const char *size_of(struct pool *pool, struct place place)
{
    return show_size(pool, place.workload->record, place.where->record->size);
}

/* Workloads whose sizes are in one unit. */
static void add_group(struct sheet *sheet, struct places places, enum measure measure)
{
    struct pool *const pool = sheet->pool;
    const struct operation_finding *const operation = places.at->workload->operation;
    bool share_size = true;
    FOR_EACH (const struct place, at, places.at, places.count)
        share_size &= at->where->record->size == places.at->where->record->size;
    struct column *const columns = pool_array(pool, places.count, sizeof *columns);
    for (size_t i = 0; i < places.count; i++) {
        columns[i].heading = pool_format(pool, "%s\n%s", places.at[i].workload->record->name,
                                         share_size ? "" : size_of(pool, places.at[i]));
        columns[i].cells = bars_of(pool, places.at[i], operation->chosen, measure, operation->per);
    }
    if (share_size)
        sheet_paragraph(sheet, pool_format(pool, "At %s", size_of(pool, *places.at)), "ink");
    add_shaded_table(sheet, columns, places.count);
}

static void add_figures(struct sheet *sheet, struct places places, enum measure measure,
                        const char *title, const char *quantity)
{
    struct pool *const pool = sheet->pool;
    const struct place first = *places.at;
    const struct operation_finding *const operation = first.workload->operation;
    if (places.count == 1) {
        const struct bars bars = bars_of(pool, first, operation->chosen, measure, operation->per);
        sheet->chart.is_dull = bars.count < (measure == MEASURE_SPEEDUP ? 3 : 2);
        sheet_head(sheet, title,
                   pool_format(pool, "%s: %s %s.", operation->record->name, quantity,
                               show_place(pool, first.workload->record, first.where->record->size)),
                   "");
        add_sorted(sheet, bars);
        return;
    }
    sheet_head(sheet, title,
               pool_format(pool, "%s: %s. Darker is better.", operation->record->name, quantity),
               measure == MEASURE_LAG ? ranking_note(pool, operation) : "");
    struct names groups = {0};
    FOR_EACH (const struct place, at, places.at, places.count)
        names_add_once(pool, &groups, at->workload->record->axis);
    for (size_t g = 0; g < groups.count; g++) {
        struct places group = {0};
        FOR_EACH (const struct place, at, places.at, places.count) {
            if (same(at->workload->record->axis, groups.at[g]))
                APPEND(pool, group.at, group.count, *at);
        }
        if (group.at)
            add_group(sheet, group, measure);
    }
}

static const char *speedups_title(struct pool *pool, struct places places)
{
    const struct operation_finding *const operation = places.at->workload->operation;
    const struct case_finding *const first = places.at->where;
    if (!has_ranking(operation) || operation->has_noisy_times)
        return pool_format(pool, "%s: speed-ups", operation->record->name);
    const struct pair_finding *const pair = &operation->advice.pair;
    const size_t named =
        pair->where == first && first->cells[pair->fast].in_front ? pair->fast : first->leader;
    if (places.count == 1 && named != NO_INDEX && first->cells[named].verdict == VERDICT_FASTER)
        return pool_format(pool, "%s is %s than %s", name_of(operation, named),
                           show_gap(pool, first->cells[named].speedup),
                           name_of(operation, first->baseline));
    for (size_t i = 0; i < operation->record->strategy_count; i++) {
        bool is_in_front = true;
        FOR_EACH (const struct place, at, places.at, places.count)
            is_in_front &= at->where->cells[i].in_front;
        if (is_in_front)
            return pool_format(pool, "%s is fastest or tied%s", name_of(operation, i),
                               places.count > 1 ? " on every workload" : "");
    }
    return "No strategy is fastest on every workload";
}

void draw_speedups(struct sheet *sheet, const struct workload_finding *any)
{
    struct pool *const pool = sheet->pool;
    const struct places places = places_of(pool, any->operation);
    if (places.count == 1)
        add_figures(sheet, places, MEASURE_SPEEDUP, speedups_title(pool, places),
                    pool_format(pool, "speed-up over %s",
                                name_of(any->operation, places.at->where->baseline)));
    else if (places.count > 1)
        add_figures(sheet, places, MEASURE_LAG, speedups_title(pool, places),
                    "the fastest's time, and the others' as multiples of it");
}

void draw_memory(struct sheet *sheet, const struct workload_finding *any)
{
    struct pool *const pool = sheet->pool;
    const struct operation_finding *const operation = any->operation;
    const struct places places = places_of(pool, operation);
    struct bar most = {0};
    const char *workload = NULL;
    FOR_EACH (const struct place, at, places.at, places.count) {
        const struct bars bars =
            bars_of(pool, *at, operation->chosen, MEASURE_MEMORY, operation->per);
        FOR_EACH (const struct bar, bar, bars.at, bars.count) {
            if (bar->cost > most.cost) {
                most = *bar;
                workload = at->workload->record->name;
            }
        }
    }
    if (!most.name)
        return;
    const char *quantity =
        operation->has_set_up ? "memory of the set-up and one call" : "peak memory of one call";
    if (operation->record->strategies->is_program)
        quantity = "peak resident memory";
    if (operation->per == PER_ITEM)
        quantity = pool_format(pool, "%s per item", quantity);
    const char *title = pool_format(pool, "No strategy takes more memory than %s", most.name);
    if (places.count > 1)
        title = pool_format(pool, "%s on \"%s\"", title, workload);
    add_figures(sheet, places, MEASURE_MEMORY, title, quantity);
}
