/* Try each gap in turn, the shortest first.
 *
 * A way back to a cell takes an even number of steps, so only even gaps need trying. That is quick
 * where the answer is small, and O(T^2) where there is none.
 *
 *     walkbench run mower --add shifts.c --strategy pairwise,hash */
#include "mower/cells.h"

static int64_t search(const struct mower_cells *cells)
{
    for (uint32_t gap = 2; gap < cells->count; gap += 2) {
        for (uint32_t time = gap; time < cells->count; time++) {
            if (cells->at[time] == cells->at[time - gap])
                return gap;
        }
    }
    return MOWER_NO_REVISIT;
}

static enum wb_status shortest_gap(const struct mower_path *path, const struct wb_context *context,
                                   int64_t *gap)
{
    struct mower_cells cells;
    const enum wb_status status = mower_list_cells(path, context, 1, &cells);
    if (status != WB_OK)
        return status;
    *gap = search(&cells);
    wb_release(context, cells.at);
    return WB_OK;
}

const struct mower_strategy mower_shifts = {
    .info = {.name = "shifts",
             .summary = "try each gap, the shortest first",
             .time = {WB_QUADRATIC, "steps"},
             .space = {WB_LINEAR, "steps"},
             .largest = MOWER_MAX_WALKED_STEPS},
    .shortest_gap = shortest_gap,
};
