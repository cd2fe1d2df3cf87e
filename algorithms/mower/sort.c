/* Sort the visits by cell.
 *
 * The sort is stable, so the visits to one cell end up side by side and in order of time. Only
 * neighbours need comparing. */
#include "core/sort.h"
#include "mower/cells.h"

static int64_t search(const struct mower_cells *cells, struct wb_keyed *visits)
{
    for (uint32_t time = 0; time < cells->count; time++)
        visits[time] = (struct wb_keyed){(int64_t)cells->at[time], time};
    const struct wb_keyed *const sorted = wb_sort(visits, cells->count);
    int64_t shortest = MOWER_NO_GAP;
    for (uint32_t i = 1; i < cells->count; i++) {
        if (sorted[i].key == sorted[i - 1].key)
            shortest = mower_min(shortest, sorted[i].value - sorted[i - 1].value);
    }
    return shortest;
}

static enum wb_status shortest_gap(const struct mower_path *path, const struct wb_context *context,
                                   int64_t *gap)
{
    struct mower_cells cells;
    const enum wb_status status = mower_list_cells(path, context, 1, &cells);
    if (status != WB_OK)
        return status;
    struct wb_keyed *const visits = wb_allocate(context, cells.count, 2 * sizeof *visits);
    if (visits)
        *gap = mower_answer(search(&cells, visits));
    wb_release(context, visits);
    wb_release(context, cells.at);
    return visits ? WB_OK : WB_OUT_OF_MEMORY;
}

const struct mower_strategy mower_sort = {
    .info = {.name = "sort",
             .summary = "sort the visits by cell",
             .time = {WB_N_LOG_N, "steps"},
             .space = {WB_LINEAR, "steps"},
             .largest = MOWER_MAX_WALKED_STEPS},
    .shortest_gap = shortest_gap,
};
