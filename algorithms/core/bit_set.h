/* A set of numbers below 2^24, which finds the next member in a few steps however far it is. */
#ifndef WB_CORE_BIT_SET_H
#define WB_CORE_BIT_SET_H

#include <string.h>

#include <walkbench/core.h>

enum { WB_BIT_SET_LEVELS = 4, WB_BIT_SET_LIMIT = 1 << (6 * WB_BIT_SET_LEVELS) };

/* Level 0 has a bit for each number. Each level above has a bit for each word below that is not 0.
 */
struct wb_bit_set {
    uint64_t *levels[WB_BIT_SET_LEVELS];
};

/* The room that a set of the numbers from 0 to `largest` needs. */
static inline size_t wb_bit_set_words(uint32_t largest)
{
    return largest / 63 + 2 * WB_BIT_SET_LEVELS;
}

static inline struct wb_bit_set wb_bit_set_empty(uint64_t *words, uint32_t largest)
{
    struct wb_bit_set set;
    memset(words, 0, wb_bit_set_words(largest) * sizeof *words);
    for (size_t level = 0; level < WB_BIT_SET_LEVELS; level++) {
        set.levels[level] = words;
        largest /= 64;
        words += largest + 2; /* a search may start one past the last bit */
    }
    return set;
}

static inline void wb_bit_set_add(const struct wb_bit_set *set, uint32_t number)
{
    for (size_t level = 0; level < WB_BIT_SET_LEVELS; level++, number /= 64) {
        uint64_t *const word = &set->levels[level][number / 64];
        const bool was_empty = *word == 0;
        *word |= UINT64_C(1) << number % 64;
        if (!was_empty)
            return;
    }
}

static inline void wb_bit_set_remove(const struct wb_bit_set *set, uint32_t number)
{
    for (size_t level = 0; level < WB_BIT_SET_LEVELS; level++, number /= 64) {
        uint64_t *const word = &set->levels[level][number / 64];
        *word &= ~(UINT64_C(1) << number % 64);
        if (*word != 0)
            return;
    }
}

/* The least member from `number` up, or WB_BIT_SET_LIMIT. `number` is at most `largest` + 1. */
static inline uint32_t wb_bit_set_next(const struct wb_bit_set *set, uint32_t number)
{
    size_t level = 0;
    uint64_t rest = 0;
    while ((rest = set->levels[level][number / 64] >> number % 64) == 0) {
        if (++level == WB_BIT_SET_LEVELS)
            return WB_BIT_SET_LIMIT;
        number = number / 64 + 1;
    }
    number += (uint32_t)__builtin_ctzll(rest);
    while (level-- > 0)
        number = number * 64 + (uint32_t)__builtin_ctzll(set->levels[level][number]);
    return number;
}

#endif
