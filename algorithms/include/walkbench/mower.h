/* The mower: the shortest time between two visits to one cell, at one cell a second. */
#ifndef WALKBENCH_MOWER_H
#define WALKBENCH_MOWER_H

#include <stdio.h>

#include <walkbench/core.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MOWER_MAX_MOVES UINT32_C(10000000)
#define MOWER_MAX_DISTANCE UINT32_C(1000000000)
#define MOWER_NO_REVISIT INT64_C(-1)

enum mower_direction { MOWER_NORTH, MOWER_EAST, MOWER_SOUTH, MOWER_WEST };

struct mower_move {
    uint32_t direction; /* an enum mower_direction */
    uint32_t distance;  /* 0 to MOWER_MAX_DISTANCE */
};

struct mower_path {
    const struct mower_move *moves;
    size_t count; /* 0 to MOWER_MAX_MOVES */
};

/* Sets `*gap` to the shortest gap, or to MOWER_NO_REVISIT. The starting cell is visited at time 0.
 * A path outside the limits above is WB_INVALID. For N moves of any distance it takes O(N) memory,
 * and O(N log^2 N) time at worst; most paths take O(N). */
enum wb_status mower_shortest_gap(const struct mower_path *path, const struct wb_context *context,
                                  int64_t *gap);

/* One particular way to do what mower_shortest_gap does. */
struct mower_strategy {
    struct wb_info info;
    enum wb_status (*shortest_gap)(const struct mower_path *path, const struct wb_context *context,
                                   int64_t *gap);
};

/* The strategies in order, the baseline first; NULL past the last. */
const struct mower_strategy *mower_strategy_at(size_t index);

/* NULL if no strategy has that name. */
const struct mower_strategy *mower_strategy_named(const char *name);

/* Reads the judge's format to the end of `stream`, in linear time. On WB_OK the caller gives
 * `*moves` to wb_release; otherwise `*reading` has the line and the cause. */
enum wb_status mower_read(FILE *stream, const struct wb_context *context, struct mower_move **moves,
                          size_t *count, struct wb_reading *reading);

/* Drops the first step, which gives the answers of a solution that never records the start. */
void mower_skip_origin(struct mower_move *moves, size_t count);

#ifdef __cplusplus
}
#endif

#endif
