#include "analysis/findings.h"
#include "schedule/run.h"

static const double CHEAP_CALL_NS = 50e6, STATED_CALL_NS = 10e6;

/* Some cells of one case, and what it would cost to take them to the next look. */
struct proposal {
    struct run_case *this_case;
    const struct look *look; /* the one that they have reached */
    const bool *cells;       /* by strategy */
    double cost;
};

LIST_TYPE(proposals, struct proposal);

/* NULL unless the case has a decision to make. A resumed run makes it again if it was interrupted
 * in the round after a look, since some of the cells that were to go on may not show it yet. */
static const struct look *look_reached(const struct run *run, const struct run_case *this_case)
{
    const uint32_t taken = run_rounds_taken(run, this_case);
    for (size_t i = 0; i + 1 < LOOK_COUNT; i++) {
        const uint32_t rounds = looks[i].rounds;
        if (rounds <= this_case->last_look)
            continue;
        if (taken == rounds + 1 || (taken == rounds && next_round_of(run, this_case) == 0))
            return &looks[i];
    }
    return NULL;
}

static const bool *find_cheap_cells(struct pool *pool, const struct case_finding *found,
                                    size_t strategy_count, const struct look *look)
{
    bool *const cheap = pool_array(pool, strategy_count, sizeof *cheap);
    for (size_t i = 0; i < strategy_count && look->rounds < CHEAP_CELL_ROUNDS; i++) {
        const struct cell_finding *const cell = &found->cells[i];
        cheap[i] =
            cell->compared && cell->cell->taken >= look->rounds && cell->time.value < CHEAP_CALL_NS;
    }
    return cheap;
}

static bool is_at(struct change_at at, const struct workload_finding *workload,
                  const struct case_finding *found)
{
    return at.workload == workload->record && at.size == found->record->size;
}

/* The cells behind the figures that the summary states. NULL if the case has none. */
static const bool *find_stated_cells(struct pool *pool, const struct operation_finding *operation,
                                     const struct workload_finding *workload,
                                     const struct case_finding *found, const struct look *look)
{
    const struct advice *const advice = &operation->advice;
    if (advice->best == NO_INDEX || found->leader == NO_INDEX || look->rounds >= CHEAP_CELL_ROUNDS)
        return NULL;
    const struct change_at worst = advice->standings[advice->best].worst;
    bool *const stated = pool_array(pool, operation->record->strategy_count, sizeof *stated);
    if (advice->pair.where == found)
        stated[advice->pair.slow] = stated[advice->pair.fast] = true;
    else if (!is_at(worst, workload, found) &&
             !(advice->next != NO_INDEX &&
               is_at(advice->standings[advice->next].worst, workload, found)))
        return NULL;
    stated[advice->best] = stated[found->leader] = true;
    if (advice->next != NO_INDEX)
        stated[advice->next] = true;
    for (size_t i = 0; i < operation->record->strategy_count; i++)
        stated[i] &= found->cells[i].compared && found->cells[i].time.value < STATED_CALL_NS;
    return stated;
}

static bool would_extend(const struct run *run, const struct proposal *proposal, size_t strategy)
{
    return proposal->cells[strategy] &&
           run_record_of(run, proposal->this_case)->cells[strategy].rounds ==
               proposal->look->rounds;
}

static double cost_of(const struct run *run, const struct proposal *proposal)
{
    const struct run_case *const this_case = proposal->this_case;
    double round_cost = 0;
    for (size_t i = 0; i < this_case->spec.planned->chosen; i++) {
        if (would_extend(run, proposal, i))
            round_cost += sample_cost(run, this_case, i);
    }
    if (round_cost > 0 && next_round_of(run, this_case) == 0)
        round_cost += this_case->opening_seconds;
    return round_cost * (proposal->look[1].rounds - proposal->look->rounds);
}

static int cheapest_first(const void *left, const void *right)
{
    return order_of(((const struct proposal *)left)->cost, ((const struct proposal *)right)->cost);
}

static void accept_cheapest(struct run *run, struct proposals proposals, double seconds)
{
    for (size_t i = 0; i < proposals.count; i++)
        proposals.at[i].cost = cost_of(run, &proposals.at[i]);
    qsort(proposals.at, proposals.count, sizeof *proposals.at, cheapest_first);
    FOR_EACH (const struct proposal, at, proposals.at, proposals.count) {
        seconds -= at->cost;
        struct cell *const cells = run_record_of(run, at->this_case)->cells;
        for (size_t i = 0; seconds >= 0 && i < at->this_case->spec.planned->chosen; i++) {
            if (would_extend(run, at, i))
                results_extend(run->results, &cells[i], at->look[1].rounds);
        }
    }
}

void give_more_rounds(struct run *run)
{
    struct pool pool = {0};
    struct proposals open = {0}, cheap = {0}, stated = {0};
    const struct findings *findings = NULL;
    FOR_EACH (struct run_case, at, run->cases, run->case_count) {
        struct proposal proposal = {.this_case = at, .look = look_reached(run, at)};
        if (!proposal.look)
            continue;
        at->last_look = proposal.look->rounds;
        if (!findings)
            findings = findings_of(&pool, run->results,
                                   &(struct question){.min_effect = DEFAULT_MIN_EFFECT});
        const struct operation_finding *const operation = &findings->operations[at->problem];
        const struct case_finding *found = operation->workloads[at->workload].cases;
        while (found->record->size != at->spec.size)
            found++;
        const size_t count = at->spec.planned->chosen;
        const double margin = run->plan->options->fail_slower / 100;
        proposal.cells =
            findings->has_other_builds
                ? find_open_builds(&pool, operation, found, at->last_look, margin)
                : find_open_cells(&pool, found, count, at->last_look, DEFAULT_MIN_EFFECT);
        APPEND(&pool, open.at, open.count, proposal);
        proposal.cells =
            findings->has_other_builds
                ? find_suspect_builds(&pool, operation, found, proposal.cells, margin)
                : find_stated_cells(&pool, operation, &operation->workloads[at->workload], found,
                                    proposal.look);
        if (proposal.cells)
            APPEND(&pool, stated.at, stated.count, proposal);
        proposal.cells = find_cheap_cells(&pool, found, count, proposal.look);
        APPEND(&pool, cheap.at, cheap.count, proposal);
    }
    if (stated.count > 0 && run->plan->options->budget < 0)
        accept_cheapest(run, stated, INFINITY);
    if (findings) {
        accept_cheapest(run, open, spare_budget(run));
        /* The step after the first look narrows an interval most. Later, half of what is left is
         * kept for the comparisons that stay open. */
        const double share = cheap.at->look == &looks[0] ? 1 : 0.5;
        accept_cheapest(run, cheap, share * spare_budget(run));
    }
    pool_free(&pool);
}
