/* Two hash functions. Run it with --per byte. */
#include <stdlib.h>
#include <string.h>

#include <walkbench/bench.h>

static void *make(size_t n, struct wb_random *random)
{
    uint8_t *const text = malloc(n);
    for (size_t i = 0; i < n; i++)
        text[i] = (uint8_t)wb_random_bits(random);
    return text;
}

/* FNV-1a, by Fowler, Noll and Vo. */
static void by_bytes(void *input, size_t n, void *answer)
{
    const uint8_t *const text = input;
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    for (size_t i = 0; i < n; i++)
        hash = (hash ^ text[i]) * UINT64_C(0x100000001B3);
    *(uint64_t *)answer = hash;
}

static void by_words(void *input, size_t n, void *answer)
{
    const uint8_t *const text = input;
    uint64_t hash = n, word = 0;
    size_t at = 0;
    for (; at + sizeof word <= n; at += sizeof word) {
        memcpy(&word, text + at, sizeof word);
        hash = (hash ^ hash >> 32 ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    }
    for (; at < n; at++)
        hash = hash * 257 + text[at];
    *(uint64_t *)answer = hash;
}

static size_t length(const void *input, size_t n)
{
    return n;
}

const struct wb_problem hashes = {
    .name = "hashes",
    .make = make,
    .strategies = {{"fnv", by_bytes}, {"words", by_words}},
    .answers_differ = true,
    .bytes = length,
};
