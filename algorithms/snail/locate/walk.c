/* Walk the spiral from the outside in, counting down from N^2 until M.
 *
 * With no table to bump into, the walk turns by counting: after three edges of N - 1 steps, every
 * second edge is one shorter. */
#include "snail/geometry.h"

static enum wb_status locate(const struct snail_query *query, const struct wb_context *context,
                             struct snail_position *position)
{
    (void)context;
    if (!snail_is_valid(query, SNAIL_MAX_SIDE))
        return WB_INVALID;
    static const int32_t down[] = {1, 0, -1, 0}, right[] = {0, 1, 0, -1};
    int64_t row = 1, column = 1;
    uint64_t turns = 0, edge = query->side - 1, left = edge;
    for (uint64_t number = (uint64_t)query->side * query->side; number > query->target; number--) {
        row += down[turns % 4];
        column += right[turns % 4];
        if (--left == 0) {
            turns++;
            edge -= turns >= 3 && turns % 2 == 1;
            left = edge;
        }
    }
    *position = (struct snail_position){(uint32_t)row, (uint32_t)column};
    return WB_OK;
}

const struct snail_locate_strategy snail_locate_walk = {
    .info = {.name = "walk",
             .summary = "walk inwards until M",
             .time = {WB_QUADRATIC, "N"},
             .space = {WB_CONSTANT, "N"}},
    .locate = locate,
};
