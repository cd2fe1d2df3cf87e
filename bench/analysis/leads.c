/* Who leads at which sizes, and where the lead changes hands. Two strategies are always compared
 * with each other, never through the baseline. */
#include "analysis/findings.h"

/* The lead passed to `after` at group `end`. Without a size at which `before` was clearly the
 * faster, the two were only ever tied, and there is no crossover. */
static void bracket(struct pool *pool, struct series_finding *series, size_t before, size_t after,
                    size_t end, double min_effect)
{
    uint64_t size_high = series->groups[end].group->size;
    for (size_t i = end; i-- > 0;) {
        const struct group_finding *const group = &series->groups[i];
        const enum verdict verdict = verdict_between(group, before, after, min_effect);
        if (verdict == VERDICT_FASTER)
            size_high = group->group->size;
        if (verdict == VERDICT_SLOWER) {
            const struct crossover crossover = {before, after, group->group->size, size_high};
            APPEND(pool, series->crossovers, series->crossover_count, crossover);
            return;
        }
    }
}

static void find_crossovers(struct pool *pool, struct series_finding *series, double min_effect)
{
    size_t holder = NOBODY;
    for (size_t i = 0; i < series->series->group_count; i++) {
        const struct group_finding *const group = &series->groups[i];
        if (group->leader == NOBODY || (holder != NOBODY && group->cells[holder].in_front))
            continue;
        /* A holder that did not run here lost no race. */
        if (holder != NOBODY && group->cells[holder].ranked)
            bracket(pool, series, holder, group->leader, i, min_effect);
        if (holder == NOBODY || group->cells[holder].cell->status != STATUS_UNPLANNED)
            holder = group->leader;
    }
}

static void find_reigns(struct pool *pool, struct series_finding *series)
{
    struct reign *current = NULL;
    bool tied = false;
    for (size_t i = 0; i < series->series->group_count; i++) {
        const struct group_finding *const group = &series->groups[i];
        const struct cell_finding *const holder = current ? &group->cells[current->strategy] : NULL;
        if (group->ranked_count < 2 || (holder && holder->cell->status == STATUS_UNPLANNED))
            continue;
        if (holder && !holder->in_front)
            current = NULL;
        tied = current && (tied || group->winner == NOBODY);
        if (group->winner == NOBODY)
            continue;
        if (!current) {
            const struct reign reign = {.strategy = group->winner, .first = group->group->size};
            APPEND(pool, series->reigns, series->reign_count, reign);
            current = &series->reigns[series->reign_count - 1];
        }
        current->last = group->group->size;
        current->has_ties = tied;
    }
}

void find_leads(struct pool *pool, struct series_finding *series, double min_effect)
{
    find_crossovers(pool, series, min_effect);
    find_reigns(pool, series);
}
