/* Walk the spiral from the outside in.
 *
 * Start top left with N^2, head down, and turn at an edge or a filled cell; then scan for M. This
 * is the published solution and the baseline, so it stays as plain as it was. */
#include <string.h>

#include "snail/geometry.h"

static enum wb_status fill(const struct snail_query *query, const struct wb_context *context,
                           uint32_t *table, struct snail_position *position)
{
    (void)context;
    if (!snail_is_valid(query, SNAIL_MAX_TABLE_SIDE))
        return WB_INVALID;
    static const int32_t down[] = {1, 0, -1, 0}, right[] = {0, 1, 0, -1};
    const int64_t side = query->side;
    memset(table, 0, (size_t)(side * side) * sizeof *table);

    int64_t row = 0, column = 0;
    uint32_t heading = 0;
    for (uint32_t number = query->side * query->side; number >= 1; number--) {
        table[row * side + column] = number;
        const int64_t next_row = row + down[heading], next_column = column + right[heading];
        if (next_row < 0 || next_row >= side || next_column < 0 || next_column >= side ||
            table[next_row * side + next_column] != 0)
            heading = (heading + 1) % 4;
        row += down[heading];
        column += right[heading];
    }

    for (row = 0; row < side; row++) {
        for (column = 0; column < side; column++) {
            if (table[row * side + column] == query->target)
                *position = (struct snail_position){(uint32_t)row + 1, (uint32_t)column + 1};
        }
    }
    return WB_OK;
}

const struct snail_strategy snail_walk = {
    .info = {.name = "walk",
             .summary = "walk along the spiral",
             .time = {WB_QUADRATIC, "N"},
             .space = {WB_CONSTANT, "N"}},
    .fill = fill,
};
