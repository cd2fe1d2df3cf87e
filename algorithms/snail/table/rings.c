/* Fill ring after ring, as four straight edges.
 *
 * This is the walk with its tests taken out: each edge's length is known before it starts. The two
 * upright edges still touch another cache line with every cell. */
#include "snail/geometry.h"

static enum wb_status fill(const struct snail_query *query, const struct wb_context *context,
                           uint32_t *table, struct snail_position *position)
{
    (void)context;
    if (!snail_is_valid(query, SNAIL_MAX_TABLE_SIDE))
        return WB_INVALID;
    const ptrdiff_t side = query->side;
    uint32_t number = query->side * query->side, *cell = table;
    for (ptrdiff_t edge = side - 1; edge > 0; edge -= 2, cell += side + 1) {
        for (ptrdiff_t i = 0; i < edge; i++, cell += side)
            *cell = number--;
        for (ptrdiff_t i = 0; i < edge; i++, cell++)
            *cell = number--;
        for (ptrdiff_t i = 0; i < edge; i++, cell -= side)
            *cell = number--;
        for (ptrdiff_t i = 0; i < edge; i++, cell--)
            *cell = number--;
    }
    *cell = number;
    *position = snail_position_of(query);
    return WB_OK;
}

const struct snail_strategy snail_rings = {
    .info = {.name = "rings",
             .summary = "ring by ring, with no tests",
             .time = {WB_QUADRATIC, "N"},
             .space = {WB_CONSTANT, "N"}},
    .fill = fill,
};
