/* Draws the table, with M marked. */
#include "builtin/snail/snail.h"
#include "snail/geometry.h"

enum { MAX_NUMBERED_SIDE = 15, MAX_WOUND_SIDE = 101 };

static struct point place_of(uint32_t side, uint64_t number)
{
    const struct snail_position at = snail_position_of(&(struct snail_query){side, number});
    return (struct point){at.column, -(double)at.row};
}

/* From 1, the spiral turns after 1, 1, 2, 2, 3, 3 and so on steps. */
static struct polyline spiral_of(struct pool *pool, uint32_t side)
{
    struct polyline line = {0};
    const uint64_t last = (uint64_t)side * side;
    for (uint64_t number = 1, turn = 0; number < last; number += 1 + turn++ / 2)
        APPEND(pool, line.at, line.count, place_of(side, number));
    APPEND(pool, line.at, line.count, place_of(side, last));
    return line;
}

static struct polyline outline_of(struct pool *pool, double side)
{
    const struct point corners[] = {{1, -1}, {side, -1}, {side, -side}, {1, -side}, {1, -1}};
    struct polyline line = {0};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        APPEND(pool, line.at, line.count, corners[i]);
    return line;
}

bool snail_draw(struct pool *pool, const void *input, struct drawing *drawing)
{
    const struct snail_query *const query = input;
    const uint32_t side = query->side;
    const struct snail_position at = snail_position_of(query);
    const bool is_wound = side <= MAX_WOUND_SIDE;
    *drawing = (struct drawing){
        .caption = pool_format(pool, "With N = %s, M = %s is in row %s, column %s%s",
                               show_count(pool, side), show_count(pool, query->target),
                               show_count(pool, at.row), show_count(pool, at.column),
                               is_wound ? "" : " (simplified: the outline alone)"),
        .path = is_wound ? spiral_of(pool, side) : outline_of(pool, side)};
    if (side > MAX_NUMBERED_SIDE) {
        const struct point place = place_of(side, query->target);
        if (is_wound)
            APPEND(pool, drawing->labels, drawing->label_count,
                   ((struct label){place, "", LABEL_MARKED_CELL}));
        APPEND(pool, drawing->labels, drawing->label_count,
               ((struct label){place, "M", LABEL_MARKED_POINT}));
        return true;
    }
    for (uint64_t number = 1; number <= (uint64_t)side * side; number++) {
        const struct label label = {place_of(side, number), pool_format(pool, "%" PRIu64, number),
                                    number == query->target ? LABEL_MARKED_CELL : LABEL_CELL};
        APPEND(pool, drawing->labels, drawing->label_count, label);
    }
    return true;
}
