/* Keep the last visit of every cell of the bounding box in one array.
 *
 * A step is then one load and one store, with no hashing. The price is clearing the whole box,
 * which a diagonal path makes as large as the square of its length. */
#include <string.h>

#include "mower/auto.h"

#define MAX_CELLS (INT64_C(1) << 28) /* a gigabyte */

/* `cell` is the start, in an array of zeros. Times count from 1, so that 0 is no visit. */
static int64_t search(const struct mower_path *path, uint32_t *cell, int64_t width)
{
    const int64_t strides[] = {width, 1, -width, -1};
    int64_t shortest = MOWER_NO_GAP;
    uint32_t now = *cell = 1;
    for (size_t i = 0; i < path->count; i++) {
        const int64_t stride = strides[path->moves[i].direction];
        for (const uint32_t end = now + path->moves[i].distance; now < end; *cell = now) {
            cell += stride;
            now++;
            shortest = mower_min(shortest, *cell ? now - *cell : MOWER_NO_GAP);
        }
    }
    return shortest;
}

enum wb_status mower_grid_over(const struct mower_path *path, const struct wb_context *context,
                               struct mower_box box, int64_t *gap)
{
    const int64_t width = box.east - box.west + 1, area = width * (box.north - box.south + 1);
    if (area > MAX_CELLS)
        return WB_TOO_LARGE;
    uint32_t *const grid = wb_allocate(context, (size_t)area, sizeof *grid);
    if (!grid)
        return WB_OUT_OF_MEMORY;
    memset(grid, 0, (size_t)area * sizeof *grid);
    *gap = mower_answer(search(path, grid - box.south * width - box.west, width));
    wb_release(context, grid);
    return WB_OK;
}

static enum wb_status shortest_gap(const struct mower_path *path, const struct wb_context *context,
                                   int64_t *gap)
{
    uint64_t steps = 0;
    const enum wb_status status = mower_count_steps(path, MOWER_MAX_WALKED_STEPS, &steps);
    if (status != WB_OK)
        return status;
    return mower_grid_over(path, context, mower_bounds(path), gap);
}

const struct mower_strategy mower_grid = {
    .info = {.name = "grid",
             .summary = "array over the bounding box",
             .time = {WB_LINEAR, "area"},
             .space = {WB_LINEAR, "area"},
             .largest = MAX_CELLS},
    .shortest_gap = shortest_gap,
};
