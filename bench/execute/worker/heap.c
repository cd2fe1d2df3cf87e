#include <malloc.h>

#include "execute/worker/heap.h"

/* Up to this size, glibc keeps a list for each step. */
enum { LARGEST_LISTED = 1032, SIZE_STEP = 16, SMALLEST = 24, LARGEST_HOLE = 1 << 16 };

enum { MAPPED_FROM = 32 << 20 };

const char pinned_allocator[] = "glibc malloc, pinned: mmap from 32 MiB, trimming from 64 MiB";

/* These are the limits at which malloc's own settle in a long program. A sanitizer's has neither.
 */
void pin_allocator(void)
{
    (void)mallopt(M_MMAP_THRESHOLD, MAPPED_FROM);
    (void)mallopt(M_TRIM_THRESHOLD, 2 * MAPPED_FROM);
}

static void *volatile taken;

/* Until one comes from the end of the heap, whose size is `keepcost`. */
static void take_blocks(size_t bytes)
{
    const size_t end = mallinfo2().keepcost;
    do
        taken = malloc(bytes);
    while (taken && mallinfo2().keepcost == end);
}

void fill_heap_holes(void)
{
    if (mallinfo2().arena == 0)
        return; /* another allocator is in use */
    for (size_t bytes = LARGEST_HOLE; bytes > LARGEST_LISTED; bytes /= 4)
        take_blocks(bytes);
    for (size_t bytes = LARGEST_LISTED; bytes >= SMALLEST; bytes -= SIZE_STEP)
        take_blocks(bytes);
    const size_t page = (size_t)getpagesize();
    taken = malloc(page + mallinfo2().keepcost % page);
}

void grow_heap(size_t bytes)
{
    const size_t page = (size_t)getpagesize();
    if (bytes + page >= MAPPED_FROM)
        return; /* a long program would not keep it either */
    volatile char *const block = malloc(bytes);
    for (size_t at = 0; block && at < bytes; at += page)
        block[at] = 0;
    free((void *)block);
}
