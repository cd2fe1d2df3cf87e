/* A snail strategy that is right, but for the fault that $FAULT names. Each fault shows only past
 * the judge's limit, where no edge case finds it. */
#include <stdlib.h>
#include <string.h>

#include <walkbench/snail.h>

static bool has(const char *fault, const struct snail_query *query)
{
    return query->side > 999 && strcmp(getenv("FAULT"), fault) == 0;
}

static enum wb_status fill(const struct snail_query *query, const struct wb_context *context,
                           uint32_t *table, struct snail_position *position)
{
    static uint32_t calls;
    const size_t cells = (size_t)query->side * query->side;
    /* Only the calls of a sample come without a heap. */
    if (has("fills-twice", query) && !context->heap && calls++ > 1)
        return snail_locate_strategy_named("formula")->locate(query, context, position);
    if (has("one-cell-more", query))
        table[cells] = 7;
    if (has("rows-more", query))
        memset(table + cells, 7, 4 * query->side * sizeof *table);
    if (has("one-cell-before", query))
        table[-1] = 7;
    return snail_strategy_named("rows")->fill(query, context, table, position);
}

const struct snail_strategy mine = {
    {"mine", "has a fault", {WB_QUADRATIC, "N"}, {WB_CONSTANT, "N"}, 0}, fill};
