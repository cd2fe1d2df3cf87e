/* STEP decides the work and the bytes of one strategy, and nothing about the other. */
#include <stdlib.h>

#include <walkbench/bench.h>

_Static_assert(STEP > 1 && STEP < 16, "STEP is out of range");

static void *make(size_t n, struct wb_random *random)
{
    return calloc(n + 1, 1);
}

static void spin(size_t steps)
{
    for (volatile size_t i = 0; i < steps; i++) {
    }
}

static void tuned(void *input, size_t n, void *answer)
{
    spin(n * STEP);
    *(size_t *)answer = n;
}

static void fixed(void *input, size_t n, void *answer)
{
    spin(n * 3);
    *(size_t *)answer = n;
}

#ifdef BYTES
static size_t bytes(const void *input, size_t n)
{
    return n * STEP;
}
#endif

const struct wb_problem macro = {.name = "macro",
                                 .make = make,
#ifdef BYTES
                                 .bytes = bytes,
#endif
                                 .sizes = {100},
                                 .strategies = {{"tuned", tuned}, {"fixed", fixed}}};
