/* A path as a list of straight legs, for strategies whose cost ignores the distances. */
#ifndef WB_MOWER_LEGS_H
#define WB_MOWER_LEGS_H

#include "mower/path.h"

/* The cells that one move enters. The cell that it leaves belongs to the leg before, so no two
 * legs share a moment, and any cell that they share is a revisit. */
struct mower_leg {
    struct mower_box box;
    int64_t clock; /* the leg is at (x, y) at time clock + dx * x + dy * y */
    int32_t dx, dy;
};

struct mower_legs {
    struct mower_leg *at; /* at[0] is the starting cell alone */
    size_t count;
};

/* One sign bit answers for all four sides, with no branch to mispredict. */
static inline bool mower_boxes_touch(const struct mower_box *a, const struct mower_box *b)
{
    return ((b->east - a->west) | (a->east - b->west) | (b->north - a->south) |
            (a->north - b->south)) >= 0;
}

static inline int64_t mower_time_at(const struct mower_leg *leg, int64_t x, int64_t y)
{
    return leg->clock + leg->dx * x + leg->dy * y;
}

/* The shortest gap over the cells that two touching legs share. The gap changes linearly along
 * the shared stretch, so it is least at one of the two ends. */
static inline int64_t mower_gap_between(const struct mower_leg *early, const struct mower_leg *late)
{
    const int64_t west = mower_max(early->box.west, late->box.west);
    const int64_t east = mower_min(early->box.east, late->box.east);
    const int64_t south = mower_max(early->box.south, late->box.south);
    const int64_t north = mower_min(early->box.north, late->box.north);
    return mower_min(mower_time_at(late, west, south) - mower_time_at(early, west, south),
                     mower_time_at(late, east, north) - mower_time_at(early, east, north));
}

/* Moves of distance 0 give no leg. On WB_OK the caller releases `legs->at`. */
static inline enum wb_status mower_list_legs(const struct mower_path *path,
                                             const struct wb_context *context,
                                             struct mower_legs *legs)
{
    if (mower_validate(path) != WB_OK)
        return WB_INVALID;
    legs->at = wb_allocate(context, path->count + 1, sizeof *legs->at);
    if (!legs->at)
        return WB_OUT_OF_MEMORY;
    legs->at[0] = (struct mower_leg){.clock = 0};
    legs->count = 1;

    int64_t x = 0, y = 0, time = 0;
    for (size_t i = 0; i < path->count; i++) {
        const int64_t distance = path->moves[i].distance;
        if (distance == 0)
            continue;
        const int32_t dx = mower_dx[path->moves[i].direction];
        const int32_t dy = mower_dy[path->moves[i].direction];
        const int64_t first_x = x + dx, first_y = y + dy;
        x += dx * distance;
        y += dy * distance;
        time += distance;
        legs->at[legs->count++] = (struct mower_leg){
            .box = {mower_min(first_x, x), mower_max(first_x, x), mower_min(first_y, y),
                    mower_max(first_y, y)},
            .clock = time - dx * x - dy * y,
            .dx = dx,
            .dy = dy,
        };
    }
    return WB_OK;
}

#endif
