/* The snail: an N x N table with 1 in the centre, 2 above it and the rest winding clockwise. */
#ifndef WALKBENCH_SNAIL_H
#define WALKBENCH_SNAIL_H

#include <stdio.h>

#include <walkbench/core.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SNAIL_MAX_TABLE_SIDE UINT32_C(65535) /* N * N still fits a 32-bit cell */
#define SNAIL_MAX_SIDE UINT32_MAX            /* for a position alone */

/* Every strategy answers WB_INVALID to a query outside these rules. */
struct snail_query {
    uint32_t side;   /* N: odd, and within the operation's limit above */
    uint64_t target; /* M: 1 to N * N */
};

/* Counted from 1 at the top left. */
struct snail_position {
    uint32_t row;
    uint32_t column;
};

/* Writes all N * N cells of the caller's `table`, row by row, and finds M, which must be valid even
 * if it is not wanted. A large table is shared among the context's threads. O(N^2) time, and no
 * other memory. */
enum wb_status snail_fill(const struct snail_query *query, const struct wb_context *context,
                          uint32_t *table, struct snail_position *position);

/* Finds M without a table, in O(1). */
enum wb_status snail_locate(const struct snail_query *query, const struct wb_context *context,
                            struct snail_position *position);

/* Writes the table and M's position in the judge's format, then flushes `stream`. With
 * `trailing_space`, each row of the table ends in a space. O(N^2) time, and O(N) memory. */
enum wb_status snail_print(const struct snail_query *query, const struct wb_context *context,
                           bool trailing_space, FILE *stream);

/* A strategy is one particular way to do what one of those three functions does. */
struct snail_strategy {
    struct wb_info info;
    enum wb_status (*fill)(const struct snail_query *query, const struct wb_context *context,
                           uint32_t *table, struct snail_position *position);
};

struct snail_locate_strategy {
    struct wb_info info;
    enum wb_status (*locate)(const struct snail_query *query, const struct wb_context *context,
                             struct snail_position *position);
};

struct snail_print_strategy {
    struct wb_info info;
    enum wb_status (*print)(const struct snail_query *query, const struct wb_context *context,
                            bool trailing_space, FILE *stream);
};

/* The strategies of each operation in order, the baseline first; NULL past the last. */
const struct snail_strategy *snail_strategy_at(size_t index);
const struct snail_locate_strategy *snail_locate_strategy_at(size_t index);
const struct snail_print_strategy *snail_print_strategy_at(size_t index);

/* NULL if no strategy has that name. */
const struct snail_strategy *snail_strategy_named(const char *name);
const struct snail_locate_strategy *snail_locate_strategy_named(const char *name);
const struct snail_print_strategy *snail_print_strategy_named(const char *name);

/* Reads N and M to the end of `stream`. `max_side` is one of the two limits above. On failure
 * `*reading` has the line and the cause. */
enum wb_status snail_read(FILE *stream, const struct wb_context *context, uint32_t max_side,
                          struct snail_query *query, struct wb_reading *reading);

#ifdef __cplusplus
}
#endif

#endif
