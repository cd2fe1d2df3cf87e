#include "diagnose/diagnose.h"
#include "analysis/findings.h"
#include "support/process.h"

enum {
    BRANCH_SIZE = 256,
    SMALLEST_BASE = 64,
    LEARNT_INPUTS = 16,
    TIMEOUT_CALLS = 100,
    UNLEARNABLE_WORK = 50000
};
enum { FIRST_CACHE_BYTES = 32 << 10, NEAR_BYTES = 32 };
static const double LEAST_MEMORY_FACTOR = 2.5;
static const double MOST_LOST_TO_BRANCHES = 1.5; /* nanoseconds a block */
static const double SHORTEST_BASE_NS = 200;      /* shorter calls overlap, and so seem cheaper */
static const double LONGEST_LEARNT = 0.002; /* seconds a call; a longer one has too much to learn */

struct study {
    const struct runner *runner;
    const struct workload_finding *workload;
    struct case_spec spec;
    struct traces *traces;
    struct reply *inputs, *reply;
};

/* Strategies mostly share their sizes, and so a case is seldom opened twice. */
static bool ask(struct study *study, size_t strategy, uint64_t size, struct request request)
{
    const uint32_t inputs = request.task == TASK_TRACE ? 0 : LEARNT_INPUTS;
    if (study->spec.size != size || study->spec.inputs != inputs) {
        study->spec.size = size;
        study->spec.inputs = inputs;
        study->runner->open(study->runner->state, &study->spec, study->inputs);
    }
    if (study->inputs->status != STATUS_OK || interrupted())
        return false;
    request.timeout = study->spec.plan->options->timeout + TIMEOUT_CALLS * request.call_seconds;
    study->runner->ask(study->runner->state, &study->spec.planned->strategies.at[strategy],
                       &request, study->reply);
    return study->reply->status == STATUS_OK;
}

/* The summary's case; or else the judge's limit, or the largest size that it finished. */
static const struct case_finding *case_of(const struct workload_finding *workload, size_t strategy)
{
    const struct pair_finding *const pair = &workload->operation->advice.pair;
    if (pair->workload == workload && pair->where->cells[strategy].fair)
        return pair->where;
    return case_for_pair(workload, strategy, strategy);
}

/* About BRANCH_SIZE, if the workload can make that and the strategy is quick there. Otherwise it is
 * the planned size that comes nearest. */
static uint64_t branch_size(const struct study *study, size_t strategy)
{
    const struct workload *const workload = study->spec.workload;
    uint64_t nearest = 0;
    bool goes_beyond = false, is_held_back = false;
    FOR_EACH (const struct case_finding, at, study->workload->cases,
              study->workload->record->case_count) {
        const struct cell_finding *const cell = &at->cells[strategy];
        const double size = (double)at->record->size;
        if (!at->record->planned || !cell->fair)
            continue;
        goes_beyond |= size >= BRANCH_SIZE;
        const bool is_quick = cell->time.value < 1e9 * LONGEST_LEARNT;
        is_held_back |= !is_quick && size <= BRANCH_SIZE;
        if (!nearest || (is_quick && size * (double)nearest < BRANCH_SIZE * BRANCH_SIZE))
            nearest = at->record->size;
    }
    const bool is_free = !is_lone(workload) && !workload->axis->has_fixed_sizes;
    return is_free && goes_beyond && !is_held_back ? (uint64_t)BRANCH_SIZE - workload->axis->odd
                                                   : nearest;
}

/* A call at a smaller size. */
struct base {
    uint64_t size;
    double nanoseconds, work, items;
};

/* Sets the cell's time against it, and keeps the largest factor. Where most of the work is not
 * counted, the items stand in for it, unless the time plainly grows faster than they do. */
static void offer_base(struct diagnosis *found, const struct cell_finding *cell, struct base base)
{
    /* The work was counted on the first round's inputs, which may have been easy ones. */
    const double first = cell->cell->nanoseconds[0] > 0 ? cell->cell->nanoseconds[0] : NAN;
    const bool is_counted = cell_is_counted(cell->cell);
    const double work = (double)cell->cell->work / base.work, items = cell->items / base.items;
    const double factor =
        fmin(cell->time.value, first) / base.nanoseconds / (is_counted ? work : fmax(work, items));
    if (base.size < found->size && isfinite(factor) && factor > found->memory_factor &&
        (is_counted || factor < fmax(2, sqrt(items)))) {
        found->memory_factor = factor;
        found->memory_size = base.size;
    }
}

static void offer_planned_sizes(struct diagnosis *found, const struct cell_finding *cell,
                                const struct workload_finding *workload, size_t strategy,
                                uint64_t least_work)
{
    FOR_EACH (const struct case_finding, at, workload->cases, workload->record->case_count) {
        const struct cell_finding *const smaller = &at->cells[strategy];
        if (at->record->planned && at->record->size >= SMALLEST_BASE && smaller->fair &&
            (smaller->time.value >= SHORTEST_BASE_NS || cell->time.value < SHORTEST_BASE_NS) &&
            smaller->cell->work >= least_work)
            offer_base(found, cell,
                       (struct base){at->record->size, smaller->time.value,
                                     (double)smaller->cell->work, smaller->items});
    }
}

static void study_small_size(struct study *study, size_t strategy, const struct cell_finding *cell,
                             struct diagnosis *found)
{
    const struct workload_finding *const workload = study->workload;
    const uint64_t size = branch_size(study, strategy);
    struct request request = {.task = TASK_LEARN, .call_seconds = cell->time.value / 1e9};
    if (!ask(study, strategy, size, request) || !isfinite(study->reply->learnt.factor))
        return;
    const struct learnt learnt = study->reply->learnt;
    found->branch_size = size;
    found->branch_factor = learnt.factor;
    found->is_from_memory = true; /* until it is ruled out */
    /* A size whose branches have been learnt is cheaper for that reason too. */
    offer_planned_sizes(found, cell, workload, strategy, learnt.serves_all ? UNLEARNABLE_WORK : 0);
    if (found->memory_size > 0 && (learnt.serves_all || found->memory_size <= 16 * size))
        return;
    found->is_from_memory = !learnt.serves_all;
    request.task = TASK_COUNT;
    request.calls = learnt.inputs;
    const bool has_work = cell->cell->work > 0 && ask(study, strategy, size, request);
    const double share = pow((double)size / (double)found->size, workload->record->unit_power);
    offer_base(found, cell,
               (struct base){size, 1e9 * learnt.seconds,
                             has_work ? (double)study->reply->counted.work : NAN,
                             share * cell->items});
}

/* Whether most of the first trace lies beside a place of the second. */
static bool is_same_code(const struct traced_cell *one, const struct trace *other, uint32_t count)
{
    uint32_t all = 0, shared = 0;
    for (uint32_t i = 0; i < one->count; i++) {
        bool is_near = false;
        FOR_EACH (const struct stack, at, other->stacks, count)
            is_near |= *at->addresses - *one->trace->stacks[i].addresses + NEAR_BYTES <=
                       UINT64_C(2) * NEAR_BYTES;
        all += one->trace->ticks[i];
        shared += is_near * one->trace->ticks[i];
    }
    return 2 * shared > all;
}

/* The same work may also take longer because other code runs, or branches have become random. */
static bool is_from_memory(struct study *study, size_t strategy, const struct cell_finding *cell,
                           const struct traced_cell *traced)
{
    const struct diagnosis *const found = traced->found;
    const uint64_t bytes =
        study->inputs->opened.bytes + cell->cell->peak_bytes + cell->cell->prepared_bytes;
    if (!found->is_from_memory || found->memory_factor < LEAST_MEMORY_FACTOR ||
        !cell_is_counted(cell->cell) || bytes <= FIRST_CACHE_BYTES)
        return false;
    const double lost =
        cell->time.value * (1 - 1 / found->memory_factor) / (double)cell->cell->work;
    return lost > MOST_LOST_TO_BRANCHES &&
           ask(study, strategy, found->memory_size, (struct request){.task = TASK_TRACE}) &&
           is_same_code(traced, &study->reply->trace,
                        (uint32_t)fmin(study->reply->traced.count, MAX_STACKS));
}

static void study_own_size(struct study *study, size_t strategy, const struct cell_finding *cell,
                           struct diagnosis *found)
{
    struct pool *const pool = study->spec.plan->pool;
    const struct request request = {.task = TASK_TRACE, .call_seconds = cell->time.value / 1e9};
    if (found->memory_size == 0 && found->branch_size >= found->size) {
        found->memory_size = found->size; /* it has no smaller size */
        found->memory_factor = 1;
    }
    if (!ask(study, strategy, found->size, request)) {
        found->is_from_memory = false;
        return;
    }
    found->cores = isfinite(study->reply->traced.cores) ? study->reply->traced.cores : 0;
    struct trace *const trace = KEEP(pool, study->reply->trace);
    const struct traced_cell traced = {&study->spec.planned->strategies.at[strategy], trace,
                                       (uint32_t)fmin(study->reply->traced.count, MAX_STACKS),
                                       found};
    APPEND(pool, study->traces->at, study->traces->count, traced);
    found->is_from_memory = is_from_memory(study, strategy, cell, &traced);
}

static void study_workload(struct study *study)
{
    const struct workload_finding *const workload = study->workload;
    void (*const steps[])(struct study *, size_t, const struct cell_finding *,
                          struct diagnosis *) = {study_small_size, study_own_size};
    for (size_t step = 0; step < COUNT_OF(steps); step++) {
        for (size_t i = 0; i < study->spec.planned->chosen; i++) {
            const struct case_finding *const where = case_of(workload, i);
            struct diagnosis *const found = &workload->record->diagnoses[i];
            if (!where)
                continue;
            if (step == 0)
                *found = (struct diagnosis){.size = where->record->size};
            steps[step](study, i, &where->cells[i], found);
        }
    }
}

bool diagnose(const struct plan *plan, const struct runner *runner, struct results *results,
              struct error *error)
{
    static struct reply inputs, reply;
    const struct findings *const findings =
        findings_of(plan->pool, results, &(struct question){.min_effect = DEFAULT_MIN_EFFECT});
    struct traces traces = {0};
    for (size_t o = 0; o < plan->problem_count; o++) {
        const struct problem_plan *const planned = &plan->problems[o];
        for (size_t w = 0; w < planned->workload_count; w++) {
            const struct case_spec spec = {plan, planned, planned->workloads[w].workload,
                                           .seed = plan->options->seed};
            study_workload(&(struct study){runner, &findings->operations[o].workloads[w], spec,
                                           &traces, &inputs, &reply});
        }
    }
    runner->end_round(runner->state);
    find_hot_lines(plan->pool, traces);
    if (!not_interrupted(error))
        return false;
    diagnoses_write(results);
    return true;
}
