/* Settle what one pass over the moves can, and give the rest to the strategy that should be
 * quickest. mower/cheapest.c makes that choice. */
#include <stdlib.h>

#include "core/simd.h"
#include "mower/auto.h"

struct facts {
    struct mower_shape shape;
    bool is_valid, turns_back, goes_every_way, has_empty_move;
};

/* All ones or all zeros. */
static uint32_t mask_of(bool holds)
{
    return 0 - (uint32_t)holds;
}

/* With no branch in the loop, the compiler takes several moves at a time. The sums of 32 bits wrap
 * round only on a path so long that nothing is made of them. */
WB_INLINED struct facts find_facts(const struct mower_path *path)
{
    const struct mower_move *const moves = path->moves, first = *moves;
    uint64_t steps = first.distance;
    uint32_t directions = first.direction, longest = first.distance, shortest = first.distance;
    uint32_t turns = 0, turns_back = 0, goes_right = 0, goes_back = 0, goes_left = 0;
    uint32_t right = 0, back = 0, left = 0; /* steps, as seen from the first move */
    for (size_t i = 1; i < path->count; i++) {
        const uint32_t direction = moves[i].direction, before = moves[i - 1].direction;
        const uint32_t distance = moves[i].distance, from_first = (direction - first.direction) % 4;
        steps += distance;
        directions |= direction;
        longest = distance > longest ? distance : longest;
        shortest = distance < shortest ? distance : shortest;
        turns += direction != before;
        turns_back |= mask_of((direction ^ before) == 2); /* opposite directions differ by 2 */
        right += distance & mask_of(from_first == 1);
        back += distance & mask_of(from_first == 2);
        left += distance & mask_of(from_first == 3);
        goes_right |= mask_of(from_first == 1);
        goes_back |= mask_of(from_first == 2);
        goes_left |= mask_of(from_first == 3);
    }
    const int64_t ahead = (uint32_t)steps - right - back - left;
    const int64_t progress = llabs(ahead - back) + llabs((int64_t)right - left);
    return (struct facts){.shape = {steps, turns + 1, (uint64_t)progress},
                          .is_valid = directions <= MOWER_WEST && longest <= MOWER_MAX_DISTANCE,
                          .turns_back = turns_back,
                          .goes_every_way = goes_right && goes_back && goes_left,
                          .has_empty_move = shortest == 0};
}

static struct facts facts_portable(const struct mower_path *path)
{
    return find_facts(path);
}

#if WB_HAS_AVX2
WB_AVX2 static struct facts facts_avx2(const struct mower_path *path)
{
    return find_facts(path);
}
#endif

/* The path has at least one move. */
static struct facts facts_of(const struct mower_path *path, const struct wb_context *context)
{
    return WB_CHOOSE(context, facts_avx2, facts_portable)(path);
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
    return mower_run_cheapest(path, facts.shape, context, gap);
}

static enum wb_status shortest_gap(const struct mower_path *path, const struct wb_context *context,
                                   int64_t *gap)
{
    if (path->count > MOWER_MAX_MOVES)
        return WB_INVALID;
    const struct facts facts =
        path->count > 0 ? facts_of(path, context) : (struct facts){.is_valid = true};
    if (!facts.is_valid)
        return WB_INVALID;
    if (facts.shape.steps == 0) {
        *gap = MOWER_NO_REVISIT;
        return WB_OK;
    }
    /* A copy is worth making only to drop empty moves, or if joining moves would halve them. */
    if (!facts.has_empty_move && 2 * facts.shape.lines > path->count)
        return solve(path, facts, context, gap);

    struct mower_move *const moves = wb_allocate(context, path->count, sizeof *moves);
    if (!moves)
        return WB_OUT_OF_MEMORY;
    const struct mower_path straight = {moves, straighten(path, moves)};
    const enum wb_status status = solve(&straight, facts_of(&straight, context), context, gap);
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
