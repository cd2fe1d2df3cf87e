#include "analysis/findings.h"

/* Higher is better, whichever way the score runs. */
static double merit_of(const struct workload_finding *workload, const struct cell_finding *cell)
{
    return workload->operation->record->score.higher_is_better ? cell->score : -cell->score;
}

/* It is better in one way and no worse in the other. An unclear time may be worse. */
static bool beats(const struct workload_finding *workload, const struct case_finding *where,
                  size_t one, size_t other, double min_effect)
{
    const double gain =
        merit_of(workload, &where->cells[one]) - merit_of(workload, &where->cells[other]);
    const enum verdict verdict = verdict_between(where, other, one, min_effect);
    return (verdict == VERDICT_FASTER && gain >= 0) || (verdict == VERDICT_SAME && gain > 0);
}

/* Returns how many strategies it has weighed. */
static size_t mark_unbeaten(const struct workload_finding *workload, struct case_finding *where,
                            double min_effect)
{
    const size_t count = workload->operation->record->strategy_count;
    size_t weighed = 0;
    for (size_t i = 0; i < count; i++) {
        struct cell_finding *const cell = &where->cells[i];
        cell->is_weighed = cell->ranked && !isnan(cell->score) && !isnan(cell->time.low);
        cell->is_unbeaten = cell->is_weighed;
        for (size_t rival = 0; rival < count; rival++)
            cell->is_unbeaten &= !beats(workload, where, rival, i, min_effect);
        weighed += cell->is_weighed;
    }
    return weighed;
}

static void list_front(struct pool *pool, struct workload_finding *workload)
{
    const struct cell_finding *const cells = workload->tradeoff->cells;
    struct indices *const front = &workload->front;
    for (size_t i = 0; i < workload->operation->record->strategy_count; i++) {
        if (!cells[i].is_unbeaten)
            continue;
        APPEND(pool, front->at, front->count, i);
        size_t place = front->count - 1;
        for (; place > 0 &&
               merit_of(workload, &cells[front->at[place - 1]]) > merit_of(workload, &cells[i]);
             place--)
            front->at[place] = front->at[place - 1];
        front->at[place] = i;
    }
}

void find_tradeoff(struct pool *pool, struct workload_finding *workload, double min_effect)
{
    size_t most = 1;
    FOR_EACH (struct case_finding, at, workload->cases, workload->record->case_count) {
        const size_t weighed = mark_unbeaten(workload, at, min_effect);
        if (at->record->planned && weighed >= most) {
            most = weighed;
            workload->tradeoff = at;
        }
    }
    if (workload->tradeoff)
        list_front(pool, workload);
}
