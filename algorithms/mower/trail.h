/* A path on a floor of 8 x 8 tiles: the tiles that it enters, and a byte for each moment. */
#ifndef WB_MOWER_TRAIL_H
#define WB_MOWER_TRAIL_H

#include <string.h>

#include "mower/path.h"
#include "mower/repeats.h"

enum { TILE_SIDE = 8, TILE_CELLS = TILE_SIDE * TILE_SIDE };

struct mower_trail {
    uint64_t *tiles; /* their names in the order entered, repeats included */
    uint8_t *cells;  /* y * TILE_SIDE + x within the tile, plus TILE_CELLS on entering one */
    size_t entries, moments;
};

/* A line across the tiles gives the same eight bytes again and again. */
#define MOWER_TWICE(...)         \
    {                            \
        __VA_ARGS__, __VA_ARGS__ \
    }

static const struct mower_heading {
    uint8_t cells[2 * TILE_SIDE]; /* from the first step inside a tile, with the other axis at 0 */
    uint64_t stride;              /* from one tile's name to the next */
    uint8_t moving, step;         /* the bits of a cell that change, and what a step adds to them */
    uint8_t shift, mirror;        /* these turn those bits into the distance from the edge behind */
} mower_headings[] = {
    {MOWER_TWICE(8, 16, 24, 32, 40, 48, 56, TILE_CELLS), MOWER_SCATTER << 32, 56, 8, 3, 0},
    {MOWER_TWICE(1, 2, 3, 4, 5, 6, 7, TILE_CELLS), MOWER_SCATTER, 7, 1, 0, 0},
    {MOWER_TWICE(48, 40, 32, 24, 16, 8, 0, TILE_CELLS + 56), -(MOWER_SCATTER << 32), 56, 56, 3, 7},
    {MOWER_TWICE(6, 5, 4, 3, 2, 1, 0, TILE_CELLS + 7), -MOWER_SCATTER, 7, 7, 0, 7},
};

/* Each move writes two tiles' worth in any case, and the next writes over the excess. That costs
 * less than a loop whose end the processor cannot predict. */
static inline void mower_lay_trail(const struct mower_path *path, struct mower_trail *trail)
{
    uint64_t *tile = trail->tiles, name = *tile = 0;
    uint8_t *next = trail->cells;
    uint32_t cell = *next++ = 0;
    const struct mower_move *const end = path->moves + path->count;
    for (const struct mower_move *at = path->moves; at < end; at++) {
        const struct mower_heading *const heading = &mower_headings[at->direction];
        const size_t distance = at->distance;
        const uint32_t fixed = cell & ~(uint32_t)heading->moving;
        const size_t from_edge = (cell >> heading->shift ^ heading->mirror) % TILE_SIDE;
        const size_t entered = (from_edge + distance) / TILE_SIDE;
        const uint64_t stride = heading->stride;
        uint64_t eight = 0;
        memcpy(&eight, heading->cells + from_edge, sizeof eight);
        eight |= fixed * UINT64_C(0x0101010101010101);
        cell = fixed | ((cell + (uint32_t)distance * heading->step) & heading->moving);
        size_t done = 0;
        do {
            memcpy(next + done * TILE_SIDE, &eight, sizeof eight);
            memcpy(next + (done + 1) * TILE_SIDE, &eight, sizeof eight);
            tile[done + 1] = name + (done + 1) * stride;
            tile[done + 2] = name + (done + 2) * stride;
            done += 2;
        } while (__builtin_expect(done * TILE_SIDE < distance, false));
        next += distance;
        tile += entered;
        name += entered * stride;
    }
    trail->entries = (size_t)(tile - trail->tiles) + 1;
}

/* On WB_OK the caller releases `trail->tiles`, which has the cells behind it. */
static inline enum wb_status mower_list_trail(const struct mower_path *path,
                                              const struct wb_context *context,
                                              struct mower_trail *trail)
{
    uint64_t steps = 0;
    const enum wb_status status = mower_count_steps(path, MOWER_MAX_WALKED_STEPS, &steps);
    if (status != WB_OK)
        return status;
    const size_t words = 3 + steps / TILE_SIDE, most_entries = words + path->count;
    trail->tiles = wb_allocate(context, most_entries + words, sizeof *trail->tiles);
    if (!trail->tiles)
        return WB_OUT_OF_MEMORY;
    trail->cells = (uint8_t *)(trail->tiles + most_entries);
    trail->moments = steps + 1;
    mower_lay_trail(path, trail);
    return WB_OK;
}

#endif
