/* A hash table with chains, in two passes that have no branch to mispredict.
 *
 * The first pass never compares names. It links each position to the last one with the same slot,
 * and notes those that found the slot taken. The second follows the links of only those few.
 *
 *     position   1  2  3  4  5      B and C share a slot. Position 4 follows its link to 2,
 *     name       A  B  A  C  B      and the chain ends there, so C is new. Position 5 goes by
 *     link       0  0  1  2  4      way of 4 to 2. The repeats are (1, 3) and (2, 5). */
#include "mower/repeats.h"

#include <string.h>

enum { CACHED_NAMES = 1 << 15, PREFETCH_AHEAD = 64, SPARE_LINKS = 16 };

struct table {
    uint32_t *slots; /* the last position in each, or 0 */
    uint32_t *links;
    uint32_t bits; /* of a slot's number */
};

/* Returns how many positions found their slot taken. */
static size_t link_names(const uint64_t *names, size_t count, struct table table,
                         struct mower_repeat *suspects)
{
    const uint32_t shift = 64 - table.bits;
    struct mower_repeat *end = suspects;
    memset(table.slots, 0, sizeof *table.slots << table.bits);
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        if (count >= CACHED_NAMES && i + PREFETCH_AHEAD < count)
            __builtin_prefetch(&table.slots[names[i + PREFETCH_AHEAD] >> shift], 0, 2);
        uint32_t *const slot = &table.slots[names[i] >> shift];
        const uint32_t link = *slot;
        table.links[i] = link;
        end->later = *slot = (uint32_t)i + 1;
        end += link != 0;
    }
    return (size_t)(end - suspects);
}

/* Keeps the suspects that are repeats. False if that takes over `most` links past their first. */
static bool sift(const uint64_t *names, const uint32_t *links, size_t most,
                 struct mower_repeats *repeats)
{
    struct mower_repeat *kept = repeats->at;
    for (size_t i = 0; i < repeats->count; i++) {
        const uint32_t later = repeats->at[i].later;
        for (uint32_t earlier = links[later - 1];;) {
            const uint32_t is_repeat = names[earlier - 1] == names[later - 1];
            *kept = (struct mower_repeat){earlier, later};
            kept += is_repeat;
            earlier = links[earlier - 1] & (is_repeat - 1);
            if (__builtin_expect(earlier == 0, true))
                break;
            if (most-- == 0)
                return false;
        }
    }
    repeats->count = (size_t)(kept - repeats->at);
    return true;
}

/* The names are linear in x and y, so a path that repeats its shape can send each repeat to the
 * slots of the last. Scrambled names have no such pattern, and are still distinct. */
static void scramble(uint64_t *names, size_t count)
{
    for (size_t i = 0; i < count; i++)
        names[i] = (names[i] ^ names[i] >> 32) * MOWER_SCATTER;
}

enum wb_status mower_find_repeats(uint64_t *names, size_t count, const struct wb_context *context,
                                  struct mower_repeats *repeats)
{
    const uint32_t bits = 65 - (uint32_t)__builtin_clzll(count); /* 2 to 4 slots a name */
    uint32_t *const block = wb_allocate(context, 3 * count + ((size_t)1 << bits), sizeof *block);
    if (!block)
        return WB_OUT_OF_MEMORY;
    const struct table table = {block + 3 * count, block + 2 * count, bits};
    repeats->at = (struct mower_repeat *)block;
    /* Random names would need a sixth of the first limit. */
    for (size_t most = SPARE_LINKS + count / 4;; most = SIZE_MAX) {
        repeats->count = link_names(names, count, table, repeats->at);
        if (sift(names, table.links, most, repeats))
            return WB_OK;
        scramble(names, count);
    }
}
