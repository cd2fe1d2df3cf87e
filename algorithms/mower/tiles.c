/* Keep last visits in dense tiles of 8 x 8 cells, and hash the tiles.
 *
 * A plain hash table sends every step to another cache line. Here a step nearly always stays in
 * the tile of the step before, so only one step in eight needs a look-up. The look-ups come first,
 * and so it is known when the mower leaves a tile for good. Its memory then goes to the next new
 * tile, which keeps the whole walk in the cache.
 *
 * Here is the path E 5, N 2, W 2, N 2 on tiles of 4 x 4, with the time of each visit:
 *
 *       tile C
 *     . . . 11|             tiles entered  A, B, A, C    four look-ups for twelve cells
 *     --------+--------     their blocks   0, 1, 0, 0    C takes over the block of A
 *     . . . 10| . . . .
 *     . . . 9 | 8 7 . .     The walk then needs no table. At each edge of a tile
 *     . . . . | . 6 . .     it takes the next block from that list.
 *     0 1 2 3 | 4 5 . .
 *       tile A  tile B */
#include <string.h>

#include "mower/repeats.h"
#include "mower/trail.h"

/* A tile's place is one number. Modulo FAR, it is where the tile's block starts. The rest is the
 * count of entries up to the tile's first, so a later owner of the block has a far higher place. */
#define FAR (UINT64_C(1) << 36)

_Static_assert(MOWER_MAX_WALKED_STEPS / TILE_SIDE + MOWER_MAX_MOVES < UINT64_MAX / FAR,
               "a place must fit in 64 bits");

/* One entry into a tile. It holds first its links, and then the tile's place. */
union entry {
    struct {
        uint32_t earlier; /* the entry into that tile before this, counted from 1; or 0 */
        uint32_t has_later;
    };
    uint64_t place;
};

static void mark_returns(union entry *entries, size_t count, struct mower_repeats returns)
{
    memset(entries, 0, count * sizeof *entries);
    for (size_t i = 0; i < returns.count; i++) {
        entries[returns.at[i].later - 1].earlier = returns.at[i].earlier;
        entries[returns.at[i].earlier - 1].has_later = true;
    }
}

/* Returns how many blocks that takes. `spare` is a stack for the starts of those that are free. */
static size_t give_blocks(union entry *entries, size_t count, uint64_t *spare)
{
    size_t blocks = 0, spare_count = 0;
    for (size_t i = 0; i < count; i++) {
        const union entry entry = entries[i];
        if (entry.earlier)
            entries[i].place = entries[entry.earlier - 1].place;
        else if (spare_count > 0)
            entries[i].place = (i + 1) * FAR + spare[--spare_count];
        else
            entries[i].place = (i + 1) * FAR + blocks++ * TILE_CELLS;
        spare[spare_count] = entries[i].place % FAR;
        spare_count += !entry.has_later;
    }
    return blocks;
}

/* A visit is the time plus the tile's place. So what an earlier tile left in the block seems longer
 * ago than any gap, and a block needs no clearing between them. */
static int64_t walk(const struct mower_trail *trail, const union entry *entry, uint64_t *visits)
{
    uint64_t shortest = UINT64_MAX;
    const uint8_t *const cells = trail->cells;
    const size_t moments = trail->moments;
    size_t at = 0;
#pragma GCC unroll 4
    for (size_t now = 0; now < moments; now++) {
        const size_t cell = cells[now];
        at += cell / TILE_ENTERED; /* 0 or 1 */
        const uint64_t place = entry[at].place;
        uint64_t *const last = &visits[place % FAR + cell % TILE_CELLS];
        const uint64_t gap = place + now - *last;
        shortest = gap < shortest ? gap : shortest;
        *last = place + now;
    }
    return shortest > MOWER_MAX_WALKED_STEPS ? MOWER_NO_REVISIT : (int64_t)shortest;
}

static enum wb_status search(const struct mower_trail *trail, const struct wb_context *context,
                             int64_t *gap)
{
    struct mower_repeats returns;
    const enum wb_status status =
        mower_find_repeats(trail->tiles, trail->entries, context, &returns);
    if (status != WB_OK)
        return status;
    /* The names and then the returns are done with, and their memory is used again. */
    union entry *const entries = (union entry *)trail->tiles;
    mark_returns(entries, trail->entries, returns);
    const size_t blocks = give_blocks(entries, trail->entries, (uint64_t *)returns.at);
    wb_release(context, returns.at);
    uint64_t *const visits = wb_allocate(context, blocks, TILE_CELLS * sizeof *visits);
    if (!visits)
        return WB_OUT_OF_MEMORY;
    memset(visits, 0, blocks * TILE_CELLS * sizeof *visits);
    *gap = walk(trail, entries, visits);
    wb_release(context, visits);
    return WB_OK;
}

static enum wb_status shortest_gap(const struct mower_path *path, const struct wb_context *context,
                                   int64_t *gap)
{
    struct mower_trail trail;
    enum wb_status status = mower_list_trail(path, context, &trail);
    if (status != WB_OK)
        return status;
    status = search(&trail, context, gap);
    wb_release(context, trail.tiles);
    return status;
}

const struct mower_strategy mower_tiles = {
    .info = {.name = "tiles",
             .summary = "hash table of 8 x 8 tiles",
             .time = {WB_LINEAR, "steps"},
             .space = {WB_LINEAR, "steps"},
             .largest = MOWER_MAX_WALKED_STEPS},
    .shortest_gap = shortest_gap,
};
