#include "problem/defaults.h"

/* The inputs of a case have this many items together. A recent branch predictor learns a third as
 * many, and then makes branchy code look several times as fast as it is. */
enum { ITEMS = 100000 };

static const uint64_t default_sizes[] = {4, 16, 64, 250, 1000, 4000, 16000, 64000, 0};
static const uint64_t full_sizes[] = {
    2,    4,     8,     16,    32,     64,     125,    250,     500,     1000,    2000, 4000,
    8000, 16000, 32000, 64000, 125000, 250000, 500000, 1000000, 2000000, 4000000, 0};

static uint32_t inputs_at(uint64_t size)
{
    const uint64_t inputs = 1 + (ITEMS - 1) / size;
    return inputs < MAX_INPUTS ? (uint32_t)inputs : MAX_INPUTS;
}

const struct axis *default_axis(struct pool *pool, const struct wb_problem *problem)
{
    struct axis *const axis = pool_array(pool, 1, sizeof *axis);
    *axis = (struct axis){.name = "n",
                          .is_symbol = true,
                          .unit = "item",
                          .unit_power = 1,
                          .largest = INT64_MAX,
                          .default_sizes = default_sizes,
                          .full_sizes = full_sizes,
                          .inputs = inputs_at};
    if (problem->sizes[0]) {
        uint64_t *const sizes = pool_array(pool, WB_LIST_LENGTH + 1, sizeof *sizes);
        for (size_t i = 0; i < WB_LIST_LENGTH; i++)
            sizes[i] = problem->sizes[i];
        axis->default_sizes = sizes;
        axis->full_sizes = sizes;
        axis->has_fixed_sizes = true;
    }
    return axis;
}
