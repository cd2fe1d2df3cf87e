#include "results/results.h"

#include <string.h>

const char *const status_names[STATUS_UNPLANNED] = {"ok",      "wrong",   "declined",
                                                    "skipped", "timeout", "crashed"};

struct group *results_group(struct results *results, size_t operation, size_t series, uint64_t size)
{
    const struct operation_record *const record = &results->operations[operation];
    struct series *const home = &record->series[series];
    size_t place = 0;
    while (place < home->group_count && home->groups[place].size < size)
        place++;
    if (place < home->group_count && home->groups[place].size == size)
        return &home->groups[place];

    home->groups = pool_grow(&results->pool, home->groups, home->group_count, sizeof *home->groups);
    struct group *const group = &home->groups[place];
    memmove(group + 1, group, (home->group_count++ - place) * sizeof *group);
    const struct cell empty = {.status = STATUS_UNPLANNED, .detail = ""};
    *group = (struct group){.size = size, .twin = empty, .twin_of = NOBODY};
    group->cells = pool_array(&results->pool, record->strategy_count, sizeof *group->cells);
    for (size_t i = 0; i < record->strategy_count; i++)
        group->cells[i] = empty;
    return group;
}

static const char *add_sample(struct results *results, struct cell *cell, const struct row *row)
{
    if (row->round < 1 || row->round > row->rounds || row->rounds > MOST_ROUNDS)
        return "the round must lie between 1 and the number of rounds, which is at most 10000";
    if (row->calls == 0 || row->elapsed_ns == 0)
        return "a sample needs calls and elapsed_ns above 0";
    if (!cell->nanoseconds) {
        cell->rounds = (uint32_t)row->rounds;
        cell->nanoseconds = pool_array(&results->pool, cell->rounds, sizeof *cell->nanoseconds);
        cell->n = row->n;
        cell->peak_bytes = row->peak_bytes;
        cell->work = row->work;
    }
    if (row->rounds != cell->rounds)
        return "an earlier row gives this cell another number of rounds";
    if (cell->nanoseconds[row->round - 1] > 0)
        return "an earlier row already holds this round of this cell";
    cell->nanoseconds[row->round - 1] = (double)row->elapsed_ns / (double)row->calls;
    cell->taken++;
    return NULL;
}

const char *results_add(struct results *results, const struct row *row)
{
    if (row->size > INT64_MAX || row->n > INT64_MAX || row->peak_bytes > INT64_MAX ||
        row->work > INT64_MAX)
        return "a number is too large";
    struct group *const group = results_group(results, row->operation, row->series, row->size);
    if (row->twin && group->twin_of != NOBODY && group->twin_of != row->strategy)
        return "an earlier row gives this size another twin";
    if (row->twin)
        group->twin_of = row->strategy;
    struct cell *const cell = row->twin ? &group->twin : &group->cells[row->strategy];
    const char *const fault = row->status == STATUS_OK ? add_sample(results, cell, row) : NULL;
    /* Bad news stands, in whatever order a spreadsheet has sorted the rows. */
    const bool overrules = cell->status == STATUS_UNPLANNED || row->status == STATUS_WRONG ||
                           (row->status != STATUS_OK && !cell_failed(cell));
    if (!fault && overrules) {
        cell->status = row->status;
        cell->detail = printable(&results->pool, row->detail);
    }
    return fault;
}

bool status_is_failure(enum status status)
{
    return status == STATUS_WRONG || status == STATUS_TIMEOUT || status == STATUS_CRASHED;
}

bool cell_failed(const struct cell *cell)
{
    return status_is_failure(cell->status);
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
    return NOBODY;
}

void results_free(struct results *results)
{
    json_decref(results->description);
    pool_free(&results->pool);
    *results = (struct results){0};
}
