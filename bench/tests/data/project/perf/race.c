#include <stdlib.h>

#include <walkbench/bench.h>

#include "../src/tally.h"

enum { SHARE = 1 };

static void *make(size_t n, struct wb_random *random)
{
    struct numbers *const numbers = calloc(1, sizeof *numbers);
    numbers->count = n / SHARE;
    numbers->at = malloc(n * sizeof *numbers->at);
    for (size_t i = 0; i < numbers->count; i++)
        numbers->at[i] = wb_random_bits(random);
    return numbers;
}

static void library(void *input, size_t n, void *answer)
{
    *(uint64_t *)answer = tally(input);
}

static void plain(void *input, size_t n, void *answer)
{
    const struct numbers *const numbers = input;
    uint64_t sum = 0;
    for (size_t i = 0; i < numbers->count; i++)
        sum += numbers->at[i] % 1009;
    *(uint64_t *)answer = sum;
}

const struct wb_problem race = {
    .name = "tally",
    .make = make,
    .sizes = {10000},
    .strategies = {{"library", library},
                   {"plain", plain}},
};
