/* Finds the names that come again in a list, for `hash` and `tiles`. It is a hash table with
 * chains, in two passes that have hardly a branch to mispredict.
 *
 * The first pass never compares names. It links each position to the last one with the same slot,
 * and notes those that found the slot taken. The second follows the links of only those few.
 *
 *     position   1  2  3  4  5      B and C share a slot. Position 4 follows its link to 2,
 *     name       A  B  A  C  B      and the chain ends there, so C is new. Position 5 goes by
 *     link       0  0  1  2  4      way of 4 to 2. The repeats are (1, 3) and (2, 5). */
#ifndef WB_MOWER_REPEATS_H
#define WB_MOWER_REPEATS_H

#include <string.h>

#include "mower/names.h"

/* Two positions in the list, counted from 1. They have one name, and none between them has it. */
struct mower_repeat {
    uint32_t earlier, later;
};

struct mower_repeats {
    struct mower_repeat *at; /* in the order of `later`; it has room for one a name */
    size_t count;
};

enum { MOWER_CACHED_NAMES = 1 << 15, MOWER_NAMES_AHEAD = 64 };
enum { MOWER_LEAST_BATCH = 64, MOWER_MOST_BATCHES = 16 };

struct mower_chains {
    const uint64_t *names;
    size_t count;
    uint32_t *links;
    uint32_t *slots; /* the last position in each, or 0 */
    uint32_t bits;   /* of a slot's number */
};

/* Notes each position that finds its slot taken in `suspect`, and returns the end of those. */
static inline struct mower_repeat *mower_link_names(struct mower_chains table, size_t first,
                                                    size_t end, struct mower_repeat *suspect)
{
    const uint32_t shift = 64 - table.bits;
#pragma GCC unroll 4
    for (size_t i = first; i < end; i++) {
        if (table.count >= MOWER_CACHED_NAMES && i + MOWER_NAMES_AHEAD < table.count)
            __builtin_prefetch(&table.slots[table.names[i + MOWER_NAMES_AHEAD] >> shift], 0, 2);
        uint32_t *const slot = &table.slots[table.names[i] >> shift];
        const uint32_t link = *slot;
        table.links[i] = link;
        suspect->later = *slot = (uint32_t)i + 1;
        suspect += link != 0;
    }
    return suspect;
}

/* The next position in a chain that has another name, or 0. Those between are cut out, so that a
 * name that comes often is not passed again and again. */
static inline uint32_t mower_pass_name(struct mower_chains table, size_t position)
{
    uint32_t *const link = &table.links[position - 1];
    while (*link != 0 && table.names[*link - 1] == table.names[position - 1])
        *link = table.links[*link - 1];
    return *link;
}

/* Keeps the suspects that are repeats, and returns their end. NULL if that takes over `most` links
 * past the first of each. */
static inline struct mower_repeat *mower_sift(struct mower_chains table, struct mower_repeat *first,
                                              const struct mower_repeat *end, size_t most)
{
    struct mower_repeat *kept = first;
    for (const struct mower_repeat *suspect = first; suspect < end; suspect++) {
        const size_t later = suspect->later;
        for (size_t earlier = table.links[later - 1];;) {
            const size_t is_repeat = table.names[earlier - 1] == table.names[later - 1];
            *kept = (struct mower_repeat){(uint32_t)earlier, (uint32_t)later};
            kept += is_repeat;
            if (__builtin_expect((table.links[earlier - 1] & (is_repeat - 1)) == 0, true))
                break;
            earlier = mower_pass_name(table, earlier);
            if (earlier == 0)
                break;
            if (most-- == 0)
                return NULL;
        }
    }
    return kept;
}

/* Returns the end of the repeats. It goes in batches, so that if it gives up, it does so early. */
static inline struct mower_repeat *mower_link_and_sift(struct mower_chains table, bool may_give_up,
                                                       struct mower_repeat *found)
{
    memset(table.slots, 0, sizeof *table.slots << table.bits);
    const size_t batch = MOWER_LEAST_BATCH + table.count / MOWER_MOST_BATCHES;
    const size_t most = may_give_up ? batch : SIZE_MAX; /* random names need a ninth of that */
    for (size_t first = 0; found && first < table.count; first += batch) {
        const size_t end = first + batch < table.count ? first + batch : table.count;
        found = mower_sift(table, found, mower_link_names(table, first, end, found), most);
    }
    return found;
}

/* For 1 to 2^31 names, which it may change. On WB_OK the caller releases `repeats->at`. */
static inline enum wb_status mower_find_repeats(uint64_t *names, size_t count,
                                                const struct wb_context *context,
                                                struct mower_repeats *repeats)
{
    const uint32_t bits = 65 - (uint32_t)__builtin_clzll(count); /* 2 to 4 slots a name */
    uint32_t *const block = wb_allocate(context, 3 * count + ((size_t)1 << bits), sizeof *block);
    if (!block)
        return WB_OUT_OF_MEMORY;
    const struct mower_chains table = {names, count, block + 2 * count, block + 3 * count, bits};
    repeats->at = (struct mower_repeat *)block;
    const struct mower_repeat *end = mower_link_and_sift(table, true, repeats->at);
    if (!end) {
        for (size_t i = 0; i < count; i++)
            names[i] = mower_scramble(names[i]);
        end = mower_link_and_sift(table, false, repeats->at);
    }
    repeats->count = (size_t)(end - repeats->at);
    return WB_OK;
}

#endif
