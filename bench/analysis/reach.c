#include "analysis/reach.h"

#include <math.h>

static const double FITTED_SPAN = 8;        /* of the sizes that give the slope */
static const double FURTHEST_GUESS = 1e3;   /* times the largest size that was timed */
static const double NEARLY_LINEAR = 0.7;    /* fixed costs flatten a linear slope this far */
static const double CACHE_STEEPENING = 1.4; /* a slope further over its claim has another cause */
static const double STARTUP_MARGIN = 1.5;   /* a program's growth shows past this much start-up */

const char *const reach_bound_names[REACH_BOUNDS] = {"time", "strategy", "workload", "guess"};

struct measured {
    double size, nanoseconds, n;
};

static double slope_between(double x0, double y0, double x1, double y1)
{
    return log(y1 / y0) / log(x1 / x0);
}

static void lower_to(struct reach *reach, double size, enum reach_bound bound)
{
    if (size < reach->size) {
        reach->size = size;
        reach->bound = bound;
    }
}

/* The measured slope, less what will not last: fixed costs, and data that are outgrowing a cache.
 */
static double lasting_slope(enum wb_growth claim, struct measured earlier, struct measured last)
{
    const double slope =
        slope_between(earlier.size, earlier.nanoseconds, last.size, last.nanoseconds);
    const double claimed = slope_between(earlier.size, growth_at(claim, earlier.n), last.size,
                                         growth_at(claim, last.n));
    if (claim != NO_CLAIM && slope > claimed && slope < CACHE_STEEPENING * claimed)
        return claimed;
    return slope > NEARLY_LINEAR ? fmax(slope, 1) : slope;
}

/* The size at which a call would take `limit`; infinite if the time does not grow. */
static double size_at(const struct workload_finding *workload, size_t strategy,
                      struct measured earlier, struct measured last, double limit)
{
    const struct strategy_record *const record = &workload->operation->record->strategies[strategy];
    double slope = lasting_slope(record->time.growth, earlier, last);
    double startup = 0;
    if (record->is_program) {
        /* Its start-up hides its growth, but it must at least read and write every step or cell. */
        startup = workload->operation->startup_ns[strategy];
        slope = fmax(slope, workload->record->unit_power);
    }
    if (slope <= 0)
        return INFINITY;
    return last.size * pow((limit - startup) / (last.nanoseconds - startup), 1 / slope);
}

/* Goes on from `last` along the line through `earlier`, until something stops it. */
static struct reach extrapolate(const struct workload_finding *workload, size_t strategy,
                                struct measured earlier, struct measured last, double limit)
{
    struct reach reach = {.size = last.size * FURTHEST_GUESS, .bound = REACH_GUESS};
    lower_to(&reach, size_at(workload, strategy, earlier, last, limit), REACH_TIME);
    const double largest = (double)workload->operation->record->strategies[strategy].largest;
    if (largest >= last.n && last.n > earlier.n && earlier.n > 0) {
        const double n_slope = slope_between(earlier.size, earlier.n, last.size, last.n);
        lower_to(&reach, last.size * pow(largest / last.n, 1 / n_slope), REACH_STRATEGY);
    }
    if ((double)workload->record->largest >= last.size)
        lower_to(&reach, (double)workload->record->largest, REACH_WORKLOAD);
    reach.is_extrapolated = reach.size > last.size;
    return reach;
}

/* With every size, also those that the question leaves out. */
static const struct workload_record *whole_workload(const struct workload_finding *workload)
{
    const struct workload_record *whole = workload->operation->whole->workloads;
    while (!same(whole->name, workload->record->name))
        whole++;
    return whole;
}

struct reach find_reach(struct pool *pool, const struct workload_finding *workload, size_t strategy,
                        double seconds)
{
    if (!workload->operation->chosen[strategy] || workload->operation->wrong[strategy])
        return (struct reach){.size = NAN};
    const struct workload_record *const whole = whole_workload(workload);
    const double limit = seconds * 1e9;
    struct measured *within = NULL;
    size_t count = 0;
    double refused_size = INFINITY;
    for (size_t c = 0; c < whole->case_count && isinf(refused_size); c++) {
        const struct case_record *const record = &whole->cases[c];
        const struct cell *const cell = &record->cells[strategy];
        if (cell->status == STATUS_DECLINED || cell_failed(cell))
            refused_size = (double)record->size;
        if (!record->planned || cell->status != STATUS_OK)
            continue;
        const struct measured here = {(double)record->size, time_of(cell).value, (double)cell->n};
        if (here.nanoseconds <= limit) {
            APPEND(pool, within, count, here);
            continue;
        }
        if (count == 0)
            return (struct reach){.size = 0, .bound = REACH_TIME};
        const struct measured last = within[count - 1];
        const double slope =
            slope_between(last.size, last.nanoseconds, here.size, here.nanoseconds);
        return (struct reach){.size = last.size * pow(limit / last.nanoseconds, 1 / slope),
                              .bound = REACH_TIME};
    }
    if (count == 0)
        return (struct reach){.size = isinf(refused_size) ? NAN : 0, .bound = REACH_STRATEGY};
    const struct measured last = within[count - 1];
    struct reach reach = {.size = last.size, .bound = REACH_GUESS};
    const bool is_all_startup =
        last.nanoseconds < STARTUP_MARGIN * workload->operation->startup_ns[strategy];
    if (count > 1 && !is_all_startup) {
        size_t earlier = count - 2;
        while (earlier > 0 && within[earlier].size * FITTED_SPAN > last.size)
            earlier--;
        reach = extrapolate(workload, strategy, within[earlier], last, limit);
    }
    if (reach.size >= refused_size || (count == 1 && !isinf(refused_size)))
        return (struct reach){.size = last.size, .bound = REACH_STRATEGY};
    return reach;
}
