/* A line here gets a strategy listed, tested, timed and drawn. The first is the baseline. */
#include <walkbench/mower.h>

#include "core/list.h"

#define STRATEGIES(X)                 \
    X(mower_strategy, mower_pairwise) \
    X(mower_strategy, mower_hash)     \
    X(mower_strategy, mower_segments)

WB_DEFINE_LIST(mower_strategy, STRATEGIES)
