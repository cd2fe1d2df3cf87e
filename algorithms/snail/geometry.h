/* Where the snail's numbers lie.
 *
 * Ring k is the square of cells k away from the centre. Its 8k numbers start just right of its
 * top left corner and end on that corner, at (2k + 1)^2. */
#ifndef WB_SNAIL_GEOMETRY_H
#define WB_SNAIL_GEOMETRY_H

#include <math.h>

#include <walkbench/snail.h>

static inline bool snail_is_valid(const struct snail_query *query, uint32_t max_side)
{
    return query->side % 2 == 1 && query->side <= max_side && query->target >= 1 &&
           query->target <= (uint64_t)query->side * query->side;
}

/* The last and largest number of a ring. */
static inline uint64_t snail_ring_end(uint64_t ring)
{
    return (2 * ring + 1) * (2 * ring + 1);
}

/* The number `down` rows below the centre and `right` columns right of it. A ring's bottom right
 * corner holds 4k^2 + 1, and any other cell is as many steps before or after that corner as it is
 * rows and columns away. There is no branch, so a loop over it vectorises. */
static inline uint32_t snail_number_at(int32_t down, int32_t right)
{
    const int32_t rows = down < 0 ? -down : down, columns = right < 0 ? -right : right;
    const int32_t ring = rows > columns ? rows : columns, away = 2 * ring - down - right;
    return 4 * (uint32_t)(ring * ring) + 1 + (uint32_t)(right > down ? -away : away);
}

static inline int64_t snail_clamp(int64_t value, int64_t most)
{
    const int64_t capped = value > most ? most : value;
    return capped < 0 ? 0 : capped;
}

/* Walks back from the ring's end: down, right, up and left, each for as long as steps remain. */
static inline struct snail_position snail_position_on_ring(const struct snail_query *query,
                                                           uint64_t ring)
{
    const int64_t back = (int64_t)(snail_ring_end(ring) - query->target);
    const int64_t edge = 2 * (int64_t)ring, corner = query->side / 2 + 1 - (int64_t)ring;
    const int64_t down = snail_clamp(back, edge), right = snail_clamp(back - edge, edge);
    const int64_t up = snail_clamp(back - 2 * edge, edge),
                  left = snail_clamp(back - 3 * edge, edge);
    return (struct snail_position){(uint32_t)(corner + down - up),
                                   (uint32_t)(corner + right - left)};
}

/* The whole part of the square root, for values below SNAIL_MAX_SIDE^2. A double holds only
 * 53 bits, so its root may be off by one. */
static inline uint64_t snail_square_root(uint64_t value)
{
    uint64_t root = (uint64_t)sqrt((double)value);
    root -= root * root > value;
    root += (root + 1) * (root + 1) <= value;
    return root;
}

/* The position of M in a valid query, in O(1). */
static inline struct snail_position snail_position_of(const struct snail_query *query)
{
    return snail_position_on_ring(query, (snail_square_root(query->target - 1) + 1) / 2);
}

#endif
