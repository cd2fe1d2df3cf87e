/* What the mower's strategies need to know about a path before they start. */
#ifndef WB_MOWER_PATH_H
#define WB_MOWER_PATH_H

#include <walkbench/mower.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Up to here a step-by-step strategy can keep times and coordinates in 32 bits. */
#define MOWER_MAX_WALKED_STEPS (UINT32_C(1) << 30)

static const int32_t mower_dx[] = {0, 1, 0, -1};
static const int32_t mower_dy[] = {1, 0, -1, 0};

/* A rectangle of cells, its edges included. */
struct mower_box {
    int64_t west, east, south, north;
};

/* WB_INVALID outside the problem's limits; WB_TOO_LARGE past `most` steps. O(N). */
enum wb_status mower_count_steps(const struct mower_path *path, uint64_t most, uint64_t *steps);

/* WB_INVALID outside the problem's limits. O(N). */
enum wb_status mower_validate(const struct mower_path *path);

/* The smallest box around a valid path that starts at (0, 0). O(N). */
struct mower_box mower_bounds(const struct mower_path *path);

/* A search for the shortest gap starts from MOWER_NO_GAP, which every gap is shorter than. */
#define MOWER_NO_GAP INT64_MAX

static inline int64_t mower_answer(int64_t shortest)
{
    return shortest == MOWER_NO_GAP ? MOWER_NO_REVISIT : shortest;
}

static inline int64_t mower_min(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t mower_max(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline struct mower_box mower_box_around(struct mower_box a, struct mower_box b)
{
    return (struct mower_box){mower_min(a.west, b.west), mower_max(a.east, b.east),
                              mower_min(a.south, b.south), mower_max(a.north, b.north)};
}

#ifdef __cplusplus
}
#endif

#endif
