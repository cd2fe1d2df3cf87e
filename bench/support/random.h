/* SplitMix64: the same numbers from the same seed on every platform. */
#ifndef SUPPORT_RANDOM_H
#define SUPPORT_RANDOM_H

#include <stdint.h>

struct random {
    uint64_t state;
};

static inline uint64_t scramble(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

static inline uint64_t random_next(struct random *random)
{
    return scramble(random->state += UINT64_C(0x9E3779B97F4A7C15));
}

/* From 0 to bound - 1. It scales, so one seed picks the same fraction of any bound. */
static inline uint64_t random_below(struct random *random, uint64_t bound)
{
    return (uint64_t)((__uint128_t)random_next(random) * bound >> 64);
}

#endif
