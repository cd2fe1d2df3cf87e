/* Keep last visits in dense tiles of 8 x 8 cells, and hash the tiles.
 *
 * A plain hash table sends every step to another cache line. Here a step nearly always stays in
 * the tile of the step before, so there is one look-up for each stretch of up to eight steps. */
#include <string.h>

#include "mower/path.h"

enum { SIDE = 8, SLOTS_PER_TILE = 2 };

#define START (UINT32_C(1) << 31) /* both coordinates, so that neither goes below 0 */
#define SCATTER UINT64_C(0xC13FA9A991E10DA5)

struct tile {
    uint32_t last_visit[SIDE * SIDE]; /* the time plus one; 0: never */
};

struct field {
    struct tile *tiles;
    uint64_t *names;
    uint32_t *slots; /* a tile's index plus one; 0: empty */
    uint32_t tile_count;
    size_t capacity;
};

/* Each tile is entered at least once, so the number of entries bounds the number of tiles. */
static size_t count_entries(const struct mower_path *path)
{
    uint32_t x = START, y = START;
    size_t entries = 1;
    for (size_t i = 0; i < path->count; i++) {
        const struct mower_move move = path->moves[i];
        const uint32_t before = x / SIDE + y / SIDE;
        x += (uint32_t)mower_dx[move.direction] * move.distance;
        y += (uint32_t)mower_dy[move.direction] * move.distance;
        const uint32_t after = x / SIDE + y / SIDE;
        entries += after > before ? after - before : before - after;
    }
    return entries;
}

static inline struct tile *tile_at(struct field *field, uint32_t x, uint32_t y)
{
    const uint64_t name = (x / SIDE | (uint64_t)(y / SIDE) << 32) * SCATTER;
    size_t slot = (size_t)((name >> 33) * field->capacity >> 31);
    for (; field->slots[slot]; slot = slot + 1 < field->capacity ? slot + 1 : 0) {
        if (field->names[field->slots[slot] - 1] == name)
            return &field->tiles[field->slots[slot] - 1];
    }
    field->names[field->tile_count] = name;
    struct tile *const tile = &field->tiles[field->tile_count];
    field->slots[slot] = ++field->tile_count;
    *tile = (struct tile){{0}};
    return tile;
}

static int64_t search(const struct mower_path *path, struct field field)
{
    uint32_t x = START, y = START, now = 1, shortest = UINT32_MAX;
    struct tile *tile = tile_at(&field, x, y);
    tile->last_visit[0] = now;
    for (size_t i = 0; i < path->count; i++) {
        const struct mower_move move = path->moves[i];
        const uint32_t dx = (uint32_t)mower_dx[move.direction],
                       dy = (uint32_t)mower_dy[move.direction];
        for (const uint32_t end = now + move.distance; now < end;) {
            if (((x ^ (x + dx)) | (y ^ (y + dy))) >= SIDE)
                tile = tile_at(&field, x + dx, y + dy);
            x += dx;
            y += dy;
            now++;
            uint32_t *const last = &tile->last_visit[y % SIDE * SIDE + x % SIDE];
            const uint32_t gap = *last ? now - *last : UINT32_MAX;
            shortest = gap < shortest ? gap : shortest;
            *last = now;
        }
    }
    return shortest == UINT32_MAX ? MOWER_NO_REVISIT : shortest;
}

static enum wb_status shortest_gap(const struct mower_path *path, const struct wb_context *context,
                                   int64_t *gap)
{
    uint64_t steps = 0;
    const enum wb_status status = mower_count_steps(path, MOWER_MAX_WALKED_STEPS, &steps);
    if (status != WB_OK)
        return status;
    const size_t most = count_entries(path);
    const struct field field = {
        .tiles = wb_allocate(context, most, sizeof *field.tiles),
        .names = wb_allocate(context, most, sizeof *field.names),
        .slots = wb_allocate(context, most * SLOTS_PER_TILE, sizeof *field.slots),
        .capacity = most * SLOTS_PER_TILE};
    const bool allocated = field.tiles && field.names && field.slots;
    if (allocated) {
        memset(field.slots, 0, field.capacity * sizeof *field.slots);
        *gap = search(path, field);
    }
    wb_release(context, field.slots);
    wb_release(context, field.names);
    wb_release(context, field.tiles);
    return allocated ? WB_OK : WB_OUT_OF_MEMORY;
}

const struct mower_strategy mower_tiles = {
    .info = {.name = "tiles",
             .summary = "hash table of dense 8 x 8 tiles",
             .time = {WB_LINEAR, "steps"},
             .space = {WB_LINEAR, "steps"},
             .largest = MOWER_MAX_WALKED_STEPS},
    .shortest_gap = shortest_gap,
};
