/* A problem whose history a test writes, by changing steps.h. */
#include <stdlib.h>

#include <walkbench/bench.h>

#include "steps.h"

volatile uint64_t version = VERSION;

static void *make(size_t n, struct wb_random *random)
{
    uint64_t *const numbers = malloc(n * sizeof *numbers);
    for (size_t i = 0; i < n; i++)
        numbers[i] = wb_random_bits(random);
    return numbers;
}

__attribute__((noinline)) static uint64_t mix(const uint64_t *numbers, size_t n, uint64_t hash)
{
    for (size_t i = 0; i < n; i++)
        hash = (hash ^ numbers[i]) * 0x9E3779B97F4A7C15u;
    return hash;
}

/* PADDING moves the code that follows, as any real edit does. */
__attribute__((used)) static void unused(void)
{
    __asm__(".skip " PADDING);
}

static void hash(void *input, size_t n, void *answer)
{
    const uint64_t result = mix(input, n, SEED);
    version = mix(input, n * PERCENT / 100 % n, result);
    for (size_t whole = 0; whole < PERCENT / 100; whole++)
        version = mix(input, n, version);
    *(uint64_t *)answer = result;
}

const struct wb_problem history = {
    .name = "history", .make = make, .strategies = {{"hash", hash}}, .sizes = {1000, 16000}};
