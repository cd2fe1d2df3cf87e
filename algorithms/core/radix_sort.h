/* A stable radix sort: one pass for each digit in which the keys differ. */
#ifndef WB_CORE_RADIX_SORT_H
#define WB_CORE_RADIX_SORT_H

#include <string.h>

#include "core/sort.h"

/* With wider digits, the places that a pass writes to no longer fit in the first cache. */
enum { WB_MAX_DIGIT_BITS = 11 };

static inline uint32_t wb_bit_length(uint64_t value)
{
    return 64 - (uint32_t)__builtin_clzll(value | 1);
}

/* Orders the items by the `bits` bits of key - least that lie above the lowest `shift`. */
static inline void wb_sort_by_digit(const struct wb_keyed *from, struct wb_keyed *to,
                                    uint32_t count, int64_t least, uint32_t shift, uint32_t bits)
{
    const uint32_t mask = (UINT32_C(1) << bits) - 1;
    uint32_t places[1 << WB_MAX_DIGIT_BITS];
    memset(places, 0, (mask + 1) * sizeof *places);
    for (uint32_t i = 0; i < count; i++)
        places[(from[i].key - least) >> shift & mask]++;
    uint32_t before = 0;
    for (uint32_t digit = 0; digit <= mask; digit++) {
        const uint32_t with_digit = places[digit];
        places[digit] = before;
        before += with_digit;
    }
    for (uint32_t i = 0; i < count; i++)
        to[places[(from[i].key - least) >> shift & mask]++] = from[i];
}

/* `items` has room for 2 * count, and its keys are less than 2^63 apart. Returns the half of it
 * that holds the sorted items. */
static inline const struct wb_keyed *wb_radix_sort(struct wb_keyed *items, uint32_t count)
{
    if (count == 0)
        return items;
    int64_t least = items->key, largest = items->key;
    for (uint32_t i = 1; i < count; i++) {
        least = items[i].key < least ? items[i].key : least;
        largest = items[i].key > largest ? items[i].key : largest;
    }
    /* A pass also costs a step for each value of a digit, so few items get narrow digits. */
    const uint32_t key_bits = wb_bit_length((uint64_t)(largest - least));
    const uint32_t widest =
        wb_bit_length(count) < WB_MAX_DIGIT_BITS ? wb_bit_length(count) : WB_MAX_DIGIT_BITS;
    const uint32_t passes = (key_bits + widest - 1) / widest;
    const uint32_t bits = (key_bits + passes - 1) / passes;

    struct wb_keyed *from = items, *to = items + count;
    for (uint32_t shift = 0; shift < key_bits; shift += bits) {
        wb_sort_by_digit(from, to, count, least, shift, bits);
        struct wb_keyed *const sorted = to;
        to = from;
        from = sorted;
    }
    return from;
}

#endif
