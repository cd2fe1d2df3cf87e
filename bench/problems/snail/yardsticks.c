/* How fast memory itself takes as many bytes. */
#include "problems/snail/snail.h"

#include <string.h>

static enum wb_status set_bytes(const struct snail_query *query, const struct wb_context *context,
                                uint32_t *table, struct snail_position *position)
{
    (void)context, (void)position;
    /* Not zeros, which some processors store faster than any real table. */
    memset(table, 1, (size_t)query->side * query->side * sizeof *table);
    return WB_OK;
}

static const struct snail_strategy memset_yardstick = {
    .info = {.name = "memset",
             .summary = "memset of as many bytes",
             .time = {WB_QUADRATIC, "N"},
             .space = {WB_CONSTANT, "N"}},
    .fill = set_bytes,
};

const struct yardstick snail_table_yardsticks[] = {
    {.name = "memset", .info = &memset_yardstick.info},
    {0},
};
