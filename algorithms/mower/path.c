#include "mower/path.h"

enum wb_status mower_count_steps(const struct mower_path *path, uint64_t most, uint64_t *steps)
{
    if (path->count > MOWER_MAX_MOVES)
        return WB_INVALID;
    uint64_t total = 0;
    uint32_t faults = 0;
    for (size_t i = 0; i < path->count; i++) {
        const struct mower_move move = path->moves[i];
        faults |= (uint32_t)(move.direction > MOWER_WEST) | (move.distance > MOWER_MAX_DISTANCE);
        total += move.distance;
    }
    *steps = total;
    if (faults)
        return WB_INVALID;
    return total > most ? WB_TOO_LARGE : WB_OK;
}

enum wb_status mower_validate(const struct mower_path *path)
{
    uint64_t steps = 0;
    return mower_count_steps(path, UINT64_MAX, &steps);
}

struct mower_box mower_bounds(const struct mower_path *path)
{
    struct mower_box box = {0};
    int64_t x = 0, y = 0;
    for (size_t i = 0; i < path->count; i++) {
        const struct mower_move move = path->moves[i];
        x += (int64_t)mower_dx[move.direction] * move.distance;
        y += (int64_t)mower_dy[move.direction] * move.distance;
        box = mower_box_around(box, (struct mower_box){x, x, y, y});
    }
    return box;
}

void mower_skip_origin(struct mower_move *moves, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (moves[i].distance > 0) {
            moves[i].distance--;
            return;
        }
    }
}
