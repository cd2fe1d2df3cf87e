/* The hash table of `hash` and `tiles`: it finds the names that come again in a list. */
#ifndef WB_MOWER_REPEATS_H
#define WB_MOWER_REPEATS_H

#include <walkbench/core.h>

/* Place (x, y) is named (x + 2^32 y) * MOWER_SCATTER, so a step is one addition, and the name
 * serves as its own hash. The factor's oddness keeps the names distinct. Its halves are 2^32 over
 * 1.3247... and over the square of that number, which does in two dimensions what the golden ratio
 * does in one: it spreads a line or a block of cells more evenly than random numbers would. */
#define MOWER_SCATTER UINT64_C(0xC13FA9A991E10DA5)

/* Those names are linear in x and y, so a path that repeats its shape can give each repeat nearly
 * the names of the last. Scrambled names have no such pattern, and are still distinct. */
static inline uint64_t mower_scramble(uint64_t name)
{
    return (name ^ name >> 32) * MOWER_SCATTER;
}

/* Two positions in the list, counted from 1. They have one name, and none between them has it. */
struct mower_repeat {
    uint32_t earlier, later;
};

struct mower_repeats {
    struct mower_repeat *at; /* in the order of `later`; it has room for one a name */
    size_t count;
};

/* For 1 to 2^31 names, which it may change. On WB_OK the caller releases `repeats->at`. */
enum wb_status mower_find_repeats(uint64_t *names, size_t count, const struct wb_context *context,
                                  struct mower_repeats *repeats);

#endif
