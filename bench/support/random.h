/* Seeds for the random source of <walkbench/bench.h>. */
#pragma once

#include <walkbench/bench.h>

/* SplitMix64's mixing step alone, so that neighbouring seeds give unrelated numbers. */
static inline uint64_t scramble(uint64_t bits)
{
    struct wb_random random = {.state = bits - UINT64_C(0x9E3779B97F4A7C15), .choose = NULL};
    return wb_random_bits(&random);
}
