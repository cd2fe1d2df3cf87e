/* Choose by the size of the table: `rows`, or `threads` once it is worth waking them. */
#include <walkbench/snail.h>

extern const struct snail_strategy snail_rows, snail_threads;

/* One thread fills this table in about the time that it takes to wake the others. */
enum { THREADED_SIDE = 350 };

static enum wb_status fill(const struct snail_query *query, const struct wb_context *context,
                           uint32_t *table, struct snail_position *position)
{
    const struct snail_strategy *const chosen =
        query->side < THREADED_SIDE ? &snail_rows : &snail_threads;
    return chosen->fill(query, context, table, position);
}

const struct snail_strategy snail_auto = {
    .info = {.name = "auto",
             .summary = "choose rows or threads",
             .time = {WB_QUADRATIC, "N"},
             .space = {WB_CONSTANT, "N"}},
    .fill = fill,
};
