/* Names a growth class from counted work.
 *
 * On log axes each class has its own slope over the sizes in hand. The counts get the class whose
 * slope is theirs, and none if they fall between two or do not lie on a line. */
#include "analysis/growth.h"

#include <math.h>

enum { FEWEST_POINTS = 3, MAX_POINTS = 32, SMALLEST_N = 24 };
static const double WANTED_SPAN = 20; /* a span is the largest n over the smallest */
static const double NARROWEST_SPAN = 15;
static const double WORST_RESIDUAL = 0.1;
static const double WIDEST_MISS = 0.1;
static const double CLEAR_SHORTFALL = 0.4;
static const double PAST_POWER = 0.3; /* leaves room for the digits of N^2 numbers */
static const double FAR_PAST_POWER = 0.7;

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
    if (count < FEWEST_POINTS || points[0].x < NARROWEST_SPAN * points[count - 1].x)
        return 0;
    return count;
}

static double class_slope(enum wb_growth growth, const struct point *points, size_t count)
{
    struct point ideal[MAX_POINTS];
    for (size_t i = 0; i < count; i++)
        ideal[i] = (struct point){.x = points[i].x, .y = growth_at(growth, points[i].x)};
    return log_log_fit(ideal, count).slope;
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

/* The search's inputs are small, and there neither caches nor noise add this much to a slope. */
static bool time_breaks_claim(const struct workload_finding *workload, size_t strategy,
                              enum wb_growth claimed)
{
    struct point points[MAX_POINTS];
    const size_t count = top_points(workload, strategy, false, points);
    return workload->record->worst.strategy && count > 0 && claimed < WB_EXPONENTIAL &&
           log_log_fit(points, count).slope > class_slope(claimed, points, count) + FAR_PAST_POWER;
}

struct growth_finding find_growth(const struct workload_finding *workload, size_t strategy)
{
    struct point points[MAX_POINTS];
    const size_t timed_count = top_points(workload, strategy, false, points);
    struct growth_finding found = {.time_slope = log_log_fit(points, timed_count).slope};
    for (size_t i = 0; i < workload->record->case_count; i++)
        found.ran |= workload->cases[i].cells[strategy].compared;
    if (workload->operation->record->strategies[strategy].is_program)
        found.time_slope = program_slope(workload, strategy);
    const enum wb_growth claimed = workload->operation->record->strategies[strategy].time.growth;
    if (doubles_with_n(workload, strategy)) {
        found.clear = true;
        found.counted = WB_EXPONENTIAL;
        found.exceeds_claim = claimed < WB_EXPONENTIAL;
        return found;
    }
    const size_t count = top_points(workload, strategy, true, points);
    const struct line line = log_log_fit(points, count);
    if (count == 0 || line.worst_residual > WORST_RESIDUAL) {
        found.exceeds_claim = time_breaks_claim(workload, strategy, claimed);
        return found;
    }

    double nearest = INFINITY;
    double second = INFINITY;
    for (uint32_t growth = 0; growth < WB_EXPONENTIAL; growth++) {
        const double miss = fabs(line.slope - class_slope(growth, points, count));
        second = fmin(second, fmax(miss, nearest));
        if (miss < nearest) {
            nearest = miss;
            found.counted = growth;
        }
    }
    found.clear = nearest < WIDEST_MISS && nearest < second * 2 / 3;
    if (claimed == NO_CLAIM) {
        found.clear &=
            found.counted == WB_CONSTANT || !time_denies(line.slope, found.time_slope, 0);
        return found;
    }
    const double next_class = claimed < WB_QUADRATIC
                                  ? class_slope(claimed + 1, points, count)
                                  : class_slope(claimed, points, count) + PAST_POWER;
    found.exceeds_claim = found.clear ? found.counted > claimed : line.slope > next_class;
    /* A search may do a little better at each size, with no change in the growth. */
    if (workload->record->worst.strategy && found.exceeds_claim &&
        line.slope < class_slope(claimed, points, count) + PAST_POWER)
        found.clear = found.exceeds_claim = false;
    if (found.exceeds_claim &&
        time_denies(line.slope, found.time_slope, class_slope(claimed, points, count))) {
        found.clear = false;
        found.exceeds_claim = false;
    }
    return found;
}
