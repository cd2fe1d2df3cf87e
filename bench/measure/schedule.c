#include "measure/schedule.h"

#include <math.h>
#include <stdlib.h>

#include "measure/audit.h"
#include "measure/refine.h"

enum { SCOUT_STRIDE = 4, FIRST_SCOUT = 16, DEAREST_CELL_SHARE = 20 };
static const double REFINING_SHARE = 0.15, MAX_REFINING_SECONDS = 30;

struct slot {
    struct heat heat;
    double progress; /* how far along its workload's sizes */
};

struct schedule {
    struct run run;
    struct slot *slots;
    size_t count;
    double *costs; /* room for one a cell */
};

static int by_progress(const void *left, const void *right)
{
    const struct slot *const a = left, *const b = right;
    if (a->progress != b->progress)
        return a->progress < b->progress ? -1 : 1;
    if (a->heat.contest != b->heat.contest)
        return a->heat.contest < b->heat.contest ? -1 : 1;
    return a->heat.course < b->heat.course ? -1 : 1;
}

/* Every workload climbs its sizes at the same pace, so a short budget costs each of them alike. */
static void lay_out(struct pool *pool, struct schedule *schedule)
{
    const struct plan *const plan = schedule->run.plan;
    size_t cells = 0;
    for (size_t c = 0; c < plan->operation_count; c++) {
        const struct operation_plan *const contest = &plan->operations[c];
        for (size_t w = 0; w < contest->workload_count; w++) {
            const struct workload_plan *const course = &contest->workloads[w];
            struct trend *const trends = pool_array(pool, contest->chosen, sizeof *trends);
            for (size_t s = 0; s < course->size_count; s++) {
                const struct slot slot = {{c, w, course->sizes[s], trends, INFINITY, NULL},
                                          (double)(s + 1) / (double)course->size_count};
                APPEND(pool, schedule->slots, schedule->count, slot);
                cells += contest->chosen + 1;
            }
        }
    }
    if (schedule->slots)
        qsort(schedule->slots, schedule->count, sizeof *schedule->slots, by_progress);
    schedule->costs = pool_array(pool, cells, sizeof *schedule->costs);
}

static const struct workload *workload_of(const struct plan *plan, const struct heat *heat)
{
    return plan->operations[heat->contest].workloads[heat->course].workload;
}

/* Forecasts the cost of every cell that is still to come, controls included. Returns how many. */
static size_t list_costs(struct schedule *schedule, size_t first)
{
    const struct plan *const plan = schedule->run.plan;
    size_t count = 0;
    for (size_t s = first; s < schedule->count; s++) {
        const struct heat *const heat = &schedule->slots[s].heat;
        const struct case_record *const this_case =
            results_case(schedule->run.results, heat->contest, heat->course, heat->size);
        const uint32_t inputs = workload_of(plan, heat)->axis->inputs(heat->size);
        double control = INFINITY;
        for (size_t i = 0; i < plan->operations[heat->contest].chosen; i++) {
            const double call = trend_at(&heat->trends[i], heat->size);
            if (!cell_is_settled(&this_case->cells[i]) && call <= plan->max_call) {
                schedule->costs[count] = cell_cost(plan, call * inputs);
                control = fmin(control, schedule->costs[count++]);
            }
        }
        if (control < INFINITY)
            schedule->costs[count++] = control;
    }
    return count;
}

/* The dearest cells go first: one price holds for all that is left of the run. */
static void set_price(struct schedule *schedule, size_t index)
{
    struct run *const run = &schedule->run;
    const struct plan *const plan = run->plan;
    struct heat *const heat = &schedule->slots[index].heat;
    const size_t count = list_costs(schedule, index);
    const double now = run->sampler->now(run->sampler->state);
    const double reserve =
        plan->refine ? fmin(REFINING_SHARE * plan->budget, MAX_REFINING_SECONDS) : 0;
    double price = INFINITY, left = 0;
    if (plan->budget > 0) {
        price =
            affordable_price(schedule->costs, count, run->started + plan->budget - reserve - now);
        price = fmax(fmin(price, plan->budget / DEAREST_CELL_SHARE), 3 * cell_cost(plan, 0));
    }
    for (size_t i = 0; i < count; i++)
        left += schedule->costs[i] <= price ? schedule->costs[i] : 0;
    run->expected_end = now + left + reserve;
    /* The judge's limit is what most readers came for. */
    heat->price = heat->size == workload_of(plan, heat)->axis->judge_limit ? INFINITY : price;
}

/* A forecast across a wide gap is a guess, so unrecorded sizes bridge it. */
static bool scout_up_to(struct run *run, const struct heat *heat, uint64_t reached,
                        struct error *error)
{
    const struct workload *const workload = workload_of(run->plan, heat);
    const uint64_t smallest = 2 * reached > FIRST_SCOUT ? 2 * reached : FIRST_SCOUT;
    uint64_t divisor = 1;
    while (workload->generate && heat->size / divisor / SCOUT_STRIDE >= smallest)
        divisor *= SCOUT_STRIDE;
    for (; divisor > 1; divisor /= SCOUT_STRIDE) {
        if (!heat_scout(run, heat, heat->size / divisor | workload->axis->odd, error))
            return false;
    }
    return true;
}

/* Generated inputs can miss what an edge case shows, such as a forgotten starting cell. The
 * built-in strategies have met these in the tests. A failure goes to the strategy's first cell. */
static bool audit_added(struct pool *pool, struct run *run, size_t index, struct error *error)
{
    const struct operation_plan *const contest = &run->plan->operations[index];
    bool done = true;
    for (size_t i = 0; done && contest->operation->judge && i < contest->chosen; i++) {
        struct row row = {.operation = index, .strategy = i, .size = contest->workloads->sizes[0]};
        if (contest->strategies[i].role != ROLE_ADDED ||
            results_case(run->results, index, 0, row.size)->cells[i].status != STATUS_UNPLANNED)
            continue;
        struct operation_plan alone = {.operation = contest->operation};
        struct strategy entrant = contest->strategies[i];
        entrant.name = ""; /* so that it displaces no witness */
        contest_enter(pool, &alone, entrant);
        contest_call_witnesses(pool, &alone);
        const struct audit *const audit = audit_contest(pool, run->sampler, run->plan, &alone);
        row.status = audit->status;
        row.detail = audit->detail;
        done = !status_is_failure(row.status) || heat_record(run, &row, error);
    }
    return done;
}

static uint64_t size_before(const struct plan *plan, const struct heat *heat)
{
    const uint64_t *const sizes = plan->operations[heat->contest].workloads[heat->course].sizes;
    uint64_t before = 0;
    for (size_t i = 0; sizes[i] < heat->size; i++)
        before = sizes[i];
    return before;
}

bool schedule_run(const struct plan *plan, const struct sampler *sampler,
                  const struct observer *observer, struct results *results, struct error *error)
{
    struct pool pool = {0};
    struct schedule schedule = {
        .run = {plan, sampler, observer, results, sampler->now(sampler->state), 0}};
    lay_out(&pool, &schedule);
    bool done = true;
    for (size_t i = 0; done && i < plan->operation_count; i++)
        done = audit_added(&pool, &schedule.run, i, error);
    for (size_t i = 0; done && i < schedule.count; i++) {
        const struct heat *const heat = &schedule.slots[i].heat;
        set_price(&schedule, i);
        done = scout_up_to(&schedule.run, heat, size_before(plan, heat), error);
        set_price(&schedule, i);
        done = done && heat_run(&schedule.run, heat, error);
    }
    done = done && (!plan->refine || refine_crossovers(&schedule.run, error));
    pool_free(&pool);
    return done;
}
