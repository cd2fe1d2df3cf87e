#include <walkbench/core.h>

#include <stdlib.h>
#include <sys/mman.h>

enum { HUGE_PAGE = 2 << 20 };

/* A table that is probed at random misses the TLB on nearly every access with small pages. */
static void *system_allocate(size_t bytes)
{
#ifdef MADV_HUGEPAGE
    if (bytes >= HUGE_PAGE) {
        void *block = NULL;
        if (posix_memalign(&block, HUGE_PAGE, bytes) != 0)
            return NULL;
        (void)madvise(block, bytes, MADV_HUGEPAGE); /* only a hint */
        return block;
    }
#endif
    return malloc(bytes);
}

void *wb_allocate(const struct wb_context *context, size_t count, size_t size)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > PTRDIFF_MAX)
        return NULL;
    if (bytes == 0)
        bytes = 1;
    if (context && context->heap)
        return context->heap->allocate(context->heap->state, bytes);
    return system_allocate(bytes);
}

void wb_release(const struct wb_context *context, void *block)
{
    if (block && context && context->heap)
        context->heap->release(context->heap->state, block);
    else
        free(block);
}
