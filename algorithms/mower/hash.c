/* Remember when each cell was last visited.
 *
 * The shortest gap at a cell lies between two consecutive visits, so the latest visit is the only
 * one worth keeping. The table is open-addressed, and a slot is just 32 bits. The low bits hold the
 * time of the visit, which is its place in the list of cells. The high bits hold a tag from the
 * hash, so most slots of other cells are passed over without reading that list.
 *
 * The hash is at first the cell's linear name (mower/names.h). If too many of those collide, the
 * search starts again with scrambled names, so it stays O(T) on a path that repeats itself. */
#include <string.h>

#include "mower/cells.h"
#include "mower/names.h"

enum { CACHED_CELLS = 1 << 15, PREFETCH_AHEAD = 64, SPARE_COLLISIONS = 256 };

/* Collisions grow with the square of the visits so far, and so does their limit: it is some fifteen
 * times what random names would have. So if a search gives up, it is usually early. */
static bool are_too_many(uint64_t collisions, uint64_t visits, uint64_t count)
{
    return collisions > SPARE_COLLISIONS &&
           (collisions - SPARE_COLLISIONS) * count > 2 * visits * visits;
}

struct table {
    uint32_t *slots;
    size_t capacity;
};

static size_t home_slot(struct table table, uint64_t hash)
{
    return (size_t)((hash >> 33) * table.capacity >> 31);
}

static uint64_t hash_of(uint64_t cell, bool scrambled)
{
    return scrambled ? mower_scramble(cell) : cell;
}

/* False if the linear names collide too often. Inlined, so that each kind has a loop of its own. */
__attribute__((always_inline)) static inline bool
search(const struct mower_cells *cells, struct table table, bool scrambled, int64_t *gap)
{
    uint32_t *const slots = table.slots;
    const uint64_t *const at = cells->at;
    const uint32_t count = cells->count;
    const uint32_t time_mask = UINT32_MAX >> __builtin_clz(count);
    int64_t shortest = MOWER_NO_GAP;
    uint64_t collisions = 0;
    memset(slots, 0, table.capacity * sizeof *slots);
    /* `visit` is the time plus one, so that 0 is an empty slot. */
    for (uint32_t visit = 1; visit <= count; visit++) {
        if (count >= CACHED_CELLS && visit + PREFETCH_AHEAD < count)
            __builtin_prefetch(
                &slots[home_slot(table, hash_of(at[visit + PREFETCH_AHEAD], scrambled))], 1);
        const uint64_t cell = at[visit - 1], hash = hash_of(cell, scrambled);
        const uint32_t tag = (uint32_t)(hash >> 10) & ~time_mask;
        size_t slot = home_slot(table, hash);
        while (__builtin_expect(slots[slot] != 0, false)) {
            const uint32_t earlier = slots[slot] ^ tag; /* equal tags cancel, and leave the time */
            if (earlier <= time_mask && at[earlier - 1] == cell) {
                shortest = mower_min(shortest, visit - earlier);
                break;
            }
            if (!scrambled && are_too_many(++collisions, visit, count))
                return false;
            slot = slot + 1 < table.capacity ? slot + 1 : 0;
        }
        slots[slot] = tag | visit;
    }
    *gap = mower_answer(shortest);
    return true;
}

static enum wb_status shortest_gap(const struct mower_path *path, const struct wb_context *context,
                                   int64_t *gap)
{
    struct mower_cells cells;
    const enum wb_status status = mower_list_cells(path, context, MOWER_SCATTER, &cells);
    if (status != WB_OK)
        return status;
    /* A collision costs a mispredicted branch, so a table that fits the cache is kept emptier. */
    const size_t capacity = (size_t)cells.count * (cells.count < CACHED_CELLS ? 8 : 4);
    const struct table table = {wb_allocate(context, capacity, sizeof *table.slots), capacity};
    if (table.slots && !search(&cells, table, false, gap))
        (void)search(&cells, table, true, gap);
    wb_release(context, table.slots);
    wb_release(context, cells.at);
    return table.slots ? WB_OK : WB_OUT_OF_MEMORY;
}

const struct mower_strategy mower_hash = {
    .info = {.name = "hash",
             .summary = "hash table of last visits",
             .time = {WB_LINEAR, "steps"},
             .space = {WB_LINEAR, "steps"},
             .largest = MOWER_MAX_WALKED_STEPS},
    .shortest_gap = shortest_gap,
};
