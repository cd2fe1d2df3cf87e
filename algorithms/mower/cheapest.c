/* Choose the strategy that should be quickest. The first row that fits decides:
 *
 *     the moves are     and the path                     so run
 *     short             fills a third of its box         grid
 *     very short                                         hash, or tiles for a long path
 *     few                                                segments
 *     anything else                                      boxes
 *
 * `grid` is the quickest walk, so for it "short" is a little longer. `boxes` is twice as quick on a
 * path that heads one way. So there `grid` is passed over, and "very short" is half as long.
 *
 * The time of `boxes` shows only as it runs, so it gets an allowance of work. If it overspends:
 *
 *     short                                              grid or tiles
 *     long              often crosses itself             boxes again, with more to spend
 *     anything else                                      crossings
 *
 * The last resort is sweep, which is never quadratic.
 *
 * Moves that go on in one direction count as one, which is called a line. `scripts/speed limits`
 * finds where two strategies take the same time, and most limits are within a factor of two of
 * that. OFTEN and BOXES_MORE_WORK are higher, so that a second try is rare and seldom wasted. */
#include "mower/auto.h"
#include "mower/names.h"

extern const struct mower_strategy mower_hash, mower_tiles, mower_segments, mower_sweep;

/* The steps in a line, on average. */
enum { SHORT = 20, SHORT_FOR_GRID = 28, VERY_SHORT = 8, VERY_SHORT_ONE_WAY = 4 };

enum { FEW_MOVES = 32, MANY_IN_A_LINE = 8, CACHED_STEPS = 8192 };
enum { FULL_BOX = 3 };               /* cells for each step */
enum { TOO_LONG_TO_WALK = 1 << 24 }; /* in steps; it keeps the memory small */

/* The most work for each line, in 16 pairs of boxes and in crossings. */
enum { BOXES_WORK = 4, BOXES_MORE_WORK = 24, CROSSINGS_WORK = 48 };

enum { OFTEN = 6 }; /* crossings for each line */

/* The shortest gap between legs that are close in the path. */
static int64_t nearby_gap(struct mower_legs legs)
{
    enum { NEARBY_LEGS = 8 };
    int64_t shortest = MOWER_NO_GAP;
    for (size_t late = NEARBY_LEGS; late < legs.count; late++) {
        for (size_t early = late - NEARBY_LEGS; early < late; early++) {
            if (mower_boxes_touch(&legs.at[early].box, &legs.at[late].box))
                shortest = mower_min(shortest, mower_gap_between(&legs.at[early], &legs.at[late]));
        }
    }
    return shortest;
}

/* Tries half of the legs, each against one at random. That finds about as many crossings as a leg
 * has with those before it. */
static bool crosses_often(struct mower_legs legs)
{
    size_t found = 0;
    for (size_t i = 0; i + 1 < legs.count; i += 2) {
        const uint64_t noise = mower_scramble(i * MOWER_SCATTER) >> 32;
        const size_t one = i + noise % 2, other = (size_t)(noise * legs.count >> 32);
        found += (one != other) & mower_boxes_touch(&legs.at[one].box, &legs.at[other].box);
    }
    return found >= OFTEN;
}

/* Whether a walk, step by step, is worth it at that many steps in a line. */
static bool is_walkable(struct mower_shape shape, uint64_t steps_each)
{
    return shape.steps <= steps_each * shape.lines && shape.steps <= TOO_LONG_TO_WALK;
}

/* The shorter the walk that could take its place, the less it may spend. WB_TOO_LARGE if it gives
 * up. */
static enum wb_status try_boxes(const struct mower_path *path, struct mower_shape shape,
                                const struct wb_context *context, int64_t *gap)
{
    struct mower_legs legs;
    enum wb_status status = mower_list_legs(path, context, &legs);
    if (status != WB_OK)
        return status;
    const uint64_t work =
        is_walkable(shape, SHORT) ? BOXES_WORK * shape.steps / SHORT : BOXES_WORK * legs.count;
    status = mower_boxes_within(legs, MOWER_NO_GAP, context, mower_allowance_of(work), gap);
    /* With many crossings there may be a short gap, and `boxes` is quick once it knows one. */
    if (status == WB_TOO_LARGE && !is_walkable(shape, SHORT) && crosses_often(legs))
        status = mower_boxes_within(legs, nearby_gap(legs), context,
                                    mower_allowance_of(BOXES_MORE_WORK * legs.count), gap);
    wb_release(context, legs.at);
    return status;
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

enum wb_status mower_run_cheapest(const struct mower_path *path, struct mower_shape shape,
                                  const struct wb_context *context, int64_t *gap)
{
    /* It ends at least two thirds as far from the start as it could have. */
    const bool heads_one_way = 3 * shape.progress >= 2 * shape.steps;
    struct mower_box box;
    if (is_walkable(shape, SHORT_FOR_GRID) && !heads_one_way && fills_its_box(path, shape, &box))
        return mower_grid_over(path, context, box, gap);
    const struct mower_strategy *const walk =
        shape.steps <= CACHED_STEPS ? &mower_hash : &mower_tiles;
    if (is_walkable(shape, heads_one_way ? VERY_SHORT_ONE_WAY : VERY_SHORT))
        return walk->shortest_gap(path, context, gap);
    if (path->count <= FEW_MOVES)
        return mower_segments.shortest_gap(path, context, gap);
    /* Moves can be too long to join. `boxes` takes each alone, but sweep and crossings take lines.
     */
    if (shape.lines <= FEW_MOVES)
        return mower_sweep.shortest_gap(path, context, gap);
    enum wb_status status = WB_TOO_LARGE;
    if (path->count < MANY_IN_A_LINE * shape.lines)
        status = try_boxes(path, shape, context, gap);
    if (status != WB_TOO_LARGE)
        return status;
    if (is_walkable(shape, SHORT_FOR_GRID) && fills_its_box(path, shape, &box))
        return mower_grid_over(path, context, box, gap);
    if (is_walkable(shape, SHORT))
        return mower_tiles.shortest_gap(path, context, gap);
    status = mower_crossings_within(path, context, mower_allowance_of(CROSSINGS_WORK * shape.lines),
                                    gap);
    return status == WB_TOO_LARGE ? mower_sweep.shortest_gap(path, context, gap) : status;
}
