/* Time against size: the headline, and each workload's times and costs. */
#include "report/charts/sheet.h"
#include "report/phrases.h"

static const double VISIBLE_GAP = 0.15; /* of a plot's height */

/* Sizes added round a crossover were timed later, perhaps at another pace. A noisy time would
 * look like a loss. */
static bool has_point(const struct case_finding *this_case, size_t strategy, enum per per)
{
    const struct cell_finding *const cell = &this_case->cells[strategy];
    return this_case->record->planned && cell->compared && !cell_is_noisy(cell->cell) &&
           pace_of(cell, per).value > 0;
}

const char *axis_label(struct pool *pool, const struct workload_finding *workload)
{
    const char *const axis = workload->record->axis;
    const char *const symbol = symbol_of(workload->operation->record, axis);
    return same(symbol, axis) ? axis : pool_format(pool, "%s (%s)", axis, symbol);
}

static void add_curve(struct pool *pool, struct plot *plot, const struct workload_finding *workload,
                      size_t strategy, enum per per, uint64_t largest)
{
    const struct strategy_record *const record = &workload->operation->record->strategies[strategy];
    struct curve curve = {.name = label_of(pool, record), .colour = colour_of(pool, record)};
    struct text tip = text_of_string(pool, record->name);
    FOR_EACH (const struct case_finding, at, workload->cases, workload->record->case_count) {
        if (!has_point(at, strategy, per) || at->record->size > largest)
            continue;
        const struct mark mark = {(double)at->record->size, pace_of(&at->cells[strategy], per)};
        text_add(&tip, "%s %s at %s", curve.count ? ";" : ":",
                 show_pace(pool, mark.figure.value, per),
                 show_size(pool, workload->record, at->record->size));
        APPEND(pool, curve.marks, curve.count, mark);
        ruler_include(&plot->x, mark.size);
        ruler_include(&plot->y, mark.figure.value);
    }
    curve.tip = tip.at;
    if (curve.count > 0)
        APPEND(pool, plot->curves, plot->count, curve);
}

/* Of the strategies that are `shown`, up to the `largest` size. Its rulers are unfinished. */
static struct plot plot_of(struct pool *pool, const struct workload_finding *workload,
                           const bool *shown, enum per per, uint64_t largest)
{
    struct plot plot = {.x.scale = SCALE_COUNT,
                        .y.scale = per == PER_BYTE ? SCALE_RATE : SCALE_TIME,
                        .x_label = axis_label(pool, workload)};
    for (size_t i = 0; i < workload->operation->record->strategy_count; i++) {
        if (shown[i])
            add_curve(pool, &plot, workload, i, per, largest);
    }
    FOR_EACH (const struct case_finding, at, workload->cases, workload->record->case_count) {
        if (at->leader != NO_INDEX && has_point(at, at->leader, per))
            APPEND(pool, plot.fastest.marks, plot.fastest.count,
                   ((struct mark){(double)at->record->size, pace_of(&at->cells[at->leader], per)}));
    }
    return plot;
}

static bool has_one_size(const struct plot *plot)
{
    return plot->x.least == plot->x.most;
}

static const char *legend_of(struct pool *pool, const struct workload_finding *workload,
                             const struct plot *plot, enum per per)
{
    const char *const quantities[PERS] = {
        "time of one call",
        pool_format(pool, "time per %s",
                    has_sizes(workload->record) ? workload->record->unit : "item"),
        "bytes a second"};
    const char *const better[2][2] = {{"Lower", "Higher"}, {"Shorter", "Longer"}};
    const bool is_log = !has_one_size(plot) && !ruler_finished(plot->y).is_linear;
    struct text out = text_of_string(pool, workload->operation->record->name);
    if (!same(show_workload(pool, workload), out.at))
        text_add(&out, ", \"%s\" inputs", workload->record->name);
    text_add(&out, ": %s%s. %s is faster.", quantities[per], is_log ? " (log scale)" : "",
             better[has_one_size(plot)][per == PER_BYTE]);
    return out.at;
}

static void add_plot(struct sheet *sheet, const struct workload_finding *workload, struct plot plot,
                     const bool *shown, enum per per)
{
    if (!has_one_size(&plot)) {
        plot.x = ruler_finished(plot.x);
        plot.y = ruler_finished(plot.y);
        add_lines(sheet, &plot);
        return;
    }
    FOR_EACH (const struct case_finding, at, workload->cases, workload->record->case_count) {
        if ((double)at->record->size == plot.x.most)
            add_time_bars(sheet, workload, at, shown, per);
    }
}

static const char *bands_note(const struct operation_finding *operation)
{
    return has_ranking(operation) ? "Bands: 95% intervals. " : "";
}

/* Why the strategy has no point at the last size, or nothing. */
static const char *why_it_stops(const struct workload_finding *workload, size_t strategy)
{
    const char *reason = "";
    for (size_t i = workload->record->case_count;
         i-- > 0 && !has_point(&workload->cases[i], strategy, PER_CALL);) {
        const struct cell *const cell = workload->cases[i].cells[strategy].cell;
        if (workload->cases[i].record->planned && workload->operation->chosen[strategy])
            reason = cell->cause == CAUSE_TOO_SLOW && !workload->operation->wrong[strategy]
                         ? "too slow to go on"
                         : show_absence(workload->operation, strategy, cell);
    }
    return reason;
}

/* "Cut short: a, b (too slow to go on); c (crashed)." */
static const char *note_of(struct pool *pool, const struct workload_finding *workload)
{
    const size_t count = workload->operation->record->strategy_count;
    struct names reasons = {0};
    for (size_t i = 0; i < count; i++) {
        if (*why_it_stops(workload, i))
            names_add_once(pool, &reasons, why_it_stops(workload, i));
    }
    struct text out = text_of_string(pool, bands_note(workload->operation));
    for (size_t r = 0; r < reasons.count; r++) {
        struct names names = {0};
        for (size_t i = 0; i < count; i++) {
            if (same(why_it_stops(workload, i), reasons.at[r]))
                names_add(pool, &names, name_of(workload->operation, i));
        }
        text_add(&out, "%s %s (%s)%s",
                 r ? ";" : "Cut short or missing:", names_joined(pool, names, ", "), reasons.at[r],
                 r + 1 == reasons.count ? "." : "");
    }
    return text_string(&out);
}

static void draw_workload(struct sheet *sheet, const struct workload_finding *workload,
                          enum per per, const char *title)
{
    struct pool *const pool = sheet->pool;
    const bool *const shown = workload->operation->chosen;
    const struct plot plot = plot_of(pool, workload, shown, per, UINT64_MAX);
    if (plot.count == 0)
        return;
    sheet->chart.is_dull |= has_one_size(&plot) && plot.count == 1;
    sheet_head(sheet, title ? title : show_workload(pool, workload),
               legend_of(pool, workload, &plot, per),
               has_one_size(&plot) ? "" : note_of(pool, workload));
    add_plot(sheet, workload, plot, shown, per);
}

/* Who leads, or else how a lone strategy grows. NULL if there is neither. */
static const char *title_of_times(struct pool *pool, const struct workload_finding *workload)
{
    const struct operation_record *const operation = workload->operation->record;
    if (count_told_leads(workload) > 0 && has_ranking(workload->operation))
        return show_lead(pool, workload, workload->leads);
    const char *const growth =
        show_growth(pool, workload->growth, operation->strategies->symbol, " grows as ");
    if (operation->strategy_count > 1 || !*growth)
        return NULL;
    return pool_format(pool, "%s: its %s", operation->strategies->name, growth);
}

void draw_times(struct sheet *sheet, const struct workload_finding *workload)
{
    draw_workload(sheet, workload, workload->operation->per, title_of_times(sheet->pool, workload));
}

/* It tells how far the last leader's cost has risen from its least. */
void draw_costs(struct sheet *sheet, const struct workload_finding *workload)
{
    struct pool *const pool = sheet->pool;
    const struct workload_record *const record = workload->record;
    if (record->unit_power == 0)
        return;
    const size_t strategy = workload->lead_count > 0 ? workload->leads->holders.at[0] : NO_INDEX;
    double least = INFINITY, last = NAN;
    uint64_t size = 0;
    FOR_EACH (const struct case_finding, at, workload->cases, record->case_count) {
        if (strategy != NO_INDEX && has_point(at, strategy, PER_ITEM)) {
            last = pace_of(&at->cells[strategy], PER_ITEM).value;
            least = fmin(least, last);
            size = at->record->size;
        }
    }
    struct text title = {.pool = pool};
    if (size > 0)
        text_add(&title, "%s takes %s per %s at %s", name_of(workload->operation, strategy),
                 show_time(pool, last), record->unit, show_size(pool, record, size));
    if (least < last)
        text_add(&title, ", and %s at best", show_time(pool, least));
    sheet->chart.is_dull = workload->operation->per != PER_CALL || record->case_count == 1;
    draw_workload(sheet, workload, PER_ITEM, title.at);
}

/* The share of the plot's height that the gap takes. */
static double gap_share(struct plot plot, bool is_linear)
{
    plot.y.is_linear = is_linear;
    const struct ruler ruler = ruler_finished(plot.y);
    return ruler_share(ruler, plot.gap.upper) - ruler_share(ruler, plot.gap.lower);
}

static struct gap gap_of(struct pool *pool, const struct pair_finding *pair, enum per per)
{
    const double slow = pace_of(&pair->where->cells[pair->slow], per).value;
    const double fast = pace_of(&pair->where->cells[pair->fast], per).value;
    const double upper = fmax(slow, fast), lower = fmin(slow, fast);
    return (struct gap){.words =
                            pair->verdict == VERDICT_FASTER ? show_gap(pool, pair->speedup) : NULL,
                        .size = (double)pair->where->record->size,
                        .upper = upper,
                        .lower = lower,
                        .upper_words = show_pace(pool, upper, per),
                        .lower_words = show_pace(pool, lower, per)};
}

static const char *headline_of(struct pool *pool, const struct pair_finding *pair)
{
    const struct operation_finding *const operation = pair->workload->operation;
    const char *const fast = name_of(operation, pair->fast);
    const char *const slow = name_of(operation, pair->slow);
    const struct workload_record *const workload = pair->workload->record;
    const char *const place =
        has_sizes(workload)
            ? pool_format(pool, " at %s", show_size(pool, workload, pair->where->record->size))
            : "";
    if (isnan(pair->speedup.low))
        return pool_format(pool, "There are too few rounds to compare %s and %s", slow, fast);
    if (pair->verdict != VERDICT_FASTER)
        return pool_format(pool, "Neither %s nor %s is clearly faster%s", slow, fast, place);
    return pool_format(pool, "%s is %s than %s%s", fast, show_gap(pool, pair->speedup), slow,
                       place);
}

/* The pair, as far as both ran. Where a log scale would hide their gap, it takes the time per
 * item, on a linear scale if that shows it. */
void draw_headline(struct sheet *sheet, const struct workload_finding *any)
{
    struct pool *const pool = sheet->pool;
    const struct operation_finding *const operation = any->operation;
    const struct pair_finding *const pair = &operation->advice.pair;
    const struct workload_finding *const workload = pair->workload;
    if (!workload)
        return;
    bool *const shown = pool_array(pool, operation->record->strategy_count, sizeof *shown);
    shown[pair->slow] = shown[pair->fast] = true;
    enum per per = operation->per;
    uint64_t largest = 0;
    FOR_EACH (const struct case_finding, at, workload->cases, workload->record->case_count) {
        if (has_point(at, pair->slow, per) && has_point(at, pair->fast, per))
            largest = at->record->size;
    }
    struct plot plot = plot_of(pool, workload, shown, per, largest);
    plot.gap = gap_of(pool, pair, per);
    if (plot.count < 2)
        return;
    if (!has_one_size(&plot) && gap_share(plot, false) < VISIBLE_GAP) {
        if (per == PER_CALL && workload->record->unit_power > 0)
            per = PER_ITEM;
        plot = plot_of(pool, workload, shown, per, largest);
        plot.gap = gap_of(pool, pair, per);
        plot.y.is_linear = gap_share(plot, true) >= fmin(VISIBLE_GAP, gap_share(plot, false));
    }
    plot.curves[pair->slow > pair->fast].colour = "orange";
    plot.curves[pair->fast > pair->slow].colour = "blue";
    sheet->chart.is_dull = has_base(operation->record->builds);
    struct text note = {.pool = pool};
    for (size_t i = 0; i < operation->record->strategy_count; i++) {
        if (shown[i] && *idea_of(&operation->record->strategies[i]))
            text_add(&note, "%s. ", show_idea(pool, &operation->record->strategies[i]));
    }
    text_add(&note, "%s", has_one_size(&plot) ? "" : bands_note(operation));
    if (!has_one_size(&plot) && pair->where->record->size == workload->record->judge_limit)
        text_add(&note, "The arrow is at the contest's limit.");
    sheet_head(sheet, headline_of(pool, pair), legend_of(pool, workload, &plot, per), note.at);
    add_plot(sheet, workload, plot, shown, per);
}
