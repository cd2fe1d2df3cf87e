/* A path as lines that are vertical and horizontal by turns, so that only crossings matter.
 *
 * Where two lines overlap lengthwise, the gap is least at an end of one of them. A line of the
 * other kind starts or stops there, so a crossing has the same gap. Lines of length 0 make that
 * true at the path's two ends as well. */
#ifndef WB_MOWER_CORNERS_H
#define WB_MOWER_CORNERS_H

#include <stdlib.h>

#include "mower/path.h"

struct mower_corner {
    int64_t x, y, time;
};

/* Line k runs from corner k to corner k + 1. Even lines are vertical, and the last is one. */
struct mower_corners {
    struct mower_corner *at;
    uint32_t lines;
    bool turns_back; /* a gap of 2, which is the one overlap that no crossing shows */
};

static inline void mower_add_line(struct mower_corners *corners)
{
    corners->at[corners->lines + 1] = corners->at[corners->lines];
    corners->lines++;
}

/* On WB_OK the caller releases `corners->at`. */
static inline enum wb_status mower_list_corners(const struct mower_path *path,
                                                const struct wb_context *context,
                                                struct mower_corners *corners)
{
    if (mower_validate(path) != WB_OK)
        return WB_INVALID;
    *corners = (struct mower_corners){
        .at = wb_allocate(context, 2 * path->count + 5, sizeof *corners->at)};
    if (!corners->at)
        return WB_OUT_OF_MEMORY;
    corners->at[0] = (struct mower_corner){0, 0, 0};
    mower_add_line(corners);
    uint32_t heading = UINT32_MAX; /* none yet */
    for (size_t i = 0; i < path->count; i++) {
        const struct mower_move move = path->moves[i];
        if (move.distance == 0)
            continue;
        if (heading == UINT32_MAX || move.direction != heading) {
            corners->turns_back |= (move.direction ^ heading) == 2;
            if (corners->lines % 2 != move.direction % 2)
                mower_add_line(corners);
            mower_add_line(corners);
            heading = move.direction;
        }
        struct mower_corner *const end = &corners->at[corners->lines];
        end->x += (int64_t)mower_dx[move.direction] * move.distance;
        end->y += (int64_t)mower_dy[move.direction] * move.distance;
        end->time += move.distance;
    }
    if (corners->lines % 2 == 1)
        mower_add_line(corners);
    mower_add_line(corners);
    return WB_OK;
}

/* The gap where two lines cross, or MOWER_NO_GAP. Neighbours meet, but at no gap at all. */
static inline int64_t mower_crossing_gap(const struct mower_corner *vertical,
                                         const struct mower_corner *horizontal)
{
    const int64_t up = llabs(horizontal->y - vertical->y),
                  along = llabs(vertical->x - horizontal->x);
    const bool cross =
        (up + llabs(vertical[1].y - horizontal->y) == vertical[1].time - vertical->time) &
        (along + llabs(horizontal[1].x - vertical->x) == horizontal[1].time - horizontal->time);
    const int64_t gap = llabs(vertical->time + up - horizontal->time - along);
    return cross && gap > 0 ? gap : MOWER_NO_GAP;
}

#endif
