/* How `hash` and `tiles` turn a place on the grid into a name that is its own hash. */
#ifndef WB_MOWER_NAMES_H
#define WB_MOWER_NAMES_H

#include <walkbench/core.h>

/* Place (x, y) is named (x + 2^32 y) * MOWER_SCATTER, so a step is one addition. The factor's
 * halves are 2^32 over the plastic number and over its square. That spreads the names of a line or
 * of a patch more evenly than random numbers would be. */
#define MOWER_SCATTER UINT64_C(0xC13FA9A991E10DA5)

/* Those names are linear in x and y, so a path that repeats itself can give each repeat nearly the
 * names of the last. Scrambled names have no such pattern. */
static inline uint64_t mower_scramble(uint64_t name)
{
    return (name ^ name >> 32) * MOWER_SCATTER;
}

#endif
