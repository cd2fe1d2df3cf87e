/* Four ways to give one number back. Two could gain from an earlier call on the same input. */
#include <stdlib.h>
#include <string.h>

#include <walkbench/bench.h>

static void *copy(const void *input, size_t n) { return memcpy(malloc(8), input, 8); }

static void *make(size_t n, struct wb_random *random)
{
    return copy(&(uint64_t){wb_random_bits(random) | 1}, n);
}

static void *make_same(size_t n, struct wb_random *random) { return copy(&(uint64_t){n}, n); }

static size_t noted_size;

static void *make_and_note(size_t n, struct wb_random *random) { return make_same(noted_size = n, random); }

static void plain(void *input, size_t n, void *answer)
{
    if (noted_size && noted_size != n)
        abort();
    memcpy(answer, input, 8);
}

static void used_up(void *prepared, size_t n, void *answer)
{
    if (*(uint64_t *)prepared == 0)
        abort();
    plain(prepared, n, answer);
    *(uint64_t *)prepared = 0;
}

static void cached(void *input, size_t n, void *answer)
{
    static uint64_t seen[256];
    const uint64_t number = *(uint64_t *)input;
    for (volatile int turn = 0; turn < 100 && seen[number >> 56] != number; turn++)
        continue;
    seen[number >> 56] = number;
    plain(input, n, answer);
}

const struct wb_problem gains = {
    .name = "gains",
    .workloads = {{"same", make_same}, {"noted", make_and_note}, {"varied", make}},
    .strategies = {{"plain", plain}, {"cached", cached}, {"used-up", used_up, .prepare = copy},
                   {"read-only", plain, .prepare = copy}}};
