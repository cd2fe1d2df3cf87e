/* Find the ring of M with a square root.
 *
 * Ring k ends at (2k + 1)^2, so the whole root of M - 1 names the ring. The root is corrected in
 * integers, because M can have more bits than a double holds. */
#include "snail/geometry.h"

static enum wb_status locate(const struct snail_query *query, const struct wb_context *context,
                             struct snail_position *position)
{
    (void)context;
    if (!snail_is_valid(query, SNAIL_MAX_SIDE))
        return WB_INVALID;
    *position = snail_position_of(query);
    return WB_OK;
}

const struct snail_locate_strategy snail_locate_formula = {
    .info = {.name = "formula",
             .summary = "the ring from a square root",
             .time = {WB_CONSTANT, "N"},
             .space = {WB_CONSTANT, "N"}},
    .locate = locate,
};
