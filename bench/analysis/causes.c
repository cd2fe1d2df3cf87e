#include "analysis/findings.h"

static const double LEAST_BRANCH_FACTOR = 1.5, LEAST_CORES = 1.4;
static const double LARGE_SHARE = 0.3;      /* of the difference between the two times */
static const double CLEAR_SLOPE_GAP = 0.75; /* more than caches add to that of a time */

/* Two workloads are not timed side by side, so the machine's pace may differ between them. */
static const double GREAT_CONTRAST = 2.5;

static const struct cell_finding *cell_of(struct spot side)
{
    return &side.where->cells[side.strategy];
}

const struct diagnosis *diagnosis_of(struct spot side)
{
    return &side.workload->record->diagnoses[side.strategy];
}

/* Whether the slow side loses so much more to a cause that it is a large part of the difference.
 * Each loses that share of its time. */
static bool explains(struct spot slow, double slow_share, struct spot fast, double fast_share)
{
    const double longer = cell_of(slow)->time.value, shorter = cell_of(fast)->time.value;
    return longer * slow_share - shorter * fast_share >= LARGE_SHARE * (longer - shorter);
}

static double share_lost(double factor)
{
    return 1 - 1 / fmax(factor, 1);
}

struct causes find_causes(struct spot slow, struct spot fast)
{
    const struct diagnosis *const own = diagnosis_of(slow), *const other = diagnosis_of(fast);
    const struct strategy_record *const strategies = slow.workload->operation->record->strategies;
    const struct growth_finding *const growth = &slow.workload->growth[slow.strategy];
    const struct growth_finding *const rival = &fast.workload->growth[fast.strategy];
    const struct cell *const cell = cell_of(slow)->cell;
    const bool are_counted = cell_is_counted(cell) && cell_is_counted(cell_of(fast)->cell);
    const double work = are_counted ? (double)cell->work / (double)cell_of(fast)->cell->work : 0;
    const bool has_size = own->size == slow.where->record->size;
    struct causes causes = {0};
    if (same(strategies[slow.strategy].time.variable, strategies[fast.strategy].time.variable))
        causes.grows_faster = growth->clear && rival->clear
                                  ? growth->counted > rival->counted && work > 1
                                  : slope_of(growth) > slope_of(rival) + CLEAR_SLOPE_GAP;
    /* The counts of two strategies do not compare, as they are made before code is vectorised. */
    if (slow.strategy == fast.strategy && explains(slow, share_lost(work), fast, 0))
        causes.work_ratio = work;
    causes.mispredicts =
        own->branch_factor >= LEAST_BRANCH_FACTOR &&
        explains(slow, share_lost(own->branch_factor), fast, share_lost(other->branch_factor));
    causes.waits_for_memory =
        has_size && own->is_from_memory &&
        explains(slow, share_lost(own->memory_factor), fast, share_lost(other->memory_factor));
    causes.is_in_library = has_size && own->library &&
                           !(other->library && same(own->library, other->library)) &&
                           explains(slow, own->library_percent / 100, fast, 0);
    causes.has_fewer_threads = other->size == fast.where->record->size && own->cores > 0 &&
                               other->cores >= LEAST_CORES * fmax(own->cores, 1);
    return causes;
}

/* At the largest size where the strategy has a time on both, up to the judge's limit. */
static struct contrast contrast_of(const struct workload_finding *slow,
                                   const struct workload_finding *fast, size_t strategy)
{
    struct contrast contrast = {0};
    if (!same(slow->record->axis, fast->record->axis) || slow->record->worst.strategy ||
        fast->record->worst.strategy || slow->record->is_test)
        return contrast;
    const uint64_t limit = slow->record->judge_limit ? slow->record->judge_limit : UINT64_MAX;
    FOR_EACH (const struct case_finding, one, slow->cases, slow->record->case_count) {
        FOR_EACH (const struct case_finding, other, fast->cases, fast->record->case_count) {
            if (one->record->size != other->record->size || !one->record->planned ||
                !one->cells[strategy].fair || !other->cells[strategy].fair ||
                (contrast.ratio > 0 && one->record->size > limit))
                continue;
            const struct estimate longer = one->cells[strategy].time,
                                  shorter = other->cells[strategy].time;
            contrast =
                (struct contrast){{slow, one, strategy},
                                  {fast, other, strategy},
                                  longer.low > shorter.high ? longer.value / shorter.value : 1};
        }
    }
    return contrast;
}

static int greatest_first(const void *one, const void *other)
{
    return order_of(((const struct contrast *)other)->ratio, ((const struct contrast *)one)->ratio);
}

struct contrasts find_contrasts(struct pool *pool, const struct operation_finding *operation)
{
    const struct operation_record *const record = operation->record;
    struct contrasts contrasts = {0};
    for (size_t i = 0; i < record->strategy_count; i++) {
        struct contrast most = {0};
        FOR_EACH (const struct workload_finding, slow, operation->workloads,
                  record->workload_count) {
            FOR_EACH (const struct workload_finding, fast, operation->workloads,
                      record->workload_count) {
                const struct contrast contrast = contrast_of(slow, fast, i);
                most = contrast.ratio > most.ratio ? contrast : most;
            }
        }
        if (most.ratio >= GREAT_CONTRAST && !record->strategies[i].yardstick)
            APPEND(pool, contrasts.at, contrasts.count, most);
    }
    if (contrasts.at)
        qsort(contrasts.at, contrasts.count, sizeof *contrasts.at, greatest_first);
    return contrasts;
}
