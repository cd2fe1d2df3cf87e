#include <malloc.h>

#include "execute/worker/heap.h"

enum { PREFIX = 64 }; /* holds the block's size, and keeps its place in a cache line */

struct heap_count *malloc_count;
static _Thread_local bool is_counted_already;

static void count_taken(struct heap_count *count, uint64_t bytes)
{
    const uint64_t live = atomic_fetch_add(&count->live, bytes) + bytes;
    count->growth += (int64_t)bytes;
    uint64_t peak = count->peak;
    while (live > peak && !atomic_compare_exchange_weak(&count->peak, &peak, live))
        continue;
}

/* A block may date from before the count. */
static void count_returned(struct heap_count *count, uint64_t bytes)
{
    count->growth -= (int64_t)bytes;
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

void count_new_block(void *block, size_t junk_from, size_t junk_to)
{
    if (!malloc_count || is_counted_already || !block)
        return;
    count_taken(malloc_count, malloc_usable_size(block));
    if (malloc_count->fills_with_junk && junk_to > junk_from)
        memset((char *)block + junk_from, JUNK, junk_to - junk_from);
}

void count_freed_bytes(size_t bytes)
{
    if (malloc_count && !is_counted_already)
        count_returned(malloc_count, bytes);
}
