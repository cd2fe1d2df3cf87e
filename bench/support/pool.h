/* Bookkeeping memory that is freed all at once.
 *
 * Without it nothing can go on, and every sample is already on disk, so running out ends the
 * program with a message. Inputs and strategies allocate elsewhere, and survive a refusal. */
#ifndef SUPPORT_POOL_H
#define SUPPORT_POOL_H

#include <stdarg.h>
#include <stddef.h>

#include "support/error.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

struct pool {
    struct pool_block *blocks;
};

/* Returns `allocation`, or ends the program if it is NULL. */
__attribute__((returns_nonnull)) void *must(void *allocation);

/* Zeroed. */
__attribute__((returns_nonnull)) void *pool_array(struct pool *pool, size_t count, size_t size);

PRINTF_LIKE(2)
__attribute__((returns_nonnull)) char *pool_format(struct pool *pool, const char *format, ...);
char *pool_format_list(struct pool *pool, const char *format, va_list arguments);

/* An array of `count` items that only ever grew here, with room for one more. */
__attribute__((returns_nonnull)) void *pool_grow(struct pool *pool, void *array, size_t count,
                                                 size_t size);

/* Defines `struct name`: an array that APPEND grows. It starts as all zeros. */
#define LIST_TYPE(name, type) \
    struct name {             \
        type *at;             \
        size_t count;         \
    }

/* An empty array may be NULL, to which nothing may be added, not even 0. */
// NOLINTBEGIN(bugprone-macro-parentheses): a declaration takes none
#define FOR_EACH(type, item, array, count) \
    for (type *item = (array); (item) && (item) < (array) + (count); (item)++)
// NOLINTEND(bugprone-macro-parentheses)

#define APPEND(pool, array, count, item)                                \
    do {                                                                \
        (array) = pool_grow((pool), (array), (count), sizeof *(array)); \
        (array)[count] = (item);                                        \
        (count)++;                                                      \
    } while (0)

/* Leaves `from` empty. */
void pool_take(struct pool *pool, struct pool *from);

void pool_free(struct pool *pool);

#endif
