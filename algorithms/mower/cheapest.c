/* Choose the strategy that should be quickest. The first line that fits decides:
 *
 *     the moves are     and the path               so run
 *     short             fills its bounding box     grid
 *     very short        wanders                    hash; or tiles, once that outgrows the cache
 *     few                                          segments
 *     anything else                                boxes
 *
 * The time of `boxes` shows only as it runs, so it gets an allowance. If it overspends, the next
 * way is tried: tiles for short moves, and otherwise crossings. That has an allowance too, and the
 * last resort is sweep, which is never quadratic.
 *
 * Each limit here is about where two strategies take the same time. `scripts/speed limits` measures
 * them. */
#include "mower/auto.h"

extern const struct mower_strategy mower_hash, mower_tiles, mower_segments, mower_sweep;

/* The steps in a line, on average. `boxes` is twice as quick on a path that heads one way. */
enum { SHORT = 20, VERY_SHORT = 8, VERY_SHORT_ONE_WAY = 4 };

enum { FEW_MOVES = 32, CACHED_STEPS = 8192 };
enum { FULL_BOX = 3 };               /* cells for each step */
enum { TOO_LONG_TO_WALK = 1 << 24 }; /* in steps; it keeps the memory small */

/* The work for each line at which a search costs as much as the next way. */
enum { BOXES_WORK = 2, CROSSINGS_WORK = 24 };

enum { NEARBY_LEGS = 8 };

/* The shortest gap between legs that are close in the path. */
static int64_t nearby_gap(struct mower_legs legs)
{
    int64_t shortest = MOWER_NO_GAP;
    for (size_t late = NEARBY_LEGS; late < legs.count; late++) {
        for (size_t early = late - NEARBY_LEGS; early < late; early++) {
            if (mower_boxes_touch(&legs.at[early].box, &legs.at[late].box))
                shortest = mower_min(shortest, mower_gap_between(&legs.at[early], &legs.at[late]));
        }
    }
    return shortest;
}

/* WB_TOO_LARGE if it gives up. */
static enum wb_status try_boxes(const struct mower_path *path, struct mower_shape shape,
                                bool looks_nearby, const struct wb_context *context, int64_t *gap)
{
    struct mower_legs legs;
    enum wb_status status = mower_list_legs(path, context, &legs);
    if (status != WB_OK)
        return status;
    status = mower_boxes_within(legs, looks_nearby ? nearby_gap(legs) : MOWER_NO_GAP, context,
                                mower_allowance_of(BOXES_WORK * shape.lines), gap);
    wb_release(context, legs.at);
    return status;
}

/* For a path on which `boxes` has given up. */
static enum wb_status search_long_moves(const struct mower_path *path, struct mower_shape shape,
                                        const struct wb_context *context, int64_t *gap)
{
    enum wb_status status = mower_crossings_within(
        path, context, mower_allowance_of(CROSSINGS_WORK * shape.lines), gap);
    /* With so many crossings there may be a short gap, and `boxes` is quick once it knows one. */
    if (status == WB_TOO_LARGE)
        status = try_boxes(path, shape, true, context, gap);
    return status == WB_TOO_LARGE ? mower_sweep.shortest_gap(path, context, gap) : status;
}

/* Most paths outgrow a full box early on, which ends this. */
static bool fills_its_box(const struct mower_path *path, struct mower_shape shape,
                          struct mower_box *bounds)
{
    struct mower_box box = {0};
    int64_t x = 0, y = 0;
    for (size_t i = 0; i < path->count; i++) {
        const struct mower_move move = path->moves[i];
        x += (int64_t)mower_dx[move.direction] * move.distance;
        y += (int64_t)mower_dy[move.direction] * move.distance;
        box = mower_box_around(box, (struct mower_box){x, x, y, y});
        if ((box.east - box.west) * (box.north - box.south) > FULL_BOX * (int64_t)shape.steps)
            return false;
    }
    *bounds = box;
    return true;
}

static bool has_lines_within(struct mower_shape shape, uint64_t steps_each)
{
    return shape.steps <= steps_each * shape.lines && shape.steps <= TOO_LONG_TO_WALK;
}

enum wb_status mower_run_cheapest(const struct mower_path *path, struct mower_shape shape,
                                  const struct wb_context *context, int64_t *gap)
{
    const bool heads_one_way = 3 * shape.progress >= 2 * shape.steps;
    struct mower_box box;
    if (has_lines_within(shape, SHORT) && !heads_one_way && fills_its_box(path, shape, &box))
        return mower_grid_over(path, context, box, gap);
    const struct mower_strategy *const walk =
        shape.steps <= CACHED_STEPS ? &mower_hash : &mower_tiles;
    if (has_lines_within(shape, heads_one_way ? VERY_SHORT_ONE_WAY : VERY_SHORT))
        return walk->shortest_gap(path, context, gap);
    if (path->count <= FEW_MOVES)
        return mower_segments.shortest_gap(path, context, gap);
    const enum wb_status status = try_boxes(path, shape, false, context, gap);
    if (status != WB_TOO_LARGE)
        return status;
    if (has_lines_within(shape, SHORT))
        return mower_tiles.shortest_gap(path, context, gap);
    return search_long_moves(path, shape, context, gap);
}
