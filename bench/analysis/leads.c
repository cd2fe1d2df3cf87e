/* Two strategies are always compared with each other, never through the baseline. */
#include "analysis/findings.h"

/* The lead passed to `after` at case `end`. Without a size at which `before` was clearly the
 * faster, the two were only ever tied, and there is no crossover. */
static void add_crossover(struct pool *pool, struct workload_finding *workload, size_t before,
                          size_t after, size_t end, double min_effect)
{
    uint64_t size_high = workload->cases[end].record->size;
    for (size_t i = end; i-- > 0;) {
        const struct case_finding *const this_case = &workload->cases[i];
        const enum verdict verdict = verdict_between(this_case, before, after, min_effect);
        if (verdict == VERDICT_FASTER)
            size_high = this_case->record->size;
        if (verdict == VERDICT_SLOWER) {
            const struct crossover crossover = {.before = before,
                                                .after = after,
                                                .size_low = this_case->record->size,
                                                .size_high = size_high};
            APPEND(pool, workload->crossovers, workload->crossover_count, crossover);
            return;
        }
    }
}

static void find_crossovers(struct pool *pool, struct workload_finding *workload, double min_effect)
{
    size_t holder = NO_INDEX; /* of the lead */
    for (size_t i = 0; i < workload->record->case_count; i++) {
        const struct case_finding *const this_case = &workload->cases[i];
        if (this_case->leader == NO_INDEX)
            continue;
        if (holder != NO_INDEX) {
            const struct cell_finding *const cell = &this_case->cells[holder];
            if (cell->in_front || cell->cell->status == STATUS_UNPLANNED)
                continue;
            /* A holder that did not run here lost no race. */
            if (cell->ranked)
                add_crossover(pool, workload, holder, this_case->leader, i, min_effect);
        }
        holder = this_case->leader;
    }
}

static struct lead start_lead(struct pool *pool, const struct workload_finding *workload,
                              const struct case_finding *this_case)
{
    struct lead lead = {.last = this_case->record->size};
    for (size_t i = 0; i < workload->operation->record->strategy_count; i++) {
        if (this_case->cells[i].in_front && !this_case->has_noisy_rival)
            APPEND(pool, lead.holders.at, lead.holders.count, i);
    }
    return lead;
}

/* A size that was added round a crossover timed only some strategies. */
static bool were_tried(struct indices holders, const struct case_finding *this_case)
{
    bool all = true;
    for (size_t i = 0; i < holders.count; i++)
        all &= this_case->cells[holders.at[i]].cell->status != STATUS_UNPLANNED;
    return all;
}

static bool are_in_front(struct indices holders, const struct case_finding *this_case)
{
    bool all = holders.count > 0 && !this_case->has_noisy_rival;
    for (size_t i = 0; i < holders.count; i++)
        all &= this_case->cells[holders.at[i]].in_front;
    return all;
}

/* Those in front at the largest size lead down to where one of them is beaten, and so on. Added
 * sizes are timed late and briefly, so a lead is listed only once it takes in a planned one. */
static void list_leads(struct pool *pool, struct workload_finding *workload)
{
    struct lead lead = {0};
    bool is_listed = false;
    for (size_t i = workload->record->case_count; i-- > 0;) {
        const struct case_finding *const this_case = &workload->cases[i];
        if (!this_case->record->planned && !were_tried(lead.holders, this_case))
            continue;
        if (!are_in_front(lead.holders, this_case)) {
            lead = start_lead(pool, workload, this_case);
            is_listed = false;
        }
        if (this_case->record->planned || this_case->winner != NO_INDEX)
            lead.first = this_case->record->size;
        lead.has_rival |= this_case->ranked_count > 1;
        lead.has_ties |= this_case->record->planned && this_case->winner == NO_INDEX;
        if (is_listed) {
            workload->leads[workload->lead_count - 1] = lead;
        } else if (this_case->record->planned && lead.holders.count > 0) {
            APPEND(pool, workload->leads, workload->lead_count, lead);
            is_listed = true;
        }
    }
}

void find_leads(struct pool *pool, struct workload_finding *workload, double min_effect)
{
    find_crossovers(pool, workload, min_effect);
    list_leads(pool, workload);
}
