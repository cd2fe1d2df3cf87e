/* For scripts/calibrate: one function does exactly 40 times the work of the other. */
#include <stdlib.h>

#include <walkbench/bench.h>

static void *make(size_t n, struct wb_random *random)
{
    uint64_t *const start = malloc(sizeof *start);
    *start = wb_random_bits(random);
    return start;
}

__attribute__((noipa)) static void once(void *input, size_t n, void *answer)
{
    uint64_t state = *(uint64_t *)input;
    for (size_t step = 0; step < n; step++)
        state = (state ^ state >> 9) * state + step;
    *(uint64_t *)answer = state;
}

static void forty_times(void *input, size_t n, void *answer)
{
    for (int time = 0; time < 40; time++)
        once(input, n, answer);
}

const struct wb_problem forty = {.name = "forty", .make = make, .sizes = {200000},
                                 .strategies = {{"forty-times", forty_times}, {"once", once}}};
