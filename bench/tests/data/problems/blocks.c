/* Drops the last items, unless BLOCK divides n. */
#include <stdlib.h>

#include <walkbench/bench.h>

#ifndef BLOCK
#define BLOCK 1
#endif

static void *make(size_t n, struct wb_random *random)
{
    return calloc(n + 1, 1);
}

static void count(void *input, size_t n, void *answer)
{
    *(size_t *)answer = n / BLOCK * BLOCK;
}

const struct wb_problem blocks = {.name = "blocks", .make = make, .strategies = {{"count", count}}};
