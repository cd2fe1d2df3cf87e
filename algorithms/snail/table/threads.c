/* Share the rows among threads.
 *
 * Every row follows from the middle one alone, so the threads need not talk. Waking them costs
 * more than a small table does. A build without OpenMP runs this on one thread. */
#include "snail/runs.h"

#ifdef _OPENMP
#include <omp.h>

#define SUMMARY "rows, shared among threads"

static int thread_count(const struct wb_context *context)
{
    return context && context->threads ? (int)context->threads : omp_get_max_threads();
}
#else
#define SUMMARY "rows, on one thread: this build has no OpenMP"
#endif

static enum wb_status fill(const struct snail_query *query, const struct wb_context *context,
                           uint32_t *table, struct snail_position *position)
{
    if (!snail_is_valid(query, SNAIL_MAX_TABLE_SIDE))
        return WB_INVALID;
    const uint32_t side = query->side;
    snail_row_writer *const write_row = snail_choose_row_writer(context, (uint64_t)side * side);
    uint32_t *const middle = table + (size_t)side * (side / 2);
    snail_write_middle_row(side, middle);
#ifdef _OPENMP
#pragma omp parallel for schedule(static) num_threads(thread_count(context))
#endif
    for (uint32_t row = 0; row < side; row++) {
        if (row != side / 2)
            write_row(side, row, middle, table + (size_t)side * row);
    }
    *position = snail_position_of(query);
    return WB_OK;
}

const struct snail_strategy snail_threads = {
    .info = {.name = "threads",
             .summary = SUMMARY,
             .time = {WB_QUADRATIC, "N"},
             .space = {WB_CONSTANT, "N"}},
    .fill = fill,
};
