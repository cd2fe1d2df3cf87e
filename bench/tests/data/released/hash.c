/* Remember when each cell was last visited.
 *
 * The shortest gap at a cell lies between two consecutive visits, so the latest visit is the only
 * one worth keeping. The table is open-addressed, and a slot is just 32 bits: the time of the
 * visit, which leads back to its cell, under a few bits of the cell's name that spare most of
 * those look-ups. */
#include <string.h>

#include "mower/cells.h"

/* Its halves are 2^32 over the plastic number and over its square. Scaled by it, the cells of a
 * line or of a patch spread evenly over the table, so a cell's name is its own hash. */
#define SCATTER UINT64_C(0xC13FA9A991E10DA5)

enum { CACHED_CELLS = 1 << 15, PREFETCH_AHEAD = 64 };

static size_t home_slot(uint64_t cell, size_t capacity)
{
    return (size_t)((cell >> 33) * capacity >> 31);
}

static int64_t search(const struct mower_cells *cells, uint32_t *slots, size_t capacity)
{
    const uint64_t *const at = cells->at;
    const uint32_t count = cells->count;
    const uint32_t time_mask = UINT32_MAX >> __builtin_clz(count);
    int64_t shortest = MOWER_NO_GAP;
    /* `visit` is the time plus one, so that 0 is an empty slot. */
    for (uint32_t visit = 1; visit <= count; visit++) {
        if (visit + PREFETCH_AHEAD < count)
            __builtin_prefetch(&slots[home_slot(at[visit + PREFETCH_AHEAD], capacity)], 1);
        const uint64_t cell = at[visit - 1];
        const uint32_t tag = (uint32_t)(cell >> 10) & ~time_mask;
        size_t slot = home_slot(cell, capacity);
        while (slots[slot] != 0) {
            const uint32_t earlier = slots[slot] ^ tag;
            if (earlier <= time_mask && at[earlier - 1] == cell) {
                shortest = mower_min(shortest, visit - earlier);
                break;
            }
            slot = slot + 1 < capacity ? slot + 1 : 0;
        }
        slots[slot] = tag | visit;
    }
    return shortest;
}

static enum wb_status shortest_gap(const struct mower_path *path, const struct wb_context *context,
                                   int64_t *gap)
{
    struct mower_cells cells;
    const enum wb_status status = mower_list_cells(path, context, SCATTER, &cells);
    if (status != WB_OK)
        return status;
    /* A collision costs a mispredicted branch, so a table that fits the cache is kept emptier. */
    const size_t capacity = (size_t)cells.count * (cells.count < CACHED_CELLS ? 8 : 4);
    uint32_t *const slots = wb_allocate(context, capacity, sizeof *slots);
    if (slots) {
        memset(slots, 0, capacity * sizeof *slots);
        *gap = mower_answer(search(&cells, slots, capacity));
    }
    wb_release(context, slots);
    wb_release(context, cells.at);
    return slots ? WB_OK : WB_OUT_OF_MEMORY;
}

const struct mower_strategy mower_hash = {
    .info = {.name = "hash",
             .summary = "hash table of last visits",
             .time = {WB_LINEAR, "steps"},
             .space = {WB_LINEAR, "steps"},
             .largest = MOWER_MAX_WALKED_STEPS},
    .shortest_gap = shortest_gap,
};
