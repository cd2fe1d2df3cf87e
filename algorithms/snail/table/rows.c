/* Write each row as three runs, eight cells at a time.
 *
 * Only the middle row is computed cell by cell. Every other row follows from it by additions
 * alone (snail/runs.h shows why), so memory sets the pace. */
#include "snail/runs.h"

static enum wb_status fill(const struct snail_query *query, const struct wb_context *context,
                           uint32_t *table, struct snail_position *position)
{
    if (!snail_is_valid(query, SNAIL_MAX_TABLE_SIDE))
        return WB_INVALID;
    const uint32_t side = query->side;
    snail_row_writer *const write_row = snail_choose_row_writer(context, (uint64_t)side * side);
    uint32_t *const middle = table + (size_t)side * (side / 2);
    snail_write_middle_row(side, middle);
    for (uint32_t row = 0; row < side; row++) {
        if (row != side / 2)
            write_row(side, row, middle, table + (size_t)side * row);
    }
    *position = snail_position_of(query);
    return WB_OK;
}

const struct snail_strategy snail_rows = {
    .info = {.name = "rows",
             .summary = "three runs of numbers a row",
             .time = {WB_QUADRATIC, "N"},
             .space = {WB_CONSTANT, "N"}},
    .fill = fill,
};
