#include "analysis/findings.h"

static enum limit_verdict on_time(double limit, struct usage usage)
{
    if (limit == 0)
        return LIMIT_NONE;
    if (usage.was_stopped || (usage.seconds > limit && !usage.is_noisy))
        return LIMIT_PASSED;
    return usage.seconds > 0 && usage.seconds <= limit ? LIMIT_KEPT : LIMIT_UNKNOWN;
}

static enum limit_verdict on_memory(double mebibytes, struct usage usage)
{
    if (mebibytes == 0)
        return LIMIT_NONE;
    if ((double)usage.bytes > mebibytes * (1 << 20))
        return LIMIT_PASSED;
    return usage.bytes > 0 ? LIMIT_KEPT : LIMIT_UNKNOWN;
}

void limits_add(struct limit_finding *finding, struct limits limits, struct usage usage)
{
    const enum limit_verdict time = on_time(limits.seconds, usage);
    const enum limit_verdict memory = on_memory(limits.mebibytes, usage);
    if (time > finding->time ||
        (time == finding->time && usage.seconds > finding->slowest.seconds)) {
        finding->time = time;
        finding->slowest = usage;
    }
    if (memory > finding->memory ||
        (memory == finding->memory && usage.bytes > finding->largest.bytes)) {
        finding->memory = memory;
        finding->largest = usage;
    }
}

bool are_limits_kept(const struct limit_finding *finding)
{
    return finding->time <= LIMIT_KEPT && finding->memory <= LIMIT_KEPT;
}

/* In nanoseconds, on its slowest input. */
static double longest_time(const struct cell_finding *cell)
{
    if (!cell->cell->inputs_differ)
        return cell->time.value;
    double longest = 0;
    FOR_EACH (const double, at, cell->cell->nanoseconds, cell->cell->rounds)
        longest = fmax(longest, *at);
    return longest;
}

struct limit_finding find_limits(struct pool *pool, const struct operation_finding *operation,
                                 size_t strategy, struct limits limits)
{
    struct limit_finding finding = {0};
    FOR_EACH (const struct workload_finding, workload, operation->workloads,
              operation->record->workload_count) {
        const struct workload_record *const record = workload->record;
        for (size_t c = 0; c < record->case_count; c++) {
            const struct cell_finding *const cell = &workload->cases[c].cells[strategy];
            const double limit_ns = 1e9 * limits.seconds;
            /* Such a run skips a call only once it, or a smaller one, has passed the limit. */
            const struct usage usage = {
                .place = record->is_test
                             ? record->name
                             : pool_format(pool, "%s at %s", record->name,
                                           show_size(pool, record, record->cases[c].size)),
                .seconds = cell->timed ? longest_time(cell) / 1e9 : 0,
                .bytes = cell->timed ? cell->cell->peak_bytes : 0,
                .was_stopped =
                    cell->cell->cause == CAUSE_TOO_SLOW || cell->cell->cause == CAUSE_HUNG,
                .is_noisy = cell_is_noisy(cell->cell),
                .is_close = !cell->cell->inputs_differ && cell->time.low <= limit_ns &&
                            cell->time.high > limit_ns};
            if (c + 1 == record->case_count || on_time(limits.seconds, usage) == LIMIT_PASSED ||
                on_memory(limits.mebibytes, usage) == LIMIT_PASSED)
                limits_add(&finding, limits, usage);
        }
    }
    return finding;
}
