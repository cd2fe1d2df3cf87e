/* A problem for walkbench: how to make an input, and the ways to solve it. */
#include <stdlib.h>

#include <walkbench/bench.h>

/* One input of size n. Nothing needs to be freed. */
static void *make(size_t n, struct wb_random *random)
{
    uint32_t *const numbers = malloc(n * sizeof *numbers);
    for (size_t i = 0; i < n; i++)
        numbers[i] = (uint32_t)wb_random_below(random, 1000);
    return numbers;
}

/* Each strategy writes its result to `answer`. These count the pairs of equal numbers. */
static void every_pair(void *input, size_t n, void *answer)
{
    const uint32_t *const numbers = input;
    uint64_t pairs = 0;
    for (size_t i = 0; i < n; i++) {
        for (size_t j = 0; j < i; j++)
            pairs += numbers[i] == numbers[j];
    }
    *(uint64_t *)answer = pairs;
}

static void tally(void *input, size_t n, void *answer)
{
    const uint32_t *const numbers = input;
    uint64_t pairs = 0, seen[1000] = {0};
    for (size_t i = 0; i < n; i++)
        pairs += seen[numbers[i]]++;
    *(uint64_t *)answer = pairs;
}

const struct wb_problem problem = {
    .name = "NAME",
    .make = make,
    .strategies = {{"every-pair", every_pair}, {"tally", tally}},
};
