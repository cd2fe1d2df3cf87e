/* Settle what one pass over the moves can, and give the rest to the strategy that should be
 * quickest. mower/cheapest.c makes that choice. */
#include "mower/auto.h"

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

/* The path has no empty move. */
static enum wb_status solve(const struct mower_path *path, struct facts facts,
                            const struct wb_context *context, int64_t *gap)
{
    /* No gap is shorter than turning back, and any other loop needs all four directions. */
    if (facts.turns_back || !facts.goes_every_way) {
        *gap = facts.turns_back ? 2 : MOWER_NO_REVISIT;
        return WB_OK;
    }
    return mower_run_cheapest(path, facts.steps, facts.turns + 1, context, gap);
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
