/* A line here gets a strategy listed, tested, timed and drawn. The first is the baseline. */
#include <walkbench/mower.h>

#include "core/list.h"

#define STRATEGIES(X)                      \
    X(mower_strategy, mower_pairwise)      \
    X(mower_strategy, mower_pairwise_simd) \
    X(mower_strategy, mower_sort)          \
    X(mower_strategy, mower_grid)          \
    X(mower_strategy, mower_hash)          \
    X(mower_strategy, mower_tiles)         \
    X(mower_strategy, mower_segments)      \
    X(mower_strategy, mower_boxes)         \
    X(mower_strategy, mower_sweep)         \
    X(mower_strategy, mower_crossings)     \
    X(mower_strategy, mower_auto)

WB_DEFINE_LIST(mower_strategy, STRATEGIES)

enum wb_status mower_shortest_gap(const struct mower_path *path, const struct wb_context *context,
                                  int64_t *gap)
{
    return mower_auto.shortest_gap(path, context, gap);
}
