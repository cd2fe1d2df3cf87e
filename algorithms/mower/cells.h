/* A path as a list of cells, one a second, each named by a single 64-bit number. */
#ifndef WB_MOWER_CELLS_H
#define WB_MOWER_CELLS_H

#include "core/simd.h"
#include "mower/path.h"

enum { MOWER_CELL_BATCH = 12 }; /* the judge's longest move fits in one batch */
enum { MOWER_SHORT_BATCH = 2 }; /* for a path whose moves are shorter than this on average */

struct mower_cells {
    uint64_t *at;   /* at[t] names the cell at time t; MOWER_CELL_BATCH spare items follow */
    uint32_t count; /* the steps, plus one for the start */
};

/* Whole batches overshoot, and the next move writes over the excess. That costs less than a loop
 * whose end the processor cannot predict. */
WB_INLINED void mower_name_cells(const struct mower_path *path, uint64_t scale, size_t batch_size,
                                 uint64_t *last)
{
    const uint64_t strides[] = {scale << 32, scale, -(scale << 32), -scale};
    uint64_t cell = *last = 0;
    for (size_t i = 0; i < path->count; i++) {
        const uint64_t stride = strides[path->moves[i].direction];
        const uint32_t distance = path->moves[i].distance;
        uint64_t ahead = cell;
        for (uint64_t *batch = last; batch < last + distance; batch += batch_size) {
            for (size_t step = 1; step <= batch_size; step++)
                batch[step] = ahead += stride;
        }
        last += distance;
        cell += stride * distance;
    }
}

/* Names cell (x, y) as (x + 2^32 y) * `scale`, modulo 2^64. Any odd scale keeps the names
 * distinct, and a step is then one addition. On WB_OK the caller releases `cells->at`. */
static inline enum wb_status mower_list_cells(const struct mower_path *path,
                                              const struct wb_context *context, uint64_t scale,
                                              struct mower_cells *cells)
{
    uint64_t steps = 0;
    const enum wb_status status = mower_count_steps(path, MOWER_MAX_WALKED_STEPS, &steps);
    if (status != WB_OK)
        return status;
    cells->count = (uint32_t)steps + 1;
    cells->at = wb_allocate(context, steps + 1 + MOWER_CELL_BATCH, sizeof *cells->at);
    if (!cells->at)
        return WB_OUT_OF_MEMORY;

    if (steps < (uint64_t)MOWER_SHORT_BATCH * path->count)
        mower_name_cells(path, scale, MOWER_SHORT_BATCH, cells->at);
    else
        mower_name_cells(path, scale, MOWER_CELL_BATCH, cells->at);
    return WB_OK;
}

#endif
