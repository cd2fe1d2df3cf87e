#include "analysis/findings.h"

/* Past either of these, too many verdicts of the run would be wrong or unclear. */
static const double NOISY_SHARE_DIFFERENT = 0.05;
static const double NOISY_MARGIN = 0.07;

static void find_rates(const struct workload_finding *workload, struct case_finding *this_case)
{
    const struct operation_record *const operation = workload->operation->record;
    const double usual_items = operation->times_itself ? NAN
                                                       : pow((double)this_case->record->size,
                                                             workload->record->unit_power);
    FOR_EACH (struct cell_finding, at, this_case->cells, operation->strategy_count) {
        at->has_memory = at->timed && !operation->times_itself;
        at->items = at->cell->items ? (double)at->cell->items : usual_items;
        at->bytes_per_second =
            at->cell->bytes ? 1e9 * (double)at->cell->bytes / at->time.value : NAN;
    }
}

static void find_workload(struct pool *pool, struct workload_finding *found, double min_effect)
{
    const struct workload_record *const workload = found->record;
    const size_t count = found->operation->record->strategy_count;
    found->cases = pool_array(pool, workload->case_count, sizeof *found->cases);
    for (size_t i = 0; i < workload->case_count; i++) {
        found->cases[i] = find_case(pool, found->operation, &workload->cases[i], min_effect);
        find_rates(found, &found->cases[i]);
        const bool focus_is_at_limit =
            found->focus && found->focus->record->size == workload->judge_limit;
        if (found->cases[i].baseline != NO_INDEX && !focus_is_at_limit)
            found->focus = &found->cases[i];
    }
    find_leads(pool, found, min_effect);
    find_tradeoff(pool, found, min_effect);
    found->growth = pool_array(pool, count, sizeof *found->growth);
    found->reaches = pool_array(pool, count, sizeof *found->reaches);
    for (size_t i = 0; i < count; i++) {
        found->growth[i] = find_growth(found, i);
        found->reaches[i] = find_reach(found, i, found->operation->time_limit);
    }
}

static void find_startups(struct pool *pool, struct operation_finding *operation)
{
    const struct operation_record *const record = operation->whole;
    const struct case_record *smallest = NULL;
    FOR_EACH (const struct workload_record, at, record->workloads, record->workload_count) {
        if (has_sizes(at) && at->case_count > 0 &&
            (!smallest || at->cases[0].size < smallest->size))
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
    operation->startup_ns = startups;
    operation->has_small_input = smallest && smallest->size <= SMALL_SIZE;
}

static void tally(struct findings *findings, struct operation_finding *operation,
                  const struct case_record *this_case)
{
    for (size_t i = 0; i < operation->record->strategy_count; i++) {
        const struct cell *const cell = &this_case->cells[i];
        const bool is_present = !is_other_build(operation->record->strategies[i].build);
        if (cell->status == STATUS_WRONG && cell->cause != CAUSE_BEYOND_LIMITS) {
            operation->wrong[i] = true;
            operation->disputed[i] = false;
        } else if (cell->cause == CAUSE_DISAGREED && !operation->wrong[i]) {
            operation->wrong[i] = operation->disputed[i] = true;
        }
        operation->failed[i] |= cell_failed(cell) && cell->cause != CAUSE_BEYOND_LIMITS;
        operation->has_set_up |= cell->prepared_bytes > 0;
        operation->has_noisy_times |= cell_is_noisy(cell);

        findings->timed_cells += cell->status == STATUS_OK;
        findings->disputed_cells += cell->cause == CAUSE_DISAGREED;
        /* What another build does wrong is for a gate to judge. */
        findings->wrong_cells += cell->status == STATUS_WRONG && is_present;
        findings->failed_cells += cell_failed(cell) && is_present;
        findings->is_unfinished |= !cell_is_settled(cell) && (this_case->planned || cell->taken);
        findings->cells_without_setup += is_setup_failure(cell->cause) && is_present;
        findings->generator_changes_globals |= cell->cause == CAUSE_GENERATOR_GLOBALS;
        findings->unchecked_cells +=
            cell->cause == CAUSE_UNCHECKED || (cell->cause == CAUSE_NOT_COMPARED && is_present);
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

/* One of a suite's operations may lack the count that a rate needs. */
static enum per per_of(const struct operation_record *operation, enum per asked)
{
    bool has_count = true;
    FOR_EACH (const struct workload_record, workload, operation->workloads,
              operation->workload_count) {
        FOR_EACH (const struct case_record, at, workload->cases, workload->case_count) {
            FOR_EACH (const struct cell, cell, at->cells, operation->strategy_count)
                has_count &=
                    cell->taken == 0 || (asked == PER_BYTE ? cell->bytes : cell->items) > 0;
        }
    }
    return has_count || !operation->times_itself ? asked : PER_CALL;
}

/* A strategy that is wrong or fails anywhere does so, whatever part of the run is asked about. */
static void find_operation(struct pool *pool, struct findings *findings, size_t index,
                           double **margins)
{
    const struct question *const question = &findings->question;
    const struct operation_record *const whole = &findings->results->operations[index];
    struct operation_finding *const operation = &findings->operations[index];
    const struct limits limits = findings->results->limits;
    const double usual_limit = limits.seconds > 0 ? limits.seconds : DEFAULT_TIME_LIMIT;
    *operation = (struct operation_finding){
        .whole = whole,
        .is_alone = findings->results->operation_count == 1,
        .per = per_of(whole, question->per),
        .time_limit = question->time_limit > 0 ? question->time_limit : usual_limit,

        .chosen = choose_strategies(pool, whole, question),
        .failed = pool_array(pool, whole->strategy_count, sizeof *operation->failed),
        .wrong = pool_array(pool, whole->strategy_count, sizeof *operation->wrong),
        .disputed = pool_array(pool, whole->strategy_count, sizeof *operation->disputed),
        .workloads = pool_array(pool, whole->workload_count, sizeof *operation->workloads),
    };
    find_startups(pool, operation);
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
    findings->has_other_builds |= has_base(whole->builds);
    find_builds(pool, operation, question->min_effect);
    find_advice(pool, operation, question->min_effect);
    if (has_limits(limits))
        operation->limits = pool_array(pool, whole->strategy_count, sizeof *operation->limits);
    for (size_t i = 0; operation->limits && i < whole->strategy_count; i++) {
        operation->limits[i] = find_limits(pool, operation, i, limits);
        findings->programs_over_limit += !are_limits_kept(&operation->limits[i]);
    }
}

const struct findings *findings_of(struct pool *pool, const struct results *results,
                                   const struct question *question)
{
    struct findings *const findings = pool_array(pool, 1, sizeof *findings);
    *findings = (struct findings){
        .results = results,
        .question = *question,
        .is_unfinished = !results->is_finished,
        .operations = pool_array(pool, results->operation_count, sizeof *findings->operations)};
    double *margins = NULL;
    for (size_t o = 0; o < results->operation_count; o++)
        find_operation(pool, findings, o, &margins);
    findings->changed = find_changed_cases(pool, findings);
    struct noise *const noise = &findings->noise;
    noise->typical_margin = margins ? median_of(margins, noise->cells).value : NAN;
    noise->too_noisy = noise->typical_margin > NOISY_MARGIN ||
                       (double)noise->different > NOISY_SHARE_DIFFERENT * (double)noise->cells;
    return findings;
}
