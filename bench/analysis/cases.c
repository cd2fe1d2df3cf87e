#include "analysis/findings.h"

enum verdict verdict_between(const struct case_finding *this_case, size_t base, size_t other,
                             double min_effect)
{
    if (!this_case->cells[base].fair || !this_case->cells[other].fair)
        return VERDICT_NONE;
    return verdict_of(speedup_of(this_case->cells[base].cell, this_case->cells[other].cell),
                      min_effect);
}

static bool may_win(const struct strategy_record *strategy)
{
    return !strategy->yardstick && !strategy->automatic;
}

/* A noisy rival loses to nobody, so it leaves the case without a winner. */
static void find_front(struct case_finding *this_case, const struct operation_record *record,
                       double min_effect)
{
    size_t in_front = 0;
    for (size_t i = 0; i < record->strategy_count; i++) {
        struct cell_finding *const cell = &this_case->cells[i];
        if (cell->ranked)
            cell->in_front =
                verdict_between(this_case, this_case->leader, i, min_effect) != VERDICT_SLOWER;
        else if (cell->compared && cell_is_noisy(cell->cell))
            this_case->has_noisy_rival |= may_win(&record->strategies[i]);
        in_front += cell->in_front;
    }
    this_case->winner = in_front == 1 && !this_case->has_noisy_rival ? this_case->leader : NO_INDEX;
    if (this_case->winner != NO_INDEX)
        this_case->cells[this_case->winner].wins = this_case->ranked_count > 1;
}

/* The machine's pace drifts, so medians can be set side by side only if they come from the same
 * rounds. Where cells stop early, those are the rounds that all of them had. */
uint32_t shared_rounds(const struct case_record *this_case, size_t count)
{
    uint32_t fewest = MAX_ROUNDS;
    FOR_EACH (const struct cell, cell, this_case->cells, count) {
        if (cell->status == STATUS_OK && cell->stops_early && cell->taken < fewest)
            fewest = cell->taken;
    }
    return fewest;
}

/* Two cells that stop early may have had many more rounds together than their medians show. */
static bool is_ahead(const struct cell_finding *cell, const struct cell_finding *other)
{
    if (cell->cell->stops_early)
        return speedup_of(other->cell, cell->cell).value > 1;
    return cell->time.value < other->time.value;
}

static struct cell_finding find_cell(const struct operation_finding *operation, size_t strategy,
                                     const struct cell *cell, uint32_t shared)
{
    const struct estimate none = {.value = NAN, .low = NAN, .high = NAN};
    struct cell_finding found = {.cell = cell, .speedup = none};
    found.timed = operation->chosen[strategy] && cell->status == STATUS_OK;
    found.compared = found.timed && !operation->wrong[strategy];
    found.fair = found.compared && !cell_is_noisy(cell) && cell->cause != CAUSE_WARM_ONLY;
    found.ranked = found.fair && may_win(&operation->record->strategies[strategy]);
    found.score = found.compared && operation->record->score.name ? cell->score : NAN;
    found.time = found.timed ? time_in_first(cell, shared) : none;
    return found;
}

static bool are_far_apart(uint64_t one, uint64_t other)
{
    static const double CLOSE = 1.1;
    return one > 0 && other > 0 &&
           fmax((double)one, (double)other) > CLOSE * fmin((double)one, (double)other);
}

/* Benchmarks count their own items and bytes. So copy<64> and copy<16384> are no rivals. */
static bool does_another_job(const struct operation_record *operation,
                             const struct case_record *this_case, size_t strategy)
{
    const struct cell *first = this_case->cells, *const own = &first[strategy];
    while (first < own && first->status != STATUS_OK)
        first++;
    return operation->times_itself && operation->builds.count == 0 &&
           (are_far_apart(first->items, own->items) || are_far_apart(first->bytes, own->bytes));
}

static bool is_better_baseline(const struct case_finding *found, size_t strategy, size_t wanted)
{
    if (found->baseline == NO_INDEX)
        return true;
    const bool is_fair = found->cells[strategy].fair;
    return is_fair == found->cells[found->baseline].fair ? strategy == wanted : is_fair;
}

struct case_finding find_case(struct pool *pool, const struct operation_finding *operation,
                              const struct case_record *this_case, double min_effect)
{
    const size_t count = operation->record->strategy_count;
    struct cell_finding *const cells = pool_array(pool, count, sizeof *cells);
    const uint32_t shared = shared_rounds(this_case, count);
    struct case_finding found = {.record = this_case,
                                 .cells = cells,
                                 .baseline = NO_INDEX,
                                 .leader = NO_INDEX,
                                 .winner = NO_INDEX};
    for (size_t i = 0; i < count; i++) {
        struct cell_finding *const cell = &cells[i];
        *cell = find_cell(operation, i, &this_case->cells[i], shared);
        if (does_another_job(operation->record, this_case, i))
            cell->compared = cell->fair = cell->ranked = false;
        found.ranked_count += cell->ranked;
        if (cell->compared && is_better_baseline(&found, i, operation->baseline))
            found.baseline = i;
        if (cell->ranked && (found.leader == NO_INDEX || is_ahead(cell, &cells[found.leader])))
            found.leader = i;
    }
    for (size_t i = 0; i < count; i++) {
        if (!cells[i].compared)
            continue;
        if (!cell_is_noisy(cells[i].cell))
            cells[i].speedup = speedup_of(cells[found.baseline].cell, cells[i].cell);
        cells[i].verdict =
            i == found.baseline ? VERDICT_BASELINE : verdict_of(cells[i].speedup, min_effect);
    }
    find_front(&found, operation->record, min_effect);
    return found;
}
