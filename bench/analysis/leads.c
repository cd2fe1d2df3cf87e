/* Two strategies are always compared with each other, never through the baseline. */
#include "analysis/leads.h"

#include "analysis/cases.h"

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

static void list_leads(struct pool *pool, struct workload_finding *workload)
{
    struct lead *current = NULL;
    for (size_t i = 0; i < workload->record->case_count; i++) {
        const struct case_finding *const this_case = &workload->cases[i];
        const struct cell_finding *const holder =
            current ? &this_case->cells[current->strategy] : NULL;
        if (this_case->ranked_count < 2 || (holder && holder->cell->status == STATUS_UNPLANNED))
            continue;
        if (holder && !holder->in_front)
            current = NULL;
        if (this_case->winner == NO_INDEX)
            continue;
        if (!current) {
            const struct lead lead = {.strategy = this_case->winner,
                                      .first = this_case->record->size};
            APPEND(pool, workload->leads, workload->lead_count, lead);
            current = &workload->leads[workload->lead_count - 1];
        }
        current->last = this_case->record->size;
    }
}

static void describe_lead(const struct workload_finding *workload, struct lead *lead)
{
    /* Added sizes are timed late and briefly, so a lead among them alone may be a passing one. */
    bool has_planned_size = false;
    lead->reaches_bottom = true;
    for (size_t c = 0; c < workload->record->case_count; c++) {
        const struct case_record *const record = &workload->record->cases[c];
        if (!record->planned || record->size > lead->last)
            continue;
        if (record->size < lead->first) {
            lead->reaches_bottom &= record->size < SMALL_SIZE;
        } else {
            has_planned_size = true;
            lead->has_ties |= workload->cases[c].winner == NO_INDEX;
        }
    }
    lead->is_lasting = has_planned_size && lead->first < lead->last && lead->last >= SMALL_SIZE;
    lead->is_first = lead == workload->leads;
    lead->reaches_top =
        lead->last == workload->top->record->size && workload->last->leader == lead->strategy;
}

void find_leads(struct pool *pool, struct workload_finding *workload, double min_effect)
{
    find_crossovers(pool, workload, min_effect);
    list_leads(pool, workload);
    for (size_t i = 0; i < workload->lead_count; i++)
        describe_lead(workload, &workload->leads[i]);
}
