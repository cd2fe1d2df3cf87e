/* An input with pointers: a search tree, whose smallest key is wanted. With -DREMOVE the strategies
 * also remove it, and so give another answer to an input that was not restored. */
#include <stdlib.h>

#include <walkbench/bench.h>

struct node {
    struct node *left, *right;
    uint64_t key;
};

struct tree {
    struct node *root;
};

static void *make(size_t n, struct wb_random *random)
{
    struct tree *tree = calloc(1, sizeof *tree);
    uint64_t *keys = NULL;
    for (size_t i = 0; i < n; i++) {
        keys = realloc(keys, (i + 1) * sizeof *keys);
        keys[i] = wb_random_bits(random);
    }
    for (size_t i = 0; i < n; i++) {
        struct node **place = &tree->root;
        while (*place)
            place = keys[i] < (*place)->key ? &(*place)->left : &(*place)->right;
        *place = calloc(1, sizeof **place);
        (*place)->key = keys[i];
    }
    free(keys);
    return tree;
}

static uint64_t take(struct node **place)
{
    const uint64_t key = (*place)->key;
#ifdef REMOVE
    struct node *const removed = *place;
    *place = removed->right;
    free(removed);
#endif
    return key;
}

static void loop(void *input, size_t n, void *answer)
{
    struct node **place = &((struct tree *)input)->root;
    while ((*place)->left)
        place = &(*place)->left;
    *(uint64_t *)answer = take(place);
}

static uint64_t descend(struct node **place)
{
    return (*place)->left ? descend(&(*place)->left) : take(place);
}

static void recursion(void *input, size_t n, void *answer)
{
    *(uint64_t *)answer = descend(&((struct tree *)input)->root);
}

/* Takes the root's key, which is seldom the smallest, and clears a key deep in the tree. */
static void vandal(void *input, size_t n, void *answer)
{
    struct node *node = ((struct tree *)input)->root;
    *(uint64_t *)answer = node->key;
    while (node->right)
        node = node->right;
    node->key = 0;
}

static size_t one_key(size_t n)
{
    return sizeof(uint64_t);
}

bool is_smallest(const void *input, size_t n, const void *answer)
{
    const struct node *node = ((const struct tree *)input)->root;
    while (node->left)
        node = node->left;
    return node->key == *(const uint64_t *)answer;
}

const struct wb_problem tree = {
    .name = "tree",
    .make = make,
    .strategies = {{"loop", loop}, {"recursion", recursion}, {"vandal", vandal}},
    .sizes = {3, 50, 700},
    .answer_bytes = one_key,
#ifdef REMOVE
    .in_place = true,
    .is_right = is_smallest,
#endif
};
