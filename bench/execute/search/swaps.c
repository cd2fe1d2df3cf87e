#include "execute/search/board.h"

enum { SHORTEST_SHUFFLE = 8 };

/* `bits % i` shows no bound. If there are draws enough, the last may be a shuffle of n items. */
static void suppose_shuffle(struct draw_list *bounds, uint64_t n)
{
    for (uint64_t items = 2; items <= n && 2 * n <= bounds->count + 1; items++) {
        uint64_t *const bound = &bounds->at[bounds->count + 1 - items];
        if (*bound != 0)
            return;
        *bound = items;
    }
}

static bool are_one_apart(uint64_t one, uint64_t other)
{
    return one + 1 == other || other + 1 == one;
}

/* Fisher and Yates's shuffle draws below n, n - 1, and so on, or the other way round. */
size_t keep_swaps(struct draw_list *bounds, uint64_t n)
{
    suppose_shuffle(bounds, n);
    size_t swaps = 0;
    for (size_t first = 0, end = 1; first < bounds->count; first = end++) {
        while (end < bounds->count && are_one_apart(bounds->at[end - 1], bounds->at[end]) &&
               (end == first + 1 || bounds->at[end] != bounds->at[end - 2]))
            end++;
        if (end - first >= SHORTEST_SHUFFLE) {
            swaps += end - first;
            continue;
        }
        for (size_t i = first; i < end; i++)
            bounds->at[i] = 0;
    }
    return swaps;
}
