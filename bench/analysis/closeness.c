/* How close a strategy that chooses among the others comes to the best of them. */
#include <math.h>

#include "analysis/findings.h"

static struct closeness closeness_from(const struct operation_finding *operation, size_t strategy,
                                       uint64_t least_size)
{
    struct closeness found = {.strategy = strategy};
    double logarithms = 0;
    for (size_t w = 0; w < operation->record->workload_count; w++) {
        const struct workload_finding *const workload = &operation->workloads[w];
        for (size_t c = 0; c < workload->record->case_count; c++) {
            const struct case_finding *const this_case = &workload->cases[c];
            if (this_case->leader == NO_INDEX || !this_case->cells[strategy].compared)
                continue;
            if (this_case->record->size < least_size) {
                found.skips_small_sizes = true;
                continue;
            }
            const struct estimate ratio = speedup_of(this_case->cells[strategy].cell,
                                                     this_case->cells[this_case->leader].cell);
            if (ratio.count == 0)
                continue;
            if (found.cases == 0 || ratio.value > found.worst.ratio.value)
                found.worst = (struct change_at){workload->record, this_case->record->size, ratio};
            logarithms += log(ratio.value);
            found.cases++;
        }
    }
    found.mean = found.cases ? exp(logarithms / (double)found.cases) : NAN;
    return found;
}

struct closeness find_closeness(const struct operation_finding *operation)
{
    for (size_t i = 0; i < operation->record->strategy_count; i++) {
        if (!operation->record->strategies[i].automatic)
            continue;
        const struct closeness large = closeness_from(operation, i, SMALL_SIZE);
        return large.cases > 0 ? large : closeness_from(operation, i, 0);
    }
    return (struct closeness){.strategy = NO_INDEX};
}
