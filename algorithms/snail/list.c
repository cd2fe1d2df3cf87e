/* A line here gets a strategy listed, tested, timed and drawn. The first is the baseline. */
#include <walkbench/snail.h>

#include "core/list.h"

#define TABLE_STRATEGIES(X)          \
    X(snail_strategy, snail_walk)    \
    X(snail_strategy, snail_formula) \
    X(snail_strategy, snail_rings)   \
    X(snail_strategy, snail_rows)    \
    X(snail_strategy, snail_threads) \
    X(snail_strategy, snail_auto)

#define LOCATE_STRATEGIES(X)                     \
    X(snail_locate_strategy, snail_locate_walk)  \
    X(snail_locate_strategy, snail_locate_rings) \
    X(snail_locate_strategy, snail_locate_formula)

#define PRINT_STRATEGIES(X)                         \
    X(snail_print_strategy, snail_print_buffer)     \
    X(snail_print_strategy, snail_print_unbuffered) \
    X(snail_print_strategy, snail_print_printf)     \
    X(snail_print_strategy, snail_print_digits)     \
    X(snail_print_strategy, snail_print_simd)       \
    X(snail_print_strategy, snail_print_patch)

WB_DEFINE_LIST(snail_strategy, TABLE_STRATEGIES)
WB_DEFINE_LIST(snail_locate_strategy, LOCATE_STRATEGIES)
WB_DEFINE_LIST(snail_print_strategy, PRINT_STRATEGIES)

enum wb_status snail_fill(const struct snail_query *query, const struct wb_context *context,
                          uint32_t *table, struct snail_position *position)
{
    return snail_auto.fill(query, context, table, position);
}

enum wb_status snail_locate(const struct snail_query *query, const struct wb_context *context,
                            struct snail_position *position)
{
    return snail_locate_formula.locate(query, context, position);
}

enum wb_status snail_print(const struct snail_query *query, const struct wb_context *context,
                           bool trailing_space, FILE *stream)
{
    return snail_print_patch.print(query, context, trailing_space, stream);
}
