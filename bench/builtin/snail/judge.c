/* The judge's limits, the queries that catch wrong solutions, and how to make a query simpler. */
#include "builtin/snail/snail.h"

enum { JUDGE_SMALLEST = 3, JUDGE_LARGEST = 999 };

static const char *text_of(struct pool *pool, uint64_t side, uint64_t target)
{
    return pool_format(pool, "%" PRIu64 "\n%" PRIu64 "\n", side, target);
}

/* Every cell of the two smallest tables has each corner and leg of a ring, inner and outer. */
static const char *edge_case(struct pool *pool, size_t index)
{
    static const struct snail_query rest[] = {{7, 1},       {7, 25},      {7, 26},  {7, 49},
                                              {101, 5000},  {183, 33489}, {999, 1}, {999, 998001},
                                              {183, 32943}, {183, 33125}, {1, 1}};
    if (index < 9)
        return text_of(pool, 3, index + 1);
    if (index < 9 + 25)
        return text_of(pool, 5, index - 9 + 1);
    index -= 9 + 25;
    return index < COUNT_OF(rest) ? text_of(pool, rest[index].side, rest[index].target) : NULL;
}

static bool allows(const void *input)
{
    const struct snail_query *const query = input;
    return query->side >= JUDGE_SMALLEST && query->side <= JUDGE_LARGEST;
}

static const char *fit(struct pool *pool, const void *input)
{
    const struct snail_query *const query = input;
    const uint64_t side = query->side < JUDGE_SMALLEST  ? JUDGE_SMALLEST
                          : query->side > JUDGE_LARGEST ? JUDGE_LARGEST
                                                        : query->side;
    return text_of(pool, side, (query->target - 1) % (side * side) + 1);
}

/* Steps that halve, first off N and then off M. A smaller table keeps M, or M's distance from the
 * end. A candidate that is no query at all is passed over by the caller. */
static const char *simpler(struct pool *pool, const void *input, size_t index)
{
    const struct snail_query *const query = input;
    const uint64_t from_end = (uint64_t)query->side * query->side - query->target;
    for (uint64_t rings = query->side / 2; rings > 0; rings /= 2, index -= 2) {
        const uint64_t side = query->side - 2 * rings;
        if (index < 2)
            return text_of(pool, side,
                           index == 0 ? query->target : side * side - from_end % (side * side));
    }
    const uint64_t step = index < 64 ? (query->target - 1) >> index : 0;
    return step ? text_of(pool, query->side, query->target - step) : NULL;
}

const struct judge snail_judge = {
    .sizes = (const uint64_t[]){9, 11, 17, 33, 65, 129, 317, 599, 999, 0},
    .race_sizes = (const uint64_t[]){3, 63, 251, 499, 999, 0},
    .edge_case = edge_case,
    .allows = allows,
    .fit = fit,
    .simpler = simpler,
};
