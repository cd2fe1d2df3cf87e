/* A stable merge sort: O(n log n) on every input. */
#ifndef WB_CORE_SORT_H
#define WB_CORE_SORT_H

#include <walkbench/core.h>

struct wb_keyed {
    int64_t key;
    uint32_t value;
};

static inline void wb_merge(const struct wb_keyed *left, const struct wb_keyed *middle,
                            const struct wb_keyed *end, struct wb_keyed *out)
{
    const struct wb_keyed *right = middle;
    /* No branch on the comparison, which would be mispredicted half the time. */
    while (left < middle && right < end) {
        const bool from_right = right->key < left->key;
        *out++ = *(from_right ? right : left);
        right += from_right;
        left += !from_right;
    }
    while (left < middle)
        *out++ = *left++;
    while (right < end)
        *out++ = *right++;
}

/* `items` has room for 2 * count. Returns the half of it that holds the sorted items. */
static inline const struct wb_keyed *wb_sort(struct wb_keyed *items, size_t count)
{
    struct wb_keyed *from = items, *to = items + count;
    for (size_t run = 1; run < count; run *= 2) {
        for (size_t start = 0; start < count; start += 2 * run) {
            const size_t middle = start + run < count ? start + run : count;
            const size_t end = middle + run < count ? middle + run : count;
            wb_merge(from + start, from + middle, from + end, to + start);
        }
        struct wb_keyed *const merged = to;
        to = from;
        from = merged;
    }
    return from;
}

#endif
