/* Two ways to add up an n x n matrix. They do the same work, so why is one slower?
 *
 *     walkbench run --problem matrix.c
 */
#include <stdlib.h>
#include <walkbench/bench.h>

static void *make(size_t n, struct wb_random *random)
{
    uint32_t *const cells = malloc(n * n * sizeof *cells);
    for (size_t i = 0; i < n * n; i++)
        cells[i] = (uint32_t)wb_random_bits(random);
    return cells;
}

static void by_column(void *input, size_t n, void *answer)
{
    const uint32_t *const cells = input;
    uint64_t sum = 0;
    for (size_t column = 0; column < n; column++) {
        for (size_t row = 0; row < n; row++)
            sum += cells[row * n + column];
    }
    *(uint64_t *)answer = sum;
}

static void by_row(void *input, size_t n, void *answer)
{
    const uint32_t *const cells = input;
    uint64_t sum = 0;
    for (size_t row = 0; row < n; row++) {
        for (size_t column = 0; column < n; column++)
            sum += cells[row * n + column];
    }
    *(uint64_t *)answer = sum;
}

const struct wb_problem matrix = {
    .name = "matrix",
    .make = make,
    .sizes = {64, 256, 1024, 2048},
    .strategies = {{"by-column", by_column, "n^2"}, {"by-row", by_row, "n^2"}},
};
