/* Compute each cell from its ring.
 *
 * A cell's distance from the centre names its ring, and its place on the ring says how far it is
 * from the ring's last number. No cell depends on another, so they are written in memory order. */
#include "snail/geometry.h"

static enum wb_status fill(const struct snail_query *query, const struct wb_context *context,
                           uint32_t *table, struct snail_position *position)
{
    (void)context;
    if (!snail_is_valid(query, SNAIL_MAX_TABLE_SIDE))
        return WB_INVALID;
    const int32_t reach = (int32_t)(query->side / 2);
    for (int32_t down = -reach; down <= reach; down++) {
        for (int32_t right = -reach; right <= reach; right++)
            *table++ = snail_number_at(down, right);
    }
    *position = snail_position_of(query);
    return WB_OK;
}

const struct snail_strategy snail_formula = {
    .info = {.name = "formula",
             .summary = "compute each cell on its own",
             .time = {WB_QUADRATIC, "N"},
             .space = {WB_CONSTANT, "N"}},
    .fill = fill,
};
