/* Score against time: a point for each strategy, and a line through the unbeaten. */
#include "report/charts/sheet.h"
#include "report/parts.h"
#include "report/phrases.h"

static const double LOG_RANGE = 30, SPARE = 0.18, NARROWEST = 0.01;
enum { FEW_POINTS = 8 };

/* A score may be 0 or less, and scores that differ little are still worth telling apart. */
static struct ruler ruler_of_scores(double least, double most)
{
    if (least > 0 && most > LOG_RANGE * least) {
        const double margin = pow(most / least, SPARE / 2);
        return (struct ruler){SCALE_SCORE, least / margin, most * margin, false};
    }
    const double margin =
        SPARE * (most > least ? fmax(most - least, NARROWEST * fabs(most)) : fmax(fabs(most), 1));
    return (struct ruler){SCALE_SCORE, least - margin, most + margin, true};
}

static struct mark mark_of(const struct cell_finding *cell)
{
    return (struct mark){cell->time.value, bare(cell->score)};
}

static struct curve point_of(struct pool *pool, const struct workload_finding *workload,
                             size_t strategy)
{
    const struct cell_finding *const cell = &workload->tradeoff->cells[strategy];
    struct curve point = {.name = name_of(workload->operation, strategy),
                          .colour = cell->is_unbeaten ? "blue" : "grey"};
    point.tip = pool_format(pool, "%s: %s, %s %s", point.name, show_time(pool, cell->time.value),
                            workload->operation->record->score.name, show_score(pool, cell->score));
    APPEND(pool, point.marks, point.count, mark_of(cell));
    return point;
}

/* The first of those with the best score, as the summary has it. */
static size_t best_of(const struct workload_finding *workload)
{
    const struct cell_finding *const cells = workload->tradeoff->cells;
    const size_t *best = &workload->front.at[workload->front.count - 1];
    while (best > workload->front.at && cells[best[-1]].score == cells[*best].score)
        best--;
    return *best;
}

/* What lies between the two ends of the front. */
static const char *title_of(struct pool *pool, const struct workload_finding *workload)
{
    const struct operation_finding *const operation = workload->operation;
    const size_t first = *workload->front.at, best = best_of(workload);
    const struct cell_finding *const from = &workload->tradeoff->cells[first];
    const struct cell_finding *const to = &workload->tradeoff->cells[best];
    const char *const score = operation->record->score.name;
    const struct estimate speedup = speedup_of(from->cell, to->cell);
    if (!(speedup.high < 1))
        return pool_format(pool, "None has better %s than %s, or is clearly faster", score,
                           name_of(operation, best));
    return pool_format(pool, "%s is %s than %s, for %s %s", name_of(operation, best),
                       show_gap(pool, speedup), name_of(operation, first),
                       show_gain(pool, from->score, to->score), score);
}

static const char *note_of(struct pool *pool, const struct workload_finding *workload,
                           size_t points)
{
    return pool_format(pool, "Blue: unbeaten. %s%s%s",
                       points > workload->front.count ? "Grey: another is a better choice. " : "",
                       points > FEW_POINTS ? "A crowded point may have no name. " : "",
                       show_unweighed(pool, workload));
}

static void draw_front(struct sheet *sheet, const struct workload_finding *workload)
{
    struct pool *const pool = sheet->pool;
    const struct operation_record *const operation = workload->operation->record;
    if (workload->front.count == 0 || has_base(operation->builds))
        return;
    const struct cell_finding *const cells = workload->tradeoff->cells;
    struct plot plot = {.x.scale = SCALE_TIME};
    double least = INFINITY, most = -INFINITY;
    /* Earlier points get the room for their names first. */
    APPEND(pool, plot.curves, plot.count, point_of(pool, workload, best_of(workload)));
    for (size_t i = 0; i < workload->front.count; i++) {
        APPEND(pool, plot.fastest.marks, plot.fastest.count,
               mark_of(&cells[workload->front.at[i]]));
        if (workload->front.at[i] != best_of(workload))
            APPEND(pool, plot.curves, plot.count, point_of(pool, workload, workload->front.at[i]));
    }
    for (size_t i = 0; i < operation->strategy_count; i++) {
        if (!cells[i].is_weighed)
            continue;
        if (!cells[i].is_unbeaten)
            APPEND(pool, plot.curves, plot.count, point_of(pool, workload, i));
        ruler_include(&plot.x, cells[i].time.value);
        least = fmin(least, cells[i].score);
        most = fmax(most, cells[i].score);
    }
    plot.x = ruler_finished(plot.x);
    plot.y = ruler_of_scores(least, most);
    plot.x_label = plot.x.is_linear ? "time of one call" : "time of one call (log scale)";
    sheet_head(sheet, title_of(pool, workload),
               pool_format(pool, "%s: %s%s %s. %s and to the left is better.", operation->name,
                           operation->score.name, plot.y.is_linear ? "" : " (log scale)",
                           show_place(pool, workload->record, workload->tradeoff->record->size),
                           operation->score.higher_is_better ? "Higher" : "Lower"),
               note_of(pool, workload, plot.count));
    add_points(sheet, &plot);
}

void draw_first_tradeoff(struct sheet *sheet, const struct workload_finding *any)
{
    const struct workload_finding *first = any->operation->workloads;
    const struct workload_finding *const last = first + any->operation->record->workload_count - 1;
    while (first < last && first->front.count == 0)
        first++;
    draw_front(sheet, first);
}

void draw_tradeoff(struct sheet *sheet, const struct workload_finding *workload)
{
    if (workload->operation->record->workload_count > 1)
        draw_front(sheet, workload);
}
