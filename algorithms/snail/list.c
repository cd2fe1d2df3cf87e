/* A line here gets a strategy listed, tested, timed and drawn. The first is the baseline. */
#include <walkbench/snail.h>

#include "core/list.h"

#define TABLE_STRATEGIES(X)          \
    X(snail_strategy, snail_walk)    \
    X(snail_strategy, snail_formula) \
    X(snail_strategy, snail_rings)   \
    X(snail_strategy, snail_rows)    \
    X(snail_strategy, snail_threads)

#define LOCATE_STRATEGIES(X)                     \
    X(snail_locate_strategy, snail_locate_walk)  \
    X(snail_locate_strategy, snail_locate_rings) \
    X(snail_locate_strategy, snail_locate_formula)

#define PRINT_STRATEGIES(X)                         \
    X(snail_print_strategy, snail_print_buffer)     \
    X(snail_print_strategy, snail_print_unbuffered) \
    X(snail_print_strategy, snail_print_printf)     \
    X(snail_print_strategy, snail_print_digits)     \
    X(snail_print_strategy, snail_print_simd)

WB_DEFINE_LIST(snail_strategy, TABLE_STRATEGIES)
WB_DEFINE_LIST(snail_locate_strategy, LOCATE_STRATEGIES)
WB_DEFINE_LIST(snail_print_strategy, PRINT_STRATEGIES)
