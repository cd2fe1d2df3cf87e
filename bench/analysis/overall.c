#include "analysis/findings.h"

struct shared_cases {
    const struct case_finding **at;
    size_t count;
    uint32_t rounds;
    struct change_at largest;
    bool lacks_some; /* that a rival finished */
};

static uint32_t whole_rounds(const struct cell_finding *cell)
{
    uint32_t whole = 0;
    while (cell->compared && whole < cell->cell->rounds && cell->cell->nanoseconds[whole] > 0)
        whole++;
    return whole;
}

static struct shared_cases find_shared(struct pool *pool, const struct operation_finding *operation,
                                       struct indices rivals, uint64_t least_size)
{
    struct shared_cases shared = {.rounds = MAX_ROUNDS};
    FOR_EACH (const struct workload_finding, workload, operation->workloads,
              operation->record->workload_count) {
        FOR_EACH (const struct case_finding, at, workload->cases, workload->record->case_count) {
            uint32_t fewest = shared.rounds;
            bool has_any = false;
            for (size_t i = 0; i < rivals.count; i++) {
                const uint32_t whole = whole_rounds(&at->cells[rivals.at[i]]);
                fewest = whole < fewest ? whole : fewest;
                has_any |= whole > 0;
            }
            if (at->record->size < least_size || !has_any)
                continue;
            shared.lacks_some |= fewest == 0;
            if (fewest == 0)
                continue;
            APPEND(pool, shared.at, shared.count, at);
            shared.rounds = fewest;
            if (at->record->size > shared.largest.size)
                shared.largest =
                    (struct change_at){.workload = workload->record, .size = at->record->size};
        }
    }
    return shared;
}

static struct cell mean_cell(struct pool *pool, struct shared_cases shared, size_t strategy)
{
    struct cell mean = {.rounds = shared.rounds,
                        .taken = shared.rounds,
                        .nanoseconds = pool_array(pool, shared.rounds, sizeof(double))};
    const double share = 1 / (double)shared.count;
    double work = 1;
    for (uint32_t round = 0; round < shared.rounds; round++)
        mean.nanoseconds[round] = 1;
    for (size_t c = 0; c < shared.count; c++) {
        const struct cell *const cell = shared.at[c]->cells[strategy].cell;
        for (uint32_t round = 0; round < shared.rounds; round++)
            mean.nanoseconds[round] *= pow(cell->nanoseconds[round], share);
        work *= cell_is_counted(cell) ? pow((double)cell->work, share) : 0;
    }
    mean.work = (uint64_t)round(work);
    return mean;
}

struct overall overall_of(struct pool *pool, const struct operation_finding *operation,
                          struct indices rivals)
{
    struct indices timed = {0};
    FOR_EACH (size_t, rival, rivals.at, rivals.count) {
        if (find_shared(pool, operation, (struct indices){rival, 1}, 0).count > 0)
            APPEND(pool, timed.at, timed.count, *rival);
    }
    struct shared_cases shared = find_shared(pool, operation, timed, SMALL_SIZE);
    if (shared.count == 0)
        shared = find_shared(pool, operation, timed, 0);
    struct overall overall = {
        .cells = pool_array(pool, operation->record->strategy_count, sizeof *overall.cells)};
    if (shared.lacks_some)
        overall.cut_at = shared.largest;
    for (size_t i = 0; shared.count > 0 && i < timed.count; i++)
        overall.cells[timed.at[i]] = mean_cell(pool, shared, timed.at[i]);
    return overall;
}
