/* Intersect every pair of moves.
 *
 * A move is a thin box, and two moves share cells exactly where their boxes overlap. No cell is
 * ever listed, so a move of a billion steps costs what a move of one does. */
#include "mower/legs.h"

static enum wb_status shortest_gap(const struct mower_path *path, const struct wb_context *context,
                                   int64_t *gap)
{
    struct mower_legs legs;
    const enum wb_status status = mower_list_legs(path, context, &legs);
    if (status != WB_OK)
        return status;

    int64_t shortest = MOWER_NO_GAP;
    for (size_t late = 1; late < legs.count; late++) {
        for (size_t early = 0; early < late; early++) {
            if (mower_boxes_touch(&legs.at[early].box, &legs.at[late].box))
                shortest = mower_min(shortest, mower_gap_between(&legs.at[early], &legs.at[late]));
        }
    }
    wb_release(context, legs.at);
    *gap = mower_answer(shortest);
    return WB_OK;
}

const struct mower_strategy mower_segments = {
    .info = {.name = "segments",
             .summary = "intersect every pair of moves",
             .time = {WB_QUADRATIC, "moves"},
             .space = {WB_LINEAR, "moves"}},
    .shortest_gap = shortest_gap,
};
