#include "analysis/limits.h"

static bool is_slower(struct limit_finding one, struct limit_finding other)
{
    if (!other.cell || !other.cell->timed)
        return !other.cell || one.cell->timed;
    return one.cell->timed && one.cell->time.value > other.cell->time.value;
}

struct limit_finding find_limit(const struct operation_finding *operation, size_t strategy,
                                double seconds)
{
    struct limit_finding worst[] = {
        [LIMIT_UNKNOWN] = {0}, [LIMIT_KEPT] = {0}, [LIMIT_PASSED] = {0}};
    for (size_t w = 0; w < operation->record->workload_count; w++) {
        const struct workload_finding *const workload = &operation->workloads[w];
        for (size_t c = 0; c < workload->record->case_count; c++) {
            const struct cell_finding *const cell = &workload->cases[c].cells[strategy];
            struct limit_finding here = {LIMIT_UNKNOWN, workload->record,
                                         workload->cases[c].record->size, cell};
            /* Such a run skips a call only once it, or a smaller one, has passed the limit. */
            const bool was_stopped =
                cell->cell->cause == CAUSE_TOO_SLOW || cell->cell->cause == CAUSE_HUNG;
            if (cell->timed && cell->time.value <= 1e9 * seconds)
                here.verdict = LIMIT_KEPT;
            else if (was_stopped || (cell->timed && !cell_is_noisy(cell->cell)))
                here.verdict = LIMIT_PASSED;
            const bool is_largest = c + 1 == workload->record->case_count;
            if ((is_largest || here.verdict == LIMIT_PASSED) &&
                is_slower(here, worst[here.verdict]))
                worst[here.verdict] = here;
        }
    }
    if (worst[LIMIT_PASSED].cell)
        return worst[LIMIT_PASSED];
    return worst[LIMIT_UNKNOWN].cell ? worst[LIMIT_UNKNOWN] : worst[LIMIT_KEPT];
}
