/* A path on a floor of 8 x 8 tiles: the tiles that it enters, and a byte for each moment. */
#ifndef WB_MOWER_TRAIL_H
#define WB_MOWER_TRAIL_H

#include "mower/names.h"
#include "mower/path.h"

enum { TILE_SIDE = 8, TILE_CELLS = TILE_SIDE * TILE_SIDE };

/* A moment's byte has the cell's x and y within its tile, and a flag for the step that enters one.
 */
enum { TILE_X = 7, TILE_Y = 7 * TILE_SIDE, TILE_ENTERED = TILE_CELLS };

struct mower_trail {
    uint64_t *tiles; /* their names in the order entered, repeats included */
    uint8_t *cells;  /* those bytes */
    size_t entries, moments;
};

/* Two tiles' names, or their sixteen cells. It may lie at any address. */
typedef uint64_t mower_pair __attribute__((vector_size(16), aligned(1), may_alias));

#define MOWER_THRICE(...) __VA_ARGS__, __VA_ARGS__, __VA_ARGS__

/* A move changes only the bits of x or those of y, and gives the same eight bytes again and again.
 */
static const struct mower_heading {
    mower_pair strides;           /* from a tile's name to those of the next two */
    uint8_t cells[3 * TILE_SIDE]; /* from the first step inside a tile, with the other axis at 0 */
    uint32_t moving, step;        /* the bits that change, and what a step adds to them */
    uint32_t shift, mirror;       /* these turn those bits into the distance from the edge behind */
} __attribute__((aligned(64))) mower_headings[] = {
    [MOWER_NORTH] = {{MOWER_SCATTER << 32, MOWER_SCATTER << 33},
                     {MOWER_THRICE(8, 16, 24, 32, 40, 48, 56, TILE_ENTERED)},
                     .moving = TILE_Y,
                     .step = TILE_SIDE,
                     .shift = 3},
    [MOWER_EAST] = {{MOWER_SCATTER, MOWER_SCATTER << 1},
                    {MOWER_THRICE(1, 2, 3, 4, 5, 6, 7, TILE_ENTERED)},
                    .moving = TILE_X,
                    .step = 1},
    [MOWER_SOUTH] = {{-(MOWER_SCATTER << 32), -(MOWER_SCATTER << 33)},
                     {MOWER_THRICE(48, 40, 32, 24, 16, 8, 0, TILE_ENTERED + 56)},
                     .moving = TILE_Y,
                     .step = (uint32_t)-TILE_SIDE,
                     .shift = 3,
                     .mirror = 7},
    [MOWER_WEST] = {{-MOWER_SCATTER, -(MOWER_SCATTER << 1)},
                    {MOWER_THRICE(6, 5, 4, 3, 2, 1, 0, TILE_ENTERED + 7)},
                    .moving = TILE_X,
                    .step = (uint32_t)-1,
                    .mirror = 7},
};

/* A path of tiny moves could cross one edge of a tile again and again. But the floor can be laid in
 * eight ways along each axis, and one of those has at most an eighth of the crossings. This counts
 * the first step of each move, and returns the starting cell that puts the edges there. */
static inline uint32_t mower_place_start(const struct mower_path *path)
{
    uint32_t crossings[2][TILE_SIDE] = {{0}}, x = 0, y = 0; /* [0] is for y, as N and S are even */
    for (size_t i = 0; i < path->count; i++) {
        const struct mower_move move = path->moves[i];
        const uint32_t from = move.direction % 2 ? x : y;
        crossings[move.direction % 2][(from + (move.direction < MOWER_SOUTH)) % TILE_SIDE]++;
        x += (uint32_t)mower_dx[move.direction] * move.distance;
        y += (uint32_t)mower_dy[move.direction] * move.distance;
    }
    uint32_t edges[2] = {0, 0};
    for (uint32_t axis = 0; axis < 2; axis++) {
        for (uint32_t edge = 1; edge < TILE_SIDE; edge++)
            edges[axis] = crossings[axis][edge] < crossings[axis][edges[axis]] ? edge : edges[axis];
    }
    return (0 - edges[0]) % TILE_SIDE * TILE_SIDE + (0 - edges[1]) % TILE_SIDE;
}

/* Each move writes two tiles' worth in any case, and the next writes over the excess. That costs
 * less than a loop whose end the processor cannot predict. */
static inline void mower_lay_trail(const struct mower_path *path, uint32_t cell,
                                   struct mower_trail *trail)
{
    uint64_t *tile = trail->tiles, name = *tile = 0;
    uint8_t *next = trail->cells;
    *next++ = (uint8_t)cell;
    const struct mower_path kept = *path; /* or the compiler reads it again after each write */
    for (size_t i = 0; i < kept.count; i++) {
        const struct mower_move move = kept.moves[i];
        const struct mower_heading *const heading = &mower_headings[move.direction];
        const uint32_t fixed = cell & ~heading->moving;
        const uint32_t from_edge = (cell >> heading->shift ^ heading->mirror) % TILE_SIDE;
        const uint32_t entered = (from_edge + move.distance) / TILE_SIDE;
        const mower_pair cells =
            *(const mower_pair *)&heading->cells[from_edge] | fixed * UINT64_C(0x0101010101010101);
        *(mower_pair *)next = cells;
        *(mower_pair *)&tile[1] = name + heading->strides;
        for (size_t done = 2; __builtin_expect(done * TILE_SIDE < move.distance, false);
             done += 2) {
            *(mower_pair *)&next[done * TILE_SIDE] = cells;
            *(mower_pair *)&tile[done + 1] = name + done * heading->strides[0] + heading->strides;
        }
        cell = fixed | ((cell + move.distance * heading->step) & heading->moving);
        next += move.distance;
        tile += entered;
        name += entered * heading->strides[0];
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
    /* The 3 is for the start, and the two tiles' worth that the last move may write past the end.
     */
    const size_t words = 3 + steps / TILE_SIDE, most_entries = words + path->count;
    trail->tiles = wb_allocate(context, most_entries + words, sizeof *trail->tiles);
    if (!trail->tiles)
        return WB_OUT_OF_MEMORY;
    trail->cells = (uint8_t *)(trail->tiles + most_entries);
    trail->moments = steps + 1;
    mower_lay_trail(path, steps < 2 * path->count ? mower_place_start(path) : 0, trail);
    return WB_OK;
}

#endif
