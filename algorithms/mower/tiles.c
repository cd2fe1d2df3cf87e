/* Keep last visits in dense tiles of 8 x 8 cells, and hash the tiles.
 *
 * A plain hash table sends every step to another cache line. Here a step nearly always stays in
 * the tile of the step before, so only one step in eight needs a look-up. The look-ups come
 * first, where they can be prefetched: list the tiles that the path enters, number them, and
 * only then walk.
 *
 * Here is the path E 5, N 2, W 2 on tiles of 4 x 4, with the time of each visit:
 *
 *     . . . . | . . . .     tiles entered  A, B, A
 *     . . . 9 | 8 7 . .     their numbers  0, 1, 0    three look-ups for ten cells
 *     . . . . | . 6 . .
 *     0 1 2 3 | 4 5 . .     The walk then needs no table. At each edge of a tile
 *     tile A    tile B      it takes the next number from that list. */
#include <string.h>

#include "mower/names.h"
#include "mower/path.h"

enum {
    SIDE = 8,
    LAST = SIDE - 1,
    TILE_CELLS = SIDE * SIDE,
    SLOTS_PER_ENTRY = 3,
    PREFETCH_AHEAD = 16
};

/* The tiles in the order entered, repeats included. */
struct entries {
    uint64_t *names;
    uint32_t *numbers; /* equal for equal names, and counted from 0 */
    size_t count, tile_count;
};

/* How many times a move from (x, y) enters a tile. Only the coordinates' low bits matter. */
static uint32_t count_entries(uint32_t x, uint32_t y, struct mower_move move)
{
    const uint32_t along = move.direction % 2 ? x : y;
    const uint32_t from_edge = (along ^ -(move.direction / 2)) % SIDE;
    return (from_edge + move.distance) / SIDE;
}

static void name_entries(const struct mower_path *path, struct entries *entries)
{
    static const uint64_t strides[] = {MOWER_SCATTER << 32, MOWER_SCATTER, -(MOWER_SCATTER << 32),
                                       -MOWER_SCATTER};
    uint64_t *last = entries->names, name = *last = 0;
    uint32_t x = 0, y = 0;
    for (size_t m = 0; m < path->count; m++) {
        const struct mower_move move = path->moves[m];
        const uint64_t stride = strides[move.direction];
        const uint32_t count = count_entries(x, y, move);
        /* The first two are written in any case: that costs less than a mispredicted loop. */
        last[1] = name + stride;
        last[2] = name + 2 * stride;
        for (uint32_t i = 3; i <= count; i++)
            last[i] = name + i * stride;
        last += count;
        name += count * stride;
        x += (uint32_t)mower_dx[move.direction] * move.distance;
        y += (uint32_t)mower_dy[move.direction] * move.distance;
    }
    entries->count = (size_t)(last - entries->names) + 1;
}

static size_t home_slot(uint64_t name, size_t capacity)
{
    return (size_t)((mower_scramble(name) >> 32) * capacity >> 32);
}

/* A slot holds the first entry into a tile, plus one. */
static void number_entries(struct entries *entries, uint32_t *slots, size_t capacity)
{
    const uint64_t *const names = entries->names;
    memset(slots, 0, capacity * sizeof *slots);
    for (uint32_t entry = 0; entry < entries->count; entry++) {
        if (entry + PREFETCH_AHEAD < entries->count)
            __builtin_prefetch(&slots[home_slot(names[entry + PREFETCH_AHEAD], capacity)], 1);
        size_t slot = home_slot(names[entry], capacity);
        while (slots[slot] && names[slots[slot] - 1] != names[entry])
            slot = slot + 1 < capacity ? slot + 1 : 0;
        if (slots[slot]) {
            entries->numbers[entry] = entries->numbers[slots[slot] - 1];
        } else {
            entries->numbers[entry] = (uint32_t)entries->tile_count++;
            slots[slot] = entry + 1;
        }
    }
}

/* A cell of a tile is y * SIDE + x, and a step changes only the bits of one of the two. */
static const struct heading {
    uint32_t moving; /* those bits */
    uint32_t step;
    uint32_t first_in_tile; /* what they are just after the mower enters a tile */
} headings[] = {
    [MOWER_NORTH] = {LAST * SIDE, SIDE, 0},
    [MOWER_EAST] = {LAST, 1, 0},
    [MOWER_SOUTH] = {LAST * SIDE, LAST *SIDE, LAST *SIDE},
    [MOWER_WEST] = {LAST, LAST, LAST},
};

/* A visit is the time plus 2^31, so a cell that is still 0 seems longer ago than any gap. */
static int64_t walk(const struct mower_path *path, const uint32_t *number, uint32_t *last_visits)
{
    const uint32_t long_ago = UINT32_C(1) << 31;
    uint32_t shortest = long_ago, now = *last_visits = long_ago, cell = 0;
    for (size_t i = 0; i < path->count; i++) {
        const struct mower_move move = path->moves[i];
        const struct heading heading = headings[move.direction];
        const uint32_t fixed = cell & ~heading.moving;
        uint32_t along = cell & heading.moving;
        for (const uint32_t end = now + move.distance; now != end;) {
            along = (along + heading.step) & heading.moving;
            number += along == heading.first_in_tile;
            uint32_t *const last = &last_visits[(size_t)*number * TILE_CELLS + fixed + along];
            const uint32_t gap = ++now - *last;
            shortest = gap < shortest ? gap : shortest;
            *last = now;
        }
        cell = fixed | along;
    }
    return shortest == long_ago ? MOWER_NO_REVISIT : shortest;
}

static enum wb_status shortest_gap(const struct mower_path *path, const struct wb_context *context,
                                   int64_t *gap)
{
    uint64_t steps = 0;
    const enum wb_status status = mower_count_steps(path, MOWER_MAX_WALKED_STEPS, &steps);
    if (status != WB_OK)
        return status;
    const size_t most_entries = 3 + steps / SIDE + path->count;
    struct entries entries = {.names = wb_allocate(context, most_entries, sizeof *entries.names)};
    uint32_t *last_visits = NULL;
    if (entries.names) {
        name_entries(path, &entries);
        /* The hash table lies behind the numbers. */
        entries.numbers =
            wb_allocate(context, entries.count, (1 + SLOTS_PER_ENTRY) * sizeof *entries.numbers);
    }
    if (entries.numbers) {
        number_entries(&entries, entries.numbers + entries.count, entries.count * SLOTS_PER_ENTRY);
        last_visits = wb_allocate(context, entries.tile_count, TILE_CELLS * sizeof *last_visits);
    }
    if (last_visits) {
        memset(last_visits, 0, entries.tile_count * TILE_CELLS * sizeof *last_visits);
        *gap = walk(path, entries.numbers, last_visits);
    }
    wb_release(context, last_visits);
    wb_release(context, entries.numbers);
    wb_release(context, entries.names);
    return last_visits ? WB_OK : WB_OUT_OF_MEMORY;
}

const struct mower_strategy mower_tiles = {
    .info = {.name = "tiles",
             .summary = "hash table of 8 x 8 tiles",
             .time = {WB_LINEAR, "steps"},
             .space = {WB_LINEAR, "steps"},
             .largest = MOWER_MAX_WALKED_STEPS},
    .shortest_gap = shortest_gap,
};
