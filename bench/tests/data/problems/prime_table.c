/* A hash table whose size is a prime that no simple rule in n gives, as a growing one's is. */
#include <math.h>
#include <stdlib.h>
#include <walkbench/bench.h>

#ifndef SCALE
#define SCALE 1
#endif

static void *make(size_t n, struct wb_random *random)
{
    uint64_t *keys = malloc(n * sizeof *keys);
    for (size_t i = 0; i < n; i++)
        keys[i] = 1 + SCALE * wb_random_below(random, 1000000000);
    if (isinf(log(wb_random_real(random))))
        abort();
    return keys;
}

static void count(void *input, size_t n, void *answer)
{
    static uint64_t slots[1493];
    const uint64_t *keys = input;
    uint64_t different = 0;
    for (size_t i = 0; i < 1493; i++)
        slots[i] = 0;
    for (size_t i = 0; i < n; i++) {
        size_t at = keys[i] % 1493 * 7919 % 1493;
        while (slots[at] && slots[at] != keys[i])
            at = (at + 1 + keys[i] % 1493 % 1492) % 1493;
        different += !slots[at];
        slots[at] = keys[i];
    }
    *(uint64_t *)answer = different;
}

const struct wb_problem table = {
    .name = "table", .make = make, .sizes = {1000}, .strategies = {{"count", count, "n"}}};
