/* What nearly every file needs: the common headers of C, errors and memory. */
#pragma once

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/random.h"

/* error.c: a failure travels up as a message and an exit status, and is printed in one place. */

#define PRINTF_LIKE(position) __attribute__((format(printf, (position), (position) + 1)))

enum exit_status { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_USAGE = 2, EXIT_INTERRUPTED = 130 };

struct error {
    enum exit_status status;
    char message[2048];
};

/* Fills `error`. The old message may be one of the arguments, which is how it gains context. */
PRINTF_LIKE(3)
void error_set(struct error *error, enum exit_status status, const char *format, ...);

/* For `return FAIL(...)` in a function that returns success. */
#define FAIL(error, ...) (error_set((error), __VA_ARGS__), false)

/* A line on standard error, for what the user should know but that stops nothing. */
PRINTF_LIKE(1) void note(const char *format, ...);

/* pool.c: bookkeeping memory that is freed all at once.
 *
 * Without it nothing can go on, and every sample is already on disk, so running out ends the
 * program with a message. Inputs and strategies allocate elsewhere, and survive a refusal. */

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

struct pool {
    struct pool_block *blocks;
};

/* Returns `allocation`, or ends the program if it is NULL. */
__attribute__((returns_nonnull)) void *must(void *allocation);

/* Zeroed. */
__attribute__((returns_nonnull)) void *pool_array(struct pool *pool, size_t count, size_t size);

__attribute__((returns_nonnull)) void *pool_copy(struct pool *pool, const void *array, size_t count,
                                                 size_t size);

/* A pointer to a copy of one value. */
#define KEEP(pool, ...) pool_copy((pool), &(__VA_ARGS__), 1, sizeof(__VA_ARGS__))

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

/* For qsort: negative, zero or positive. */
static inline int order_of(double first, double second)
{
    return (first > second) - (first < second);
}

static inline size_t round_up(size_t bytes, size_t unit)
{
    return (bytes + unit - 1) / unit * unit;
}

/* digest.c: a 64-bit fingerprint, for telling answers and builds apart. It is not cryptographic. */

uint64_t digest_of(const void *bytes, size_t count);
