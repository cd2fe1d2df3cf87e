#include <stdalign.h>
#include <sys/mman.h>

#include "support/base.h"

/* A block as large as a reply is mostly never touched, so it gets pages that cost nothing till
 * then. */
enum { MAPPED_BYTES = 256 << 10 };

struct pool_block {
    alignas(max_align_t) struct pool_block *next;
    size_t bytes;
};

/* NULL: out of memory. */
static void *zeroed(size_t bytes)
{
    if (bytes < MAPPED_BYTES)
        return calloc(1, bytes);
    void *const pages =
        mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return pages == MAP_FAILED ? NULL : pages;
}

void *must(void *allocation)
{
    if (!allocation) {
        note("out of memory");
        exit(EXIT_FAILED);
    }
    return allocation;
}

void *pool_array(struct pool *pool, size_t count, size_t size)
{
    size_t bytes = 0;
    const bool overflow = __builtin_mul_overflow(count, size, &bytes) ||
                          __builtin_add_overflow(bytes, sizeof(struct pool_block), &bytes);
    struct pool_block *const block = must(overflow ? NULL : zeroed(bytes));
    *block = (struct pool_block){pool->blocks, bytes};
    pool->blocks = block;
    return block + 1;
}

void *pool_copy(struct pool *pool, const void *array, size_t count, size_t size)
{
    void *const copy = pool_array(pool, count, size);
    return count ? memcpy(copy, array, count * size) : copy;
}

char *pool_format_list(struct pool *pool, const char *format, va_list arguments)
{
    char *loose = NULL;
    const int length = vasprintf(&loose, format, arguments);
    const char *const made = must(length < 0 ? NULL : loose);
    char *const kept = pool_copy(pool, made, (size_t)length + 1, 1);
    free(loose);
    return kept;
}

char *pool_format(struct pool *pool, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *const text = pool_format_list(pool, format, arguments);
    va_end(arguments);
    return text;
}

void *pool_grow(struct pool *pool, void *array, size_t count, size_t size)
{
    /* The capacity is always the next power of two, so it need not be stored. */
    if (count & (count - 1))
        return array;
    void *const larger = pool_array(pool, count ? 2 * count : 1, size);
    return count ? memcpy(larger, array, count * size) : larger;
}

void pool_take(struct pool *pool, struct pool *from)
{
    while (from->blocks) {
        struct pool_block *const block = from->blocks;
        from->blocks = block->next;
        block->next = pool->blocks;
        pool->blocks = block;
    }
}

void pool_free(struct pool *pool)
{
    while (pool->blocks) {
        struct pool_block *const block = pool->blocks;
        pool->blocks = block->next;
        if (block->bytes < MAPPED_BYTES)
            free(block);
        else
            (void)munmap(block, block->bytes);
    }
}
