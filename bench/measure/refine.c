#include "measure/refine.h"

#include <math.h>

#include "analysis/findings.h"

static const double NARROW_BRACKET = 1.5;
static const double FINEST_GAP = 1.12; /* closer sizes tell nothing new */
static const double CONTENDER = 2;     /* a strategy further behind cannot take the lead */
static const double OVERRUN = 1.15;    /* of the budget */

struct probe {
    struct heat heat;
    double worth;
};

static const struct case_finding *group_at(const struct workload_finding *workload, uint64_t size)
{
    const struct case_finding *this_case = workload->cases;
    while (this_case->record->size < size)
        this_case++;
    return this_case;
}

static void invite(struct pool *pool, const struct workload_finding *workload,
                   const struct crossover *crossover, struct heat *heat)
{
    const size_t count = workload->operation->record->strategy_count;
    const struct case_finding *const ends[] = {group_at(workload, crossover->size_low),
                                               group_at(workload, crossover->size_high)};
    bool *const invited = pool_array(pool, count, sizeof *invited);
    heat->trends = pool_array(pool, count, sizeof *heat->trends);
    heat->invited = invited;
    for (size_t i = 0; i < count; i++) {
        for (size_t end = 0; end < COUNT_OF(ends); end++) {
            const struct cell_finding *const cells = ends[end]->cells;
            invited[i] |= cells[i].ranked &&
                          cells[i].time.value <= CONTENDER * cells[ends[end]->leader].time.value;
        }
        /* The baseline comes too, unless a call of it takes a millisecond or more. */
        const struct cell_finding *const high = ends[1]->cells;
        invited[i] |= i == crossover->before || i == crossover->after ||
                      (i == 0 && high[0].ranked && high[0].time.value < 1e6);
        if (high[i].timed)
            trend_add(&heat->trends[i], crossover->size_high, high[i].time.value / 1e9, 1);
    }
}

/* Only a size next to either end can move that end. */
static void consider(struct pool *pool, const struct workload_finding *workload,
                     const struct crossover *crossover, struct heat heat, bool odd,
                     struct probe *best)
{
    const double width = (double)crossover->size_high / (double)crossover->size_low;
    const uint64_t lows[] = {crossover->size_low,
                             group_at(workload, crossover->size_high)[-1].record->size};
    for (size_t i = 0; i < COUNT_OF(lows) && width > NARROW_BRACKET; i++) {
        const uint64_t low = lows[i], high = group_at(workload, low)[1].record->size;
        const double gap = (double)high / (double)low;
        heat.size = (uint64_t)round(sqrt((double)low * (double)high)) | odd;
        if (gap > FINEST_GAP && gap > best->worth && heat.size > low && heat.size < high) {
            invite(pool, workload, crossover, &heat);
            *best = (struct probe){heat, gap};
        }
    }
}

static struct probe next_probe(struct pool *pool, const struct run *run)
{
    const struct findings *const findings =
        findings_of(pool, run->results, &(struct question){.min_effect = DEFAULT_MIN_EFFECT});
    struct probe best = {0};
    for (size_t c = 0; c < run->plan->operation_count; c++) {
        for (size_t w = 0; w < run->plan->operations[c].workload_count; w++) {
            const struct workload_finding *const workload = &findings->operations[c].workloads[w];
            const struct heat heat = {.contest = c, .course = w, .price = INFINITY};
            for (size_t i = 0; i < workload->crossover_count; i++)
                consider(pool, workload, &workload->crossovers[i], heat,
                         run->plan->operations[c].workloads[w].workload->axis->odd, &best);
        }
    }
    return best;
}

/* An interrupted run may have stopped in the middle of an added size. */
static bool finish_added_sizes(struct run *run, size_t contest, size_t course, struct error *error)
{
    const struct workload_record *const workload =
        &run->results->operations[contest].workloads[course];
    const size_t count = run->plan->operations[contest].chosen;
    bool done = true;
    for (size_t i = 0; done && i < workload->case_count; i++) {
        struct pool pool = {0};
        const struct heat heat = {contest,
                                  course,
                                  workload->cases[i].size,
                                  pool_array(&pool, count, sizeof(struct trend)),
                                  INFINITY,
                                  pool_array(&pool, count, sizeof(bool))};
        done = workload->cases[i].planned || heat_run(run, &heat, error);
        pool_free(&pool);
    }
    return done;
}

bool refine_crossovers(struct run *run, struct error *error)
{
    const struct plan *const plan = run->plan;
    bool done = true;
    for (size_t c = 0; c < plan->operation_count; c++) {
        for (size_t w = 0; done && w < plan->operations[c].workload_count; w++)
            done = finish_added_sizes(run, c, w, error);
    }
    /* The widest gap goes first, so the budget ends on the brackets that need it least. */
    for (bool more = true; done && more;) {
        struct pool pool = {0};
        const struct probe probe = next_probe(&pool, run);
        more = probe.worth > 0 && (plan->budget == 0 || run->sampler->now(run->sampler->state) <
                                                            run->started + OVERRUN * plan->budget);
        done = !more || heat_run(run, &probe.heat, error);
        pool_free(&pool);
    }
    return done;
}
