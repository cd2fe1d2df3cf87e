/* What `auto` needs of the other strategies, beside their public form. */
#ifndef WB_MOWER_AUTO_H
#define WB_MOWER_AUTO_H

#include "mower/path.h"

/* How much work a search may do before it gives up with WB_TOO_LARGE. The allowance grows as the
 * search passes more moves, so one that starts badly is given up early. */
struct mower_allowance {
    int64_t left;
    int64_t per_move;
};

#define MOWER_NO_LIMIT ((struct mower_allowance){.left = INT64_MAX})

/* A unit of work is one pair of boxes. */
enum wb_status mower_boxes_within(const struct mower_path *path, const struct wb_context *context,
                                  struct mower_allowance allowance, int64_t *gap);

/* A unit of work is one crossing. */
enum wb_status mower_crossings_within(const struct mower_path *path,
                                      const struct wb_context *context,
                                      struct mower_allowance allowance, int64_t *gap);

/* For a valid path of at most MOWER_MAX_WALKED_STEPS, whose bounding box is known already. */
enum wb_status mower_grid_over(const struct mower_path *path, const struct wb_context *context,
                               struct mower_box box, int64_t *gap);

#endif
