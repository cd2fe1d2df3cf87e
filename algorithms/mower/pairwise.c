/* List every step with its time, and compare every pair.
 *
 * This is the published solution and the baseline, so it stays as plain as it was. */
#include "mower/path.h"

struct visit {
    int32_t x, y, time;
};

static enum wb_status shortest_gap(const struct mower_path *path, const struct wb_context *context,
                                   int64_t *gap)
{
    uint64_t steps = 0;
    const enum wb_status status = mower_count_steps(path, MOWER_MAX_WALKED_STEPS, &steps);
    if (status != WB_OK)
        return status;
    struct visit *const visits = wb_allocate(context, steps + 1, sizeof *visits);
    if (!visits)
        return WB_OUT_OF_MEMORY;

    struct visit now = {0, 0, 0};
    size_t count = 0;
    visits[count++] = now;
    for (size_t i = 0; i < path->count; i++) {
        const struct mower_move move = path->moves[i];
        for (uint32_t step = 0; step < move.distance; step++) {
            now.x += mower_dx[move.direction];
            now.y += mower_dy[move.direction];
            now.time++;
            visits[count++] = now;
        }
    }

    int64_t shortest = MOWER_NO_GAP;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = i + 1; j < count; j++) {
            if (visits[i].x == visits[j].x && visits[i].y == visits[j].y)
                shortest = mower_min(shortest, visits[j].time - visits[i].time);
        }
    }
    wb_release(context, visits);
    *gap = mower_answer(shortest);
    return WB_OK;
}

const struct mower_strategy mower_pairwise = {
    .info = {.name = "pairwise",
             .summary = "compare every pair of steps",
             .time = {WB_QUADRATIC, "steps"},
             .space = {WB_LINEAR, "steps"},
             .largest = MOWER_MAX_WALKED_STEPS},
    .shortest_gap = shortest_gap,
};
