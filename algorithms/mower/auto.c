/* Choose a strategy from cheap facts about the path, and give it up if it overruns.
 *
 * One pass over the moves may settle the answer. Otherwise a path of short moves is walked step by
 * step, and any other is searched a whole line at a time. The quick searches are quadratic on some
 * shapes, so each gets an allowance of O(N) work, and `tiles` or `sweep` takes what they give up.
 *
 * The constants are where the strategies' measured times cross. */
#include "mower/auto.h"

extern const struct mower_strategy mower_tiles, mower_segments, mower_sweep;

enum { FEW_MOVES = 24 }; /* up to here, the quickest line search is to try every pair */

/* Walking wins while the average move is at most this long. A tangled path slows a search. */
enum { GRID_STEPS = 32, TILE_STEPS = 3, TANGLED_TILE_STEPS = 12 };

/* These count the cells of the bounding box. */
enum {
    TANGLED_CELLS_PER_STEP = 32, /* with fewer, the path counts as tangled */
    CACHED_GRID_CELLS_PER_STEP =
        16,                        /* with fewer, `grid` beats `tiles` while it fits in the cache */
    LARGE_GRID_CELLS_PER_STEP = 2, /* with fewer, it does so at any size */
    CLEARED_CELLS_PER_STEP = 8,    /* this many are cleared in the time of a step */
};

/* Up to these steps a move, `tiles` is quicker than the next search, once the one before has given
 * up. */
enum { STEPS_AFTER_BOXES = 14, STEPS_AFTER_CROSSINGS = 80, MOST_TILED_STEPS = 1 << 24 };

enum { CACHED_AREA = 1 << 18 };

/* Work allowed per move. `boxes` is the quickest where it needs little, so it is tried twice. */
enum { FIRST_BOXES = 5, CROSSINGS = 12, SECOND_BOXES = 20 };

struct facts {
    uint64_t steps;
    size_t turns;
    bool turns_back, goes_every_way, has_empty_move;
};

/* With no branch in the loop, the compiler takes several moves at a time. */
static struct facts facts_of(const struct mower_path *path, uint64_t steps)
{
    const struct mower_move *const moves = path->moves;
    uint32_t turns = 0, turns_back = 0, empty = moves[0].distance == 0;
    uint32_t left_of_first = 0, against_first = 0, right_of_first = 0;
    for (size_t i = 1; i < path->count; i++) {
        const uint32_t direction = moves[i].direction, before = moves[i - 1].direction;
        const uint32_t from_first = (direction - moves[0].direction) % 4;
        turns += direction != before;
        turns_back |= (direction ^ before) == 2; /* opposite directions differ by 2 */
        empty |= moves[i].distance == 0;
        right_of_first |= from_first == 1;
        against_first |= from_first == 2;
        left_of_first |= from_first == 3;
    }
    return (struct facts){.steps = steps,
                          .turns = turns,
                          .turns_back = turns_back,
                          .goes_every_way = left_of_first && against_first && right_of_first,
                          .has_empty_move = empty};
}

/* Drops empty moves, and joins those that go on in one direction. Returns how many are left. The
 * path has at least one step. */
static size_t straighten(const struct mower_path *path, struct mower_move *straight)
{
    size_t count = 0;
    struct mower_move line = {0};
    for (size_t i = 0; i < path->count; i++) {
        const struct mower_move move = path->moves[i];
        if (move.distance == 0)
            continue;
        if (move.direction != line.direction ||
            line.distance + move.distance > MOWER_MAX_DISTANCE) {
            if (line.distance > 0)
                straight[count++] = line;
            line = (struct mower_move){.direction = move.direction};
        }
        line.distance += move.distance;
    }
    straight[count++] = line;
    return count;
}

static bool is_short(const struct mower_path *path, uint64_t steps, uint64_t steps_a_move)
{
    return steps <= steps_a_move * path->count && steps <= MOST_TILED_STEPS;
}

static enum wb_status search_lines(const struct mower_path *path, struct facts facts,
                                   const struct wb_context *context, int64_t *gap)
{
    if (path->count <= FEW_MOVES)
        return mower_segments.shortest_gap(path, context, gap);
    /* Moves too long to be joined are each a box, while the other searches take whole lines. */
    const bool suits_boxes = 2 * facts.turns + 1 >= path->count;
    const int64_t initial = (int64_t)path->count / 4;
    enum wb_status status = WB_TOO_LARGE;
    if (suits_boxes)
        status =
            mower_boxes_within(path, context, (struct mower_allowance){initial, FIRST_BOXES}, gap);
    if (status == WB_TOO_LARGE && is_short(path, facts.steps, STEPS_AFTER_BOXES))
        return mower_tiles.shortest_gap(path, context, gap);
    if (status == WB_TOO_LARGE)
        status = mower_crossings_within(path, context, (struct mower_allowance){initial, CROSSINGS},
                                        gap);
    if (status == WB_TOO_LARGE && is_short(path, facts.steps, STEPS_AFTER_CROSSINGS))
        return mower_tiles.shortest_gap(path, context, gap);
    if (status == WB_TOO_LARGE && suits_boxes)
        status =
            mower_boxes_within(path, context, (struct mower_allowance){initial, SECOND_BOXES}, gap);
    if (status == WB_TOO_LARGE)
        status = mower_sweep.shortest_gap(path, context, gap);
    return status;
}

/* WB_TOO_LARGE if a line search would be quicker. */
static enum wb_status walk(const struct mower_path *path, uint64_t steps,
                           const struct wb_context *context, int64_t *gap)
{
    const uint64_t moves = path->count;
    if (steps > GRID_STEPS * moves)
        return WB_TOO_LARGE;
    const struct mower_box box = mower_bounds(path);
    const uint64_t area = (uint64_t)((box.east - box.west + 1) * (box.north - box.south + 1));
    const uint64_t grid_cells =
        area <= CACHED_AREA ? CACHED_GRID_CELLS_PER_STEP : LARGE_GRID_CELLS_PER_STEP;
    if (area <= grid_cells * steps && steps + area / CLEARED_CELLS_PER_STEP <= GRID_STEPS * moves)
        return mower_grid_over(path, context, box, gap);
    const uint64_t tile_steps =
        area <= TANGLED_CELLS_PER_STEP * steps ? TANGLED_TILE_STEPS : TILE_STEPS;
    if (moves > FEW_MOVES && steps <= tile_steps * moves)
        return mower_tiles.shortest_gap(path, context, gap);
    return WB_TOO_LARGE;
}

/* The path has no empty move. */
static enum wb_status solve(const struct mower_path *path, struct facts facts,
                            const struct wb_context *context, int64_t *gap)
{
    /* No gap is shorter than turning back, and any other loop needs all four directions. */
    if (facts.turns_back || !facts.goes_every_way) {
        *gap = facts.turns_back ? 2 : MOWER_NO_REVISIT;
        return WB_OK;
    }
    const enum wb_status status = walk(path, facts.steps, context, gap);
    return status == WB_TOO_LARGE ? search_lines(path, facts, context, gap) : status;
}

static enum wb_status shortest_gap(const struct mower_path *path, const struct wb_context *context,
                                   int64_t *gap)
{
    uint64_t steps = 0;
    enum wb_status status = mower_count_steps(path, UINT64_MAX, &steps);
    if (status != WB_OK)
        return status;
    if (steps == 0) {
        *gap = MOWER_NO_REVISIT;
        return WB_OK;
    }
    const struct facts facts = facts_of(path, steps);
    /* A copy is worth making only to drop empty moves, or if joining moves would halve them. */
    if (!facts.has_empty_move && 2 * facts.turns + 1 >= path->count)
        return solve(path, facts, context, gap);

    struct mower_move *const moves = wb_allocate(context, path->count, sizeof *moves);
    if (!moves)
        return WB_OUT_OF_MEMORY;
    const struct mower_path straight = {moves, straighten(path, moves)};
    status = solve(&straight, facts_of(&straight, steps), context, gap);
    wb_release(context, moves);
    return status;
}

const struct mower_strategy mower_auto = {
    .info = {.name = "auto",
             .summary = "pick a method, or stop early",
             .time = {WB_N_LOG2_N, "moves"},
             .space = {WB_LINEAR, "moves"}},
    .shortest_gap = shortest_gap,
};
