/* Growth is the slope, on log axes, of the counted work over the largest sizes. Where the work is
 * not counted, it is that of the time.
 *
 * Each class has its own slope over the sizes in hand. The counts get the class whose slope is
 * theirs, and none if they fall between two or do not lie on a line. A claim is broken if the slope
 * passes the claim's by more than a margin, which is wide for a time, since caches bend that. */
#include "analysis/findings.h"

enum { FEWEST_POINTS = 3, MAX_POINTS = 32, SMALLEST_N = 24 };
static const double WANTED_SPAN = 20; /* a span is the largest n over the smallest */
static const double NARROWEST_TIME_SPAN = 15, NARROWEST_WORK_SPAN = 4;
static const double WORST_RESIDUAL = 0.1, WIDEST_MISS = 0.1, CLEAR_SHORTFALL = 0.4;
static const double WORK_MARGIN = 0.3; /* leaves room for the digits of N^2 numbers */
static const double TIME_MARGIN = 0.75;

/* The largest sizes only: at small ones, fixed costs hide the class. Returns 0 if too few. */
static size_t top_points(const struct workload_finding *workload, size_t strategy, bool counted,
                         struct point *points)
{
    size_t count = 0;
    for (size_t i = workload->record->case_count; i-- > 0 && count < MAX_POINTS;) {
        const struct cell_finding *const cell = &workload->cases[i].cells[strategy];
        const struct point point = {.x = (double)cell->cell->n,
                                    .y = counted ? (double)cell->cell->work : cell->time.value};
        if (!(counted ? cell->compared : cell->fair) || !workload->cases[i].record->planned ||
            point.y <= 0 || point.x < SMALLEST_N)
            continue;
        if (counted && !cell_is_counted(cell->cell))
            return 0;
        points[count++] = point;
        if (count >= FEWEST_POINTS && points[0].x >= WANTED_SPAN * point.x)
            break;
    }
    const double narrowest = counted ? NARROWEST_WORK_SPAN : NARROWEST_TIME_SPAN;
    if (count < FEWEST_POINTS || points[0].x < narrowest * points[count - 1].x)
        return 0;
    return count;
}

/* Nothing passes that of 2^n, or of no claim. */
static double class_slope(enum wb_growth growth, const struct point *points, size_t count)
{
    if (growth >= WB_EXPONENTIAL)
        return INFINITY;
    struct point ideal[MAX_POINTS];
    for (size_t i = 0; i < count; i++)
        ideal[i] = (struct point){.x = points[i].x, .y = growth_at(growth, points[i].x)};
    return log_log_fit(ideal, count).slope;
}

/* One jump, as where code changes its method, can steepen the whole line. So the growth must also
 * pass the claim between the two largest sizes. */
static bool still_outgrows(enum wb_growth claimed, const struct point *points, size_t count)
{
    return count > 1 && points[0].y / points[1].y >
                            growth_at(claimed, points[0].x) / growth_at(claimed, points[1].x);
}

/* The counting build can keep a loop that the timed build deletes. Then the time follows the claim,
 * and falls behind the count by more than noise or fixed costs explain. */
static bool time_denies(double count_slope, double time_slope, double claimed_slope)
{
    const double shortfall = count_slope - time_slope;
    return shortfall > time_slope - claimed_slope &&
           shortfall > fmin(CLEAR_SHORTFALL, count_slope / 2);
}

/* A program has no count. Its time has a slope only at the sizes where start-up is under half of
 * it. */
static double program_slope(const struct workload_finding *workload, size_t strategy)
{
    struct point points[MAX_POINTS];
    size_t count = 0;
    for (size_t i = workload->record->case_count; i-- > 0 && count < FEWEST_POINTS;) {
        const struct cell_finding *const cell = &workload->cases[i].cells[strategy];
        if (cell->fair && cell->cell->n > 0 &&
            cell->time.value > 2 * workload->operation->startup_ns[strategy])
            points[count++] = (struct point){(double)cell->cell->n, cell->time.value};
    }
    return log_log_fit(points, count).slope;
}

/* Exponential work ends at sizes that are too small and too close for a fit on log axes. */
static bool doubles_with_n(const struct workload_finding *workload, size_t strategy)
{
    const struct cell *larger = NULL;
    size_t steps = 0;
    for (size_t i = workload->record->case_count; i-- > 0 && steps + 1 < FEWEST_POINTS;) {
        const struct cell_finding *const found = &workload->cases[i].cells[strategy];
        const struct cell *const cell = found->cell;
        if (!found->compared || !cell_is_counted(cell) || !workload->cases[i].record->planned)
            continue;
        if (larger) {
            const double doublings = log2((double)larger->work / (double)cell->work);
            if (!(fabs(doublings / ((double)larger->n - (double)cell->n) - 1) < WIDEST_MISS))
                return false;
            steps++;
        }
        larger = cell;
    }
    return steps + 1 == FEWEST_POINTS;
}

/* Over a narrow span, lesser terms and chance can pass for another class. So the fit must be closer
 * there. */
static void name_class(struct growth_finding *found, struct line line, const struct point *points,
                       size_t count)
{
    const double strictness =
        pow(fmin(1, log(points[0].x / points[count - 1].x) / log(NARROWEST_TIME_SPAN)), 2);
    double nearest = INFINITY, second = INFINITY;
    for (uint32_t growth = 0; growth < WB_EXPONENTIAL; growth++) {
        const double miss = fabs(line.slope - class_slope(growth, points, count));
        second = fmin(second, fmax(miss, nearest));
        if (miss < nearest) {
            nearest = miss;
            found->counted = growth;
        }
    }
    found->clear = nearest < strictness * WIDEST_MISS && nearest < second * 2 / 3 &&
                   line.worst_residual < strictness * WORST_RESIDUAL;
}

/* False if the work was not counted, or its count is not to be believed. */
static bool find_from_work(const struct workload_finding *workload, size_t strategy,
                           enum wb_growth claimed, struct growth_finding *found)
{
    struct point points[MAX_POINTS];
    const size_t count = top_points(workload, strategy, true, points);
    if (count == 0)
        return false;
    const struct line line = log_log_fit(points, count);
    const double span = points[0].x / points[count - 1].x;
    const double allowed = class_slope(claimed, points, count);
    found->work_slope = line.slope;
    name_class(found, line, points, count);
    found->exceeds_claim = line.slope > allowed + WORK_MARGIN + line.worst_residual / log(span) &&
                           still_outgrows(claimed, points, count);
    /* A search may do a little better at each size, with no change in the growth. */
    if (found->clear && found->counted > claimed && !found->exceeds_claim) {
        found->exceeds_claim = span >= NARROWEST_TIME_SPAN && !workload->record->worst.strategy;
        found->clear = found->exceeds_claim;
    }
    const bool is_news =
        found->exceeds_claim || (claimed == NO_CLAIM && found->counted > WB_CONSTANT);
    return !is_news || !time_denies(line.slope, found->time_slope, isinf(allowed) ? 0 : allowed);
}

/* A search finds an input for each size apart. They have only one thing in common, which is that
 * they give most work to one strategy. */
static bool are_sizes_alike(const struct workload_record *workload,
                            const struct strategy_record *strategy)
{
    return !workload->worst.strategy ||
           (same(workload->worst.strategy, strategy->plain_name) && !strategy->automatic);
}

struct growth_finding find_growth(const struct workload_finding *workload, size_t strategy)
{
    const struct strategy_record *const record = &workload->operation->record->strategies[strategy];
    const enum wb_growth claimed = record->time.growth;
    if (!are_sizes_alike(workload->record, record))
        return (struct growth_finding){.time_slope = NAN, .work_slope = NAN};
    struct point points[MAX_POINTS];
    const size_t count = top_points(workload, strategy, false, points);
    struct growth_finding by_time = {.time_slope = log_log_fit(points, count).slope,
                                     .work_slope = NAN};
    for (size_t i = 0; i < workload->record->case_count; i++)
        by_time.ran |= workload->cases[i].cells[strategy].compared;
    if (record->is_program)
        by_time.time_slope = program_slope(workload, strategy);
    struct growth_finding by_work = by_time;
    if (doubles_with_n(workload, strategy)) {
        by_work.clear = true;
        by_work.counted = WB_EXPONENTIAL;
        by_work.exceeds_claim = claimed < WB_EXPONENTIAL;
        return by_work;
    }
    if (find_from_work(workload, strategy, claimed, &by_work))
        return by_work;
    by_time.exceeds_claim =
        by_time.time_slope > class_slope(claimed, points, count) + TIME_MARGIN &&
        still_outgrows(claimed, points, count);
    return by_time;
}

double slope_of(const struct growth_finding *growth)
{
    if (growth->clear && growth->counted == WB_EXPONENTIAL)
        return INFINITY;
    return isnan(growth->work_slope) ? growth->time_slope : growth->work_slope;
}
