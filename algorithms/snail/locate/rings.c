/* Skip whole rings until the one that holds M.
 *
 * Ring k ends at (2k + 1)^2, and the place on a ring is arithmetic. */
#include "snail/geometry.h"

static enum wb_status locate(const struct snail_query *query, const struct wb_context *context,
                             struct snail_position *position)
{
    (void)context;
    if (!snail_is_valid(query, SNAIL_MAX_SIDE))
        return WB_INVALID;
    uint64_t ring = 0;
    while (snail_ring_end(ring) < query->target)
        ring++;
    *position = snail_position_on_ring(query, ring);
    return WB_OK;
}

const struct snail_locate_strategy snail_locate_rings = {
    .info = {.name = "rings",
             .summary = "skip whole rings",
             .time = {WB_LINEAR, "N"},
             .space = {WB_CONSTANT, "N"}},
    .locate = locate,
};
