/* `hash` and `tiles` name each place on the grid by a 64-bit key, which also serves as its hash. */
#ifndef WB_MOWER_NAMES_H
#define WB_MOWER_NAMES_H

#include <walkbench/core.h>

/* Place (x, y) is named (x + 2^32 y) * MOWER_SCATTER, so a step is one addition. The factor's
 * oddness keeps the names distinct. Its halves are 2^32 over 1.3247... and over the square of that
 * number, which does in two dimensions what the golden ratio does in one: it spreads a line or a
 * block of cells more evenly than random numbers would. */
#define MOWER_SCATTER UINT64_C(0xC13FA9A991E10DA5)

/* Those names are linear in x and y, so a path that repeats itself can give each repeat nearly the
 * names of the last. Scrambled names have no such pattern. */
static inline uint64_t mower_scramble(uint64_t name)
{
    return (name ^ name >> 32) * MOWER_SCATTER;
}

#endif
