/* The largest value in any range of an array, as items change. Both take O(log n). */
#ifndef WB_CORE_MAX_TREE_H
#define WB_CORE_MAX_TREE_H

#include <walkbench/core.h>

/* Item i is node count + i, and node k is the larger of nodes 2k and 2k + 1. It starts as zeros. */
struct wb_max_tree {
    uint32_t *nodes;
    uint32_t count;
};

static inline uint32_t wb_larger(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

static inline void wb_max_tree_set(struct wb_max_tree tree, uint32_t item, uint32_t value)
{
    for (uint32_t node = tree.count + item; node >= 1; node /= 2) {
        tree.nodes[node] = value;
        value = wb_larger(value, tree.nodes[node ^ 1]);
    }
}

/* Of the items from `first` up to but not including `end`; 0 if there are none. */
static inline uint32_t wb_max_tree_query(struct wb_max_tree tree, uint32_t first, uint32_t end)
{
    uint32_t largest = 0;
    for (first += tree.count, end += tree.count; first < end; first = (first + 1) / 2, end /= 2)
        largest = wb_larger(largest, wb_larger(tree.nodes[first], tree.nodes[end - 1]));
    return largest;
}

#endif
