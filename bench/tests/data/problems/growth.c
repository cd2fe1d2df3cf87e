/* Functions whose growth is known, for the tests and scripts/calibrate. */
#include <stdlib.h>

#include <walkbench/bench.h>

static volatile size_t sink;

static void *make(size_t n, struct wb_random *random)
{
    return malloc(1);
}

static void constant(void *input, size_t n, void *answer)
{
    *(size_t *)answer = n;
}

static void root(void *input, size_t n, void *answer)
{
    for (size_t i = 0; i * i < n; i++)
        sink = i;
    constant(input, n, answer);
}

static void linear(void *input, size_t n, void *answer)
{
    for (size_t i = 0; i < n; i++)
        sink = i;
    constant(input, n, answer);
}

/* Linear too, but each step waits on a load from an array that outgrows every cache. */
static void chase(void *input, size_t n, void *answer)
{
    const uint64_t length = UINT64_C(1) << (63 - __builtin_clzll(n));
    uint64_t *next = calloc(length, sizeof *next), at = 0;
    if (!next)
        abort();
    for (uint64_t i = 0; i < length; i++)
        next[i] = (i * 6364136223846793005U + 1442695040888963407U) & (length - 1);
    for (size_t i = 0; i < n; i++)
        at = next[at];
    sink = at;
    free(next);
    constant(input, n, answer);
}

static void linearithmic(void *input, size_t n, void *answer)
{
    for (size_t rest = n; rest > 1; rest /= 2)
        linear(input, n, answer);
}

static void quadratic(void *input, size_t n, void *answer)
{
    for (size_t i = 0; i <= n; i++)
        linear(input, i, answer);
}

const struct wb_problem growth = {
    .name = "growth",
    .make = make,
    .strategies = {{"constant", constant, "1"},
                   {"root", root, "sqrt n"},
                   {"linear", linear, "n"},
                   {"chase", chase, "n"},
                   {"linearithmic", linearithmic, "n log n"},
                   {"quadratic", quadratic, "n^2"},
                   {"boaster", linearithmic, "n"}},
};
