#include "analysis/findings.h"

#include <math.h>

/* Past either of these, too many verdicts of the run would be wrong or unclear. */
static const double NOISY_SHARE_DIFFERENT = 0.05;
static const double NOISY_MARGIN = 0.07;

enum verdict verdict_between(const struct case_finding *this_case, size_t base, size_t other,
                             double min_effect)
{
    if (!this_case->cells[base].compared || !this_case->cells[other].compared)
        return VERDICT_NONE;
    return verdict_of(speedup_of(this_case->cells[base].cell, this_case->cells[other].cell),
                      min_effect);
}

static void find_front(struct case_finding *this_case, size_t count, double min_effect)
{
    size_t in_front = 0;
    for (size_t i = 0; i < count; i++) {
        struct cell_finding *const cell = &this_case->cells[i];
        cell->in_front = cell->ranked && verdict_between(this_case, this_case->leader, i,
                                                         min_effect) != VERDICT_SLOWER;
        in_front += cell->in_front;
    }
    this_case->winner = in_front == 1 ? this_case->leader : NO_INDEX;
    if (this_case->winner != NO_INDEX)
        this_case->cells[this_case->winner].wins = this_case->ranked_count > 1;
}

/* The machine's pace drifts, so medians can be set side by side only if they come from the same
 * rounds. Where cells stop early, those are the rounds that all of them had. */
static uint32_t shared_rounds(const struct case_record *this_case, size_t count)
{
    uint32_t fewest = MAX_ROUNDS;
    for (const struct cell *cell = this_case->cells; cell < this_case->cells + count; cell++) {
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
    const struct strategy_record *const record = &operation->record->strategies[strategy];
    found.ranked = found.compared && !record->yardstick && !record->automatic;
    found.time = found.timed ? time_in_first(cell, shared) : none;
    return found;
}

static struct case_finding find_case(struct pool *pool, const struct operation_finding *operation,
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
        found.ranked_count += cell->ranked;
        if (cell->compared && (found.baseline == NO_INDEX || i == operation->baseline))
            found.baseline = i;
        if (cell->ranked && (found.leader == NO_INDEX || is_ahead(cell, &cells[found.leader])))
            found.leader = i;
    }
    for (size_t i = 0; i < count; i++) {
        if (!cells[i].compared)
            continue;
        cells[i].speedup = speedup_of(cells[found.baseline].cell, cells[i].cell);
        cells[i].verdict =
            i == found.baseline ? VERDICT_BASELINE : verdict_of(cells[i].speedup, min_effect);
    }
    find_front(&found, count, min_effect);
    return found;
}

static struct summary summarise(const struct workload_finding *workload, size_t strategy)
{
    struct summary summary = {0};
    for (size_t i = 0; i < workload->record->case_count; i++) {
        const struct case_finding *const this_case = &workload->cases[i];
        if (this_case->record->planned && this_case->baseline == workload->operation->baseline &&
            this_case->cells[strategy].speedup.count) {
            summary.speedup += log(this_case->cells[strategy].speedup.value);
            summary.sizes++;
        }
    }
    summary.speedup = summary.sizes ? exp(summary.speedup / (double)summary.sizes) : NAN;
    return summary;
}

static void find_workload(struct pool *pool, struct workload_finding *found, double min_effect)
{
    const struct workload_record *const workload = found->record;
    const size_t count = found->operation->record->strategy_count;
    found->cases = pool_array(pool, workload->case_count, sizeof *found->cases);
    for (size_t i = 0; i < workload->case_count; i++) {
        found->cases[i] = find_case(pool, found->operation, &workload->cases[i], min_effect);
        const bool focus_is_at_limit =
            found->focus && found->focus->record->size == workload->judge_limit;
        if (found->cases[i].baseline != NO_INDEX && !focus_is_at_limit)
            found->focus = &found->cases[i];
        if (found->cases[i].ranked_count > 1)
            found->top = &found->cases[i];
        if (found->cases[i].ranked_count > 0)
            found->last = &found->cases[i];
    }
    find_leads(pool, found, min_effect);
    found->growth = pool_array(pool, count, sizeof *found->growth);
    found->reaches = pool_array(pool, count, sizeof *found->reaches);
    found->summaries = pool_array(pool, count, sizeof *found->summaries);
    for (size_t i = 0; i < count; i++) {
        found->growth[i] = find_growth(found, i);
        found->reaches[i] = find_reach(pool, found, i, found->operation->time_limit);
        found->summaries[i] = summarise(found, i);
    }
}

static double *find_startups(struct pool *pool, const struct operation_record *record)
{
    const struct case_record *smallest = NULL;
    for (const struct workload_record *at = record->workloads;
         at < record->workloads + record->workload_count; at++) {
        if (at->case_count > 0 && (!smallest || at->cases[0].size < smallest->size))
            smallest = &at->cases[0];
    }
    double *const startups = pool_array(pool, record->strategy_count, sizeof *startups);
    for (size_t i = 0; i < record->strategy_count; i++) {
        startups[i] = NAN;
        if (record->strategies[i].is_program && smallest && smallest->cells[i].status == STATUS_OK)
            startups[i] =
                time_in_first(&smallest->cells[i], shared_rounds(smallest, record->strategy_count))
                    .value;
    }
    return startups;
}

static void tally(struct findings *findings, struct operation_finding *operation,
                  const struct case_record *this_case)
{
    for (size_t i = 0; i < operation->record->strategy_count; i++) {
        const struct cell *const cell = &this_case->cells[i];
        const struct strategy_record *const strategy = &operation->record->strategies[i];
        operation->wrong[i] |= cell->status == STATUS_WRONG && cell->cause != CAUSE_BEYOND_LIMITS;
        findings->has_programs |= strategy->is_program;
        findings->has_other_builds |= strategy->other_build_of != NULL;
        /* What another build does wrong is for a gate to judge. */
        findings->wrong_cells += cell->status == STATUS_WRONG && !strategy->other_build_of;
        findings->failed_cells += cell_failed(cell) && !strategy->other_build_of;
        findings->unfinished_cells += !cell_is_settled(cell) && (this_case->planned || cell->taken);
        findings->cells_without_input +=
            is_generator_failure(cell->cause) && !strategy->other_build_of;
        findings->generator_changes_globals |= cell->cause == CAUSE_GENERATOR_GLOBALS;
        findings->unchecked_cells += cell->cause == CAUSE_UNCHECKED;
    }
}

static void add_control_to_noise(struct pool *pool, struct findings *findings,
                                 const struct case_record *this_case, double **margins)
{
    if (this_case->control_of == NO_INDEX)
        return;
    const struct estimate speedup =
        speedup_of(&this_case->cells[this_case->control_of], &this_case->control);
    if (isnan(speedup.low))
        return;
    findings->noise.different += is_difference(verdict_of(speedup, findings->question.min_effect));
    APPEND(pool, *margins, findings->noise.cells, sqrt(speedup.high / speedup.low) - 1);
}

/* The strategy that was named, or else the first; if that is not chosen, the next that is. */
static size_t choose_baseline(const struct operation_finding *operation, const char *name)
{
    size_t baseline = name ? strategy_index(operation->record, name) : NO_INDEX;
    if (baseline == NO_INDEX)
        baseline = 0;
    while (!operation->chosen[baseline] && baseline + 1 < operation->record->strategy_count)
        baseline++;
    return baseline;
}

/* A strategy that is wrong anywhere is wrong, whatever part of the run is asked about. */
static void find_operation(struct pool *pool, struct findings *findings, size_t index,
                           double **margins)
{
    const struct question *const question = &findings->question;
    const struct operation_record *const whole = &findings->results->operations[index];
    struct operation_finding *const operation = &findings->operations[index];
    *operation = (struct operation_finding){
        .whole = whole,
        .time_limit = question->time_limit > 0 ? question->time_limit : DEFAULT_TIME_LIMIT,
        .startup_ns = find_startups(pool, whole),
        .chosen = choose_strategies(pool, whole, question),
        .wrong = pool_array(pool, whole->strategy_count, sizeof *operation->wrong),
        .workloads = pool_array(pool, whole->workload_count, sizeof *operation->workloads),
    };
    operation->record = narrow_operation(pool, whole, operation->chosen, question);
    operation->baseline = choose_baseline(operation, question->baseline);
    for (size_t w = 0; w < whole->workload_count; w++) {
        for (size_t c = 0; c < whole->workloads[w].case_count; c++) {
            tally(findings, operation, &whole->workloads[w].cases[c]);
            add_control_to_noise(pool, findings, &whole->workloads[w].cases[c], margins);
        }
    }
    for (size_t w = 0; w < operation->record->workload_count; w++) {
        operation->workloads[w] = (struct workload_finding){
            .operation = operation, .record = &operation->record->workloads[w]};
        find_workload(pool, &operation->workloads[w], question->min_effect);
    }
    find_changes(pool, operation, question->min_effect);
    find_advice(pool, operation, question->min_effect);
}

const struct findings *findings_of(struct pool *pool, const struct results *results,
                                   const struct question *question)
{
    struct findings *const findings = pool_array(pool, 1, sizeof *findings);
    *findings = (struct findings){
        .results = results,
        .question = *question,
        .operations = pool_array(pool, results->operation_count, sizeof *findings->operations)};
    double *margins = NULL;
    for (size_t o = 0; o < results->operation_count; o++)
        find_operation(pool, findings, o, &margins);
    struct noise *const noise = &findings->noise;
    noise->typical_margin = margins ? median_of(margins, noise->cells).value : NAN;
    noise->too_noisy = noise->typical_margin > NOISY_MARGIN ||
                       (double)noise->different > NOISY_SHARE_DIFFERENT * (double)noise->cells;
    return findings;
}
