#include "results/results.h"

struct case_record *results_case(struct results *results, size_t operation, size_t workload,
                                 uint64_t size)
{
    const struct operation_record *const record = &results->operations[operation];
    struct workload_record *const home = &record->workloads[workload];
    size_t place = 0;
    while (place < home->case_count && home->cases[place].size < size)
        place++;
    if (place < home->case_count && home->cases[place].size == size)
        return &home->cases[place];

    home->cases = pool_grow(&results->pool, home->cases, home->case_count, sizeof *home->cases);
    struct case_record *const this_case = &home->cases[place];
    memmove(this_case + 1, this_case, (home->case_count++ - place) * sizeof *this_case);
    const bool is_generated = has_sizes(home) && !home->is_file && !home->is_test;
    const struct cell empty = {.status = STATUS_UNPLANNED,
                               .detail = "",
                               .inputs_differ = record->strategies->is_program && is_generated &&
                                                results->format >= 5};
    *this_case = (struct case_record){.size = size, .control = empty, .control_of = NO_INDEX};
    this_case->cells = pool_array(&results->pool, record->strategy_count, sizeof *this_case->cells);
    for (size_t i = 0; i < record->strategy_count; i++)
        this_case->cells[i] = empty;
    return this_case;
}

void results_extend(struct results *results, struct cell *cell, uint32_t rounds)
{
    double *const nanoseconds = pool_array(&results->pool, rounds, sizeof *nanoseconds);
    if (cell->rounds)
        memcpy(nanoseconds, cell->nanoseconds, cell->rounds * sizeof *nanoseconds);
    cell->nanoseconds = nanoseconds;
    cell->rounds = rounds;
}

static const char *add_sample(struct results *results, struct cell *cell, const struct row *row)
{
    if (row->round < 1 || row->round > row->rounds || row->rounds > MAX_ROUNDS)
        return "the round must lie between 1 and the number of rounds, which is at most 10000";
    if (row->calls == 0 || row->elapsed_ns == 0)
        return "a sample needs calls and elapsed_ns above 0";
    if (!cell->taken) {
        cell->stops_early = results->stops_early;
        cell->n = row->n;
        cell->prepared_bytes = row->prepared_bytes;
        cell->items = row->items;
        cell->bytes = row->bytes;
        cell->score = row->score;
        cell->work = row->work;
        cell->uncounted = row->uncounted;
    } else if (row->rounds != cell->rounds && !cell->stops_early) {
        return "an earlier row gives this strategy another number of rounds";
    }
    if (row->rounds > cell->rounds)
        results_extend(results, cell, (uint32_t)row->rounds);
    if (cell->nanoseconds[row->round - 1] > 0)
        return "an earlier row already holds this round of this strategy";
    cell->nanoseconds[row->round - 1] = (double)row->elapsed_ns / (double)row->calls;
    if (!cell->taken || row->first_ns < cell->first_ns)
        cell->first_ns = row->first_ns;
    if (row->peak_bytes > cell->peak_bytes)
        cell->peak_bytes = row->peak_bytes;
    cell->noisy += row->noisy > 0;
    cell->taken++;
    return NULL;
}

const char *results_add(struct results *results, const struct row *row)
{
    if (row->size > INT64_MAX || row->n > INT64_MAX || row->peak_bytes > INT64_MAX ||
        row->work > INT64_MAX || row->prepared_bytes > INT64_MAX || row->first_ns > INT64_MAX)
        return "a number is too large";
    struct case_record *const this_case =
        results_case(results, row->operation, row->workload, row->size);
    if (row->control && this_case->control_of != NO_INDEX && this_case->control_of != row->strategy)
        return "an earlier row has another strategy race itself at this size";
    if (row->control)
        this_case->control_of = row->strategy;
    struct cell *const cell = row->control ? &this_case->control : &this_case->cells[row->strategy];
    const char *const fault = row->status == STATUS_OK ? add_sample(results, cell, row) : NULL;
    /* Bad news stands, in whatever order a spreadsheet has sorted the rows. */
    const bool overrules = cell->status == STATUS_UNPLANNED || row->status == STATUS_WRONG ||
                           (row->status != STATUS_OK && !cell_failed(cell));
    if (!fault && overrules) {
        cell->status = row->status;
        cell->cause = row->cause;
        cell->found_at = row->found_at;
        cell->detail = printable(&results->pool, row->detail);
    }
    return fault;
}

bool cell_is_counted(const struct cell *cell)
{
    return cell->work > 0 && cell->uncounted <= 50;
}

bool cell_is_noisy(const struct cell *cell)
{
    return cell->noisy > 0 && 2 * cell->noisy >= cell->taken;
}

bool cell_failed(const struct cell *cell)
{
    return status_is_failure(cell->status);
}

bool cell_is_astray(const struct cell *cell)
{
    return cell_failed(cell) || cell->cause == CAUSE_ANSWERS_CHANGED ||
           cell->cause == CAUSE_OTHER_INPUTS;
}

bool cell_is_settled(const struct cell *cell)
{
    return cell->status == STATUS_OK ? cell->taken == cell->rounds
                                     : cell->status != STATUS_UNPLANNED;
}

size_t strategy_index(const struct operation_record *operation, const char *name)
{
    for (size_t i = 0; i < operation->strategy_count; i++) {
        if (same(operation->strategies[i].name, name))
            return i;
    }
    return NO_INDEX;
}

size_t present_build_of(const struct operation_record *operation, size_t strategy)
{
    const struct strategy_record *const all = operation->strategies;
    for (size_t i = 0; is_other_build(all[strategy].build) && i < operation->strategy_count; i++) {
        if (!is_other_build(all[i].build) && same(all[i].plain_name, all[strategy].plain_name))
            return i;
    }
    return NO_INDEX;
}

const char *show_size(struct pool *pool, const struct workload_record *workload, uint64_t size)
{
    const char *const count = show_count(pool, size);
    if (!has_sizes(workload))
        return "its one size";
    if (workload->axis_is_symbol)
        return pool_format(pool, "%s = %s", workload->axis, count);
    return pool_format(pool, "%s %s", count, size == 1 ? workload->unit : workload->axis);
}

const char *show_gone(struct pool *pool, const struct gone *gone)
{
    const char *const kind = gone->is_workload ? "workload" : "strategy";
    return pool_format(pool,
                       "the %s %s of %s is gone or renamed, so nothing was compared with it; "
                       "--%s names those to compare",
                       kind, gone->name, gone->label, kind);
}

void results_free(struct results *results)
{
    json_decref(results->description);
    pool_free(&results->pool);
    *results = (struct results){0};
}
