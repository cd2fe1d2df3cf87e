/* Remember when each cell was last visited.
 *
 * The shortest gap at a cell lies between two consecutive visits, so the latest visit is the only
 * one worth keeping. List the cells in the order visited, and a position in that list is a time.
 * The hash table in mower/repeats.h then pairs each revisit with the visit before it. */
#include "mower/cells.h"
#include "mower/repeats.h"

static enum wb_status shortest_gap(const struct mower_path *path, const struct wb_context *context,
                                   int64_t *gap)
{
    struct mower_cells cells;
    enum wb_status status = mower_list_cells(path, context, MOWER_SCATTER, &cells);
    if (status != WB_OK)
        return status;
    struct mower_repeats revisits;
    status = mower_find_repeats(cells.at, cells.count, context, &revisits);
    wb_release(context, cells.at);
    if (status != WB_OK)
        return status;

    int32_t shortest = INT32_MAX; /* 32 bits let the compiler take four at a time */
    for (size_t i = 0; i < revisits.count; i++) {
        const int32_t between = (int32_t)(revisits.at[i].later - revisits.at[i].earlier);
        shortest = between < shortest ? between : shortest;
    }
    *gap = revisits.count > 0 ? shortest : MOWER_NO_REVISIT;
    wb_release(context, revisits.at);
    return WB_OK;
}

const struct mower_strategy mower_hash = {
    .info = {.name = "hash",
             .summary = "hash table of last visits",
             .time = {WB_LINEAR, "steps"},
             .space = {WB_LINEAR, "steps"},
             .largest = MOWER_MAX_WALKED_STEPS},
    .shortest_gap = shortest_gap,
};
