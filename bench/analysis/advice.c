#include "analysis/findings.h"

/* An automatic strategy is the advice unless another's worst case is clearly better by this much.
 */
static const double AUTOMATIC_ALLOWANCE = 1.5;

/* A smaller gain over the better idea is not worth a sentence. */
static const double NOTABLE_GAIN = 1.25;

static bool counts(const struct case_finding *this_case, uint64_t least_size)
{
    return this_case->leader != NO_INDEX && this_case->record->size >= least_size;
}

static size_t count_cases(const struct operation_finding *operation, uint64_t least_size)
{
    size_t count = 0;
    for (size_t w = 0; w < operation->record->workload_count; w++) {
        for (size_t c = 0; c < operation->workloads[w].record->case_count; c++)
            count += counts(&operation->workloads[w].cases[c], least_size);
    }
    return count;
}

/* A size that was added for a crossover did not time every strategy. So nobody has missed it, but
 * one that lost there has lost. */
static void add_case(struct standing *standing, const struct workload_finding *workload,
                     const struct case_finding *this_case, size_t strategy)
{
    const struct cell_finding *const cell = &this_case->cells[strategy];
    const bool is_planned = this_case->record->planned;
    struct estimate ratio = {0};
    if (cell->compared && !cell->fair)
        return;
    if (cell->fair)
        ratio = speedup_of(cell->cell, this_case->cells[this_case->leader].cell);
    if (ratio.count == 0) {
        standing->missed += is_planned;
        standing->is_always_in_front &= !is_planned;
        return;
    }
    standing->is_always_in_front &= cell->in_front;
    standing->has_rival |= this_case->ranked_count > cell->ranked;
    if (!standing->worst.workload || ratio.value > standing->worst.ratio.value)
        standing->worst = (struct change_at){workload->record, this_case->record->size, ratio};
    standing->cases += is_planned;
}

static struct standing standing_of(const struct operation_finding *operation, size_t strategy,
                                   uint64_t least_size)
{
    struct standing standing = {.is_always_in_front = true};
    for (size_t w = 0; w < operation->record->workload_count; w++) {
        const struct workload_finding *const workload = &operation->workloads[w];
        for (size_t c = 0; c < workload->record->case_count; c++) {
            const struct cell_finding *const cell = &workload->cases[c].cells[strategy];
            const bool has_failed =
                cell_failed(cell->cell) && cell->cell->cause != CAUSE_BEYOND_LIMITS;
            if (counts(&workload->cases[c], least_size))
                add_case(&standing, workload, &workload->cases[c], strategy);
            else if (has_failed)
                standing.missed++;
        }
    }
    return standing;
}

static bool is_candidate(const struct operation_finding *operation, size_t strategy)
{
    return operation->advice.standings[strategy].cases > 0 &&
           !operation->record->strategies[strategy].yardstick;
}

/* The advice must not name a macro's value that the tuning has found to be slower. */
static bool is_tuned_out(const struct operation_finding *operation, size_t strategy)
{
    FOR_EACH (const struct series, series, operation->series, operation->series_count) {
        FOR_EACH (const struct level, level, series->levels, series->count) {
            if (level->strategy == &operation->record->strategies[strategy])
                return level->verdict == VERDICT_SLOWER && !has_base(operation->record->builds);
        }
    }
    return false;
}

static double worst_of(const struct operation_finding *operation, size_t strategy)
{
    const struct estimate worst = operation->advice.standings[strategy].worst.ratio;
    if (!operation->record->strategies[strategy].automatic)
        return worst.value;
    return fmin(worst.value, worst.low) / AUTOMATIC_ALLOWANCE;
}

/* One that never crashed or hung; then one that finished more cases; then a tuned value; then the
 * lesser worst case. */
static bool is_safer(const struct operation_finding *operation, size_t one, size_t other)
{
    const struct standing *const standings = operation->advice.standings;
    if (operation->failed[one] != operation->failed[other])
        return operation->failed[other];
    if (standings[one].missed != standings[other].missed)
        return standings[one].missed < standings[other].missed;
    if (is_tuned_out(operation, one) != is_tuned_out(operation, other))
        return is_tuned_out(operation, other);
    return worst_of(operation, one) < worst_of(operation, other);
}

static size_t safest(const struct operation_finding *operation, size_t left_out)
{
    size_t best = NO_INDEX;
    for (size_t i = 0; i < operation->record->strategy_count; i++) {
        if (i == left_out || !is_candidate(operation, i))
            continue;
        if (best == NO_INDEX || is_safer(operation, i, best))
            best = i;
    }
    return best;
}

/* A reader who finds a faster one in the table must be told why it is not the advice. */
static void find_alternatives(struct operation_finding *operation)
{
    struct advice *const advice = &operation->advice;
    advice->equal = advice->unfinished = NO_INDEX;
    if (advice->next == NO_INDEX)
        return;
    const struct standing *const best = &advice->standings[advice->best];
    const struct standing *const next = &advice->standings[advice->next];
    const bool are_tied = best->is_always_in_front && next->is_always_in_front;
    const bool is_next_better = next->worst.ratio.value < best->worst.ratio.value;
    const bool is_next_as_safe = next->missed == best->missed && !operation->failed[advice->next] &&
                                 !is_tuned_out(operation, advice->next);
    /* One that picks for the user needs no rival beside it: the advice says how far behind it
     * falls. */
    const bool is_automatic = operation->record->strategies[advice->best].automatic;
    if (next->has_rival && is_next_as_safe && !is_automatic && (are_tied || is_next_better))
        advice->equal = advice->next;
    double least = best->worst.ratio.low;
    for (size_t i = 0; i < operation->record->strategy_count; i++) {
        const struct standing *const other = &advice->standings[i];
        const bool is_less_safe =
            other->missed > best->missed || operation->failed[i] > operation->failed[advice->best];
        if (is_candidate(operation, i) && is_less_safe && other->worst.ratio.value < least) {
            advice->unfinished = i;
            least = other->worst.ratio.value;
        }
    }
}

const struct case_finding *case_for_pair(const struct workload_finding *workload, size_t one,
                                         size_t other)
{
    const struct case_finding *found = NULL;
    for (size_t c = 0; c < workload->record->case_count; c++) {
        const struct case_finding *const this_case = &workload->cases[c];
        if (!this_case->record->planned || !this_case->cells[one].fair ||
            !this_case->cells[other].fair)
            continue;
        found = this_case;
        if (this_case->record->size == workload->record->judge_limit)
            break;
    }
    return found;
}

static struct pair_finding pair_on(const struct workload_finding *workload, size_t one,
                                   size_t other, double min_effect)
{
    const struct case_finding *const this_case = case_for_pair(workload, one, other);
    if (!this_case)
        return (struct pair_finding){0};
    const bool is_reversed = verdict_between(this_case, one, other, min_effect) == VERDICT_SLOWER;
    struct pair_finding pair = {.workload = workload,
                                .slow = is_reversed ? other : one,
                                .fast = is_reversed ? one : other,
                                .where = this_case};
    pair.speedup = speedup_of(this_case->cells[pair.slow].cell, this_case->cells[pair.fast].cell);
    pair.verdict = verdict_of(pair.speedup, min_effect);
    return pair;
}

/* The problem's own headline pair; or else the baseline against the advice or its nearest rival. */
static struct pair_finding find_pair(const struct operation_finding *operation, double min_effect)
{
    const struct operation_record *const record = operation->record;
    struct pair_finding pair = {0};
    if (record->headline_workload != NO_INDEX) {
        pair = pair_on(&operation->workloads[record->headline_workload],
                       strategy_index(record, record->headline.at[0]),
                       strategy_index(record, record->headline.at[1]), min_effect);
        pair.is_headline = pair.workload != NULL;
    }
    const struct advice *const advice = &operation->advice;
    size_t first = operation->baseline;
    for (size_t i = 0; i < record->strategy_count && !is_candidate(operation, first); i++)
        first = i;
    const size_t second = advice->best == first ? advice->next : advice->best;
    for (size_t w = 0; advice->next != NO_INDEX && w < record->workload_count; w++) {
        const struct pair_finding found =
            pair_on(&operation->workloads[w], first, second, min_effect);
        /* Of a folder of tests, the first is usually the problem's tiny sample. */
        const bool is_larger_test = pair.workload && found.workload &&
                                    found.workload->record->is_test &&
                                    found.where->record->size > pair.where->record->size;
        if (!pair.workload || (is_larger_test && pair.workload->record->is_test))
            pair = found;
    }
    return pair;
}

/* Who beats the faster of the pair at its size: on its own workload, or else by most on another. */
static struct pair_finding find_faster_still(const struct operation_finding *operation,
                                             const struct pair_finding *pair, double min_effect)
{
    struct pair_finding best = {0};
    for (size_t w = 0; pair->is_headline && w < operation->record->workload_count; w++) {
        const struct workload_finding *const workload = &operation->workloads[w];
        const struct case_finding *const this_case =
            case_for_pair(workload, pair->fast, pair->fast);
        if (!this_case || this_case->record->size != pair->where->record->size ||
            this_case->leader == NO_INDEX)
            continue;
        const struct pair_finding lead =
            pair_on(workload, pair->fast, this_case->leader, min_effect);
        if (lead.where != this_case || lead.slow != pair->fast ||
            !(lead.speedup.low > NOTABLE_GAIN))
            continue;
        if (workload == pair->workload)
            return lead;
        if (lead.speedup.value > best.speedup.value)
            best = lead;
    }
    return best;
}

void find_advice(struct pool *pool, struct operation_finding *operation, double min_effect)
{
    struct advice *const advice = &operation->advice;
    const size_t count = operation->record->strategy_count;
    const size_t large_cases = count_cases(operation, SMALL_SIZE);
    advice->skips_small_sizes = large_cases > 0 && large_cases < count_cases(operation, 0);
    advice->standings = pool_array(pool, count, sizeof *advice->standings);
    for (size_t i = 0; i < count; i++)
        advice->standings[i] = standing_of(operation, i, large_cases > 0 ? SMALL_SIZE : 0);
    advice->best = safest(operation, NO_INDEX);
    advice->next = safest(operation, advice->best);
    find_alternatives(operation);
    advice->pair = find_pair(operation, min_effect);
    advice->faster_still = find_faster_still(operation, &advice->pair, min_effect);
}

bool has_ranking(const struct operation_finding *operation)
{
    const struct advice *const advice = &operation->advice;
    return advice->next != NO_INDEX && !isnan(advice->standings[advice->best].worst.ratio.low);
}

bool has_advice(const struct operation_finding *operation)
{
    return has_ranking(operation) && !operation->whole->answers_differ &&
           !operation->whole->score.name;
}
