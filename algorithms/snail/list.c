/* A line here gets a strategy listed, tested, timed and drawn. The first is the baseline. */
#include <walkbench/snail.h>

#include "core/list.h"

#define TABLE_STRATEGIES(X)          \
    X(snail_strategy, snail_walk)    \
    X(snail_strategy, snail_formula) \
    X(snail_strategy, snail_rows)

WB_DEFINE_LIST(snail_strategy, TABLE_STRATEGIES)
