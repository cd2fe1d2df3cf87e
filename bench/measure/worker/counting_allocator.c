#include "measure/worker/counting_allocator.h"

#include <errno.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>

#include "support/guarded.h"

enum { PREFIX = 64 }; /* holds the block's size, and keeps its place in a cache line */

static struct heap_count *malloc_count;
static _Thread_local bool is_counted_already;

static void count_taken(struct heap_count *count, uint64_t bytes)
{
    const uint64_t live = atomic_fetch_add(&count->live, bytes) + bytes;
    uint64_t peak = count->peak;
    while (live > peak && !atomic_compare_exchange_weak(&count->peak, &peak, live))
        continue;
}

/* A block may date from before the count. */
static void count_returned(struct heap_count *count, uint64_t bytes)
{
    uint64_t live = count->live;
    while (!atomic_compare_exchange_weak(&count->live, &live, live > bytes ? live - bytes : 0))
        continue;
}

static void *allocate(void *state, size_t bytes)
{
    struct heap_count *const count = state;
    char *block = NULL;
    is_counted_already = true;
    if (bytes + count->live <= count->limit)
        block = wb_allocate(NULL, bytes + PREFIX, 1);
    is_counted_already = false;
    if (!block) {
        count->refused = true;
        return NULL;
    }
    memcpy(block, &bytes, sizeof bytes);
    count_taken(count, bytes);
    if (count->fills_with_junk)
        memset(block + PREFIX, JUNK, bytes);
    return block + PREFIX;
}

static void release(void *state, void *memory)
{
    char *const block = (char *)memory - PREFIX;
    size_t bytes = 0;
    memcpy(&bytes, block, sizeof bytes);
    count_returned(state, bytes);
    is_counted_already = true;
    wb_release(NULL, block);
    is_counted_already = false;
}

struct wb_allocator counting_allocator(struct heap_count *count)
{
    return (struct wb_allocator){allocate, release, count};
}

void count_malloc_in(struct heap_count *count)
{
    malloc_count = count;
}

/* The program replaces malloc and its kin, so that what a library such as qsort takes on a call's
 * behalf counts too. Each passes the work on to the real one. */
#ifdef WALKBENCH_ADDRESS_SANITIZER
#define REAL(name) __asm__("__interceptor_" #name)
#else
#define REAL(name) __asm__("__libc_" #name)
#endif

void *real_malloc(size_t bytes) REAL(malloc);
void *real_calloc(size_t count, size_t size) REAL(calloc);
void *real_realloc(void *block, size_t bytes) REAL(realloc);
void *real_memalign(size_t alignment, size_t bytes) REAL(memalign);
void real_free(void *block) REAL(free);

static bool is_counting(void)
{
    return malloc_count && !is_counted_already;
}

static void *counted(void *block, size_t junk_bytes)
{
    if (is_counting() && block) {
        count_taken(malloc_count, malloc_usable_size(block));
        if (malloc_count->fills_with_junk)
            memset(block, JUNK, junk_bytes);
    }
    return block;
}

void *malloc(size_t bytes)
{
    if (!is_counting())
        return real_malloc(bytes);
    return counted(real_malloc(bytes), bytes);
}

void *calloc(size_t count, size_t size)
{
    return counted(real_calloc(count, size), 0);
}

void *aligned_alloc(size_t alignment, size_t bytes)
{
    return counted(real_memalign(alignment, bytes), bytes);
}

int posix_memalign(void **block, size_t alignment, size_t bytes)
{
    void *const made = aligned_alloc(alignment, bytes);
    if (!made)
        return ENOMEM;
    *block = made;
    return 0;
}

void *realloc(void *block, size_t bytes)
{
    const size_t before = is_counting() ? malloc_usable_size(block) : 0;
    void *const moved = real_realloc(block, bytes);
    if (before && (moved || bytes == 0))
        count_returned(malloc_count, before);
    if (is_counting() && moved && bytes > before && malloc_count->fills_with_junk)
        memset((char *)moved + before, JUNK, bytes - before);
    return counted(moved, 0);
}

void free(void *block)
{
    if (is_counting())
        count_returned(malloc_count, malloc_usable_size(block));
    real_free(block);
}
