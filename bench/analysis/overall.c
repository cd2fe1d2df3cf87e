#include "analysis/overall.h"

#include <math.h>

struct shared_cases {
    const struct case_finding **at;
    size_t count;
    uint32_t rounds;
};

static struct shared_cases find_shared(struct pool *pool, const struct operation_finding *operation,
                                       const size_t *strategies, size_t count, uint64_t least_size)
{
    struct shared_cases shared = {.rounds = MAX_ROUNDS};
    for (size_t w = 0; w < operation->record->workload_count; w++) {
        for (size_t c = 0; c < operation->workloads[w].record->case_count; c++) {
            const struct case_finding *const this_case = &operation->workloads[w].cases[c];
            uint32_t rounds = this_case->record->size >= least_size ? shared.rounds : 0;
            for (size_t i = 0; i < count; i++) {
                const struct cell_finding *const cell = &this_case->cells[strategies[i]];
                uint32_t whole = 0;
                while (cell->compared && whole < rounds && whole < cell->cell->rounds &&
                       cell->cell->nanoseconds[whole] > 0)
                    whole++;
                rounds = whole;
            }
            if (rounds == 0)
                continue;
            APPEND(pool, shared.at, shared.count, this_case);
            shared.rounds = rounds;
        }
    }
    return shared;
}

const struct cell *overall_cells(struct pool *pool, const struct operation_finding *operation,
                                 const size_t *strategies, size_t count)
{
    struct shared_cases shared = find_shared(pool, operation, strategies, count, SMALL_SIZE);
    if (shared.count == 0)
        shared = find_shared(pool, operation, strategies, count, 0);
    struct cell *const cells = pool_array(pool, count, sizeof *cells);
    for (size_t i = 0; i < count && shared.count > 0; i++) {
        cells[i] = (struct cell){.rounds = shared.rounds,
                                 .taken = shared.rounds,
                                 .nanoseconds = pool_array(pool, shared.rounds, sizeof(double))};
        for (uint32_t round = 0; round < shared.rounds; round++) {
            double sum = 0;
            for (size_t c = 0; c < shared.count; c++)
                sum += log(shared.at[c]->cells[strategies[i]].cell->nanoseconds[round]);
            cells[i].nanoseconds[round] = exp(sum / (double)shared.count);
        }
    }
    return cells;
}
