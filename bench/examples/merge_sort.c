/* A merge sort that leaves short runs to insertion. Run it with --tune CUTOFF=2..256. */
#include <stdlib.h>
#include <string.h>

#include <walkbench/bench.h>

#ifndef CUTOFF
#define CUTOFF 16
#endif

static void *make(size_t n, struct wb_random *random)
{
    uint32_t *const keys = malloc(n * sizeof *keys);
    for (size_t i = 0; i < n; i++)
        keys[i] = (uint32_t)wb_random_bits(random);
    return keys;
}

static void insert(uint32_t *keys, size_t n)
{
    for (size_t i = 1; i < n; i++) {
        const uint32_t key = keys[i];
        size_t place = i;
        for (; place > 0 && keys[place - 1] > key; place--)
            keys[place] = keys[place - 1];
        keys[place] = key;
    }
}

static void sort(uint32_t *keys, size_t n, uint32_t *spare)
{
    if (n <= CUTOFF) {
        insert(keys, n);
        return;
    }
    const size_t half = n / 2;
    sort(keys, half, spare);
    sort(keys + half, n - half, spare);
    memcpy(spare, keys, half * sizeof *keys);
    for (size_t left = 0, right = half, out = 0; left < half; out++)
        keys[out] = right < n && keys[right] < spare[left] ? keys[right++] : spare[left++];
}

static void merge(void *input, size_t n, void *answer)
{
    uint32_t *const spare = malloc(n * sizeof *spare);
    if (spare)
        sort(input, n, spare);
    free(spare);
}

const struct wb_problem merge_sort = {
    .name = "merge-sort",
    .make = make,
    .strategies = {{"merge", merge, "n log n"}},
    .in_place = true,
};
