#include "builtin/snail/snail.h"

static struct written write_square(uint64_t side, struct wb_random *random, FILE *out)
{
    (void)fprintf(out, "%" PRIu64 "\n%" PRIu64 "\n", side,
                  1 + wb_random_below(random, side * side));
    return (struct written){.size = side};
}

/* Tables of one size differ only in M. */
static uint32_t inputs_of_tables(uint64_t side)
{
    return (uint32_t)(1 + 16000 / (side * side + 64));
}

static const uint64_t default_sizes[] = {3, 15, 63, 251, 999, 0};
static const uint64_t wide_sizes[] = {3, 15, 63, 251, 999, 2001, 0};
static const uint64_t full_sizes[] = {3, 7, 15, 31, 63, 125, 251, 499, 999, 2001, 4999, 9999, 0};

static const struct axis table_axis = {
    .name = "N",
    .is_symbol = true,
    .unit = "cell",
    .unit_power = 2,

    .largest = SNAIL_MAX_TABLE_SIDE,
    .odd = true,
    .judge_limit = 999,
    .default_sizes = default_sizes,
    .full_sizes = full_sizes,
    .check_sizes = (const uint64_t[]){7, 9, 13, 17, 33, 65, 317, 0}, /* the edge cases have 999 */
    .wide_sizes = wide_sizes,
    .inputs = inputs_of_tables,
};

static const char table_summary[] = "an N x N table and a random M";

const struct workload snail_tables[] = {
    {"square", table_summary, &table_axis, &writer_source, .write = write_square, .sketch_size = 9},
    {0}};
const struct workload snail_texts[] = {
    {"square", table_summary, &table_axis, &writer_source, .write = write_square}, {0}};

/* With no table to fill, M decides the cost, so every size gets a batch of them. */
static uint32_t inputs_of_positions(uint64_t side)
{
    return side < 100 ? 2048 : 256;
}

static const struct axis locate_axis = {
    .name = "N",
    .is_symbol = true,
    .unit = "position",
    .largest = SNAIL_MAX_SIDE,
    .odd = true,
    .judge_limit = 999,
    .default_sizes = default_sizes,
    .full_sizes = full_sizes,
    .wide_sizes = wide_sizes,
    .inputs = inputs_of_positions,
};

const struct workload snail_positions[] = {
    {"square", "N, and a batch of random M", &locate_axis, &writer_source, .write = write_square},
    {0}};
