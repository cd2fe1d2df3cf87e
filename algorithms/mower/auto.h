/* What `auto` needs of the other strategies, beside their public form. */
#ifndef WB_MOWER_AUTO_H
#define WB_MOWER_AUTO_H

#include "mower/allowance.h"
#include "mower/legs.h"

struct mower_shape {
    uint64_t steps;
    uint64_t lines;    /* moves that go on in one direction make one */
    uint64_t progress; /* the steps from its start to its end, by the shortest way */
};

/* Runs the strategy that is likely to be quickest. The path is valid and has no empty move. */
enum wb_status mower_run_cheapest(const struct mower_path *path, struct mower_shape shape,
                                  const struct wb_context *context, int64_t *gap);

/* `known` is a gap that the path has, or MOWER_NO_GAP. A unit of work is 16 pairs of boxes.
 * WB_TOO_LARGE if it gives up. */
enum wb_status mower_boxes_within(struct mower_legs legs, int64_t known,
                                  const struct wb_context *context,
                                  struct mower_allowance allowance, int64_t *gap);

/* A unit of work is one crossing. WB_TOO_LARGE if it gives up. */
enum wb_status mower_crossings_within(const struct mower_path *path,
                                      const struct wb_context *context,
                                      struct mower_allowance allowance, int64_t *gap);

/* For a valid path of at most MOWER_MAX_WALKED_STEPS, whose bounding box is known already. */
enum wb_status mower_grid_over(const struct mower_path *path, const struct wb_context *context,
                               struct mower_box box, int64_t *gap);

#endif
