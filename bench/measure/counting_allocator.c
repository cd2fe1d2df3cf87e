#include "measure/counting_allocator.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>

enum { PREFIX = 64 }; /* holds the block's size, and keeps its place in a cache line */

static void book(struct heap_count *heap, uint64_t taken, uint64_t returned)
{
    heap->live += taken - (returned < heap->live ? returned : heap->live);
    heap->peak = heap->live > heap->peak ? heap->live : heap->peak;
}

static void *allocate(void *state, size_t bytes)
{
    struct heap_count *const heap = state;
    char *const block =
        bytes + heap->live <= heap->limit ? wb_allocate(NULL, bytes + PREFIX, 1) : NULL;
    if (!block) {
        heap->refused = true;
        return NULL;
    }
    memcpy(block, &bytes, sizeof bytes);
    book(heap, bytes, 0);
    return heap->poisons ? memset(block + PREFIX, POISON, bytes) : block + PREFIX;
}

static void release(void *state, void *memory)
{
    char *const block = (char *)memory - PREFIX;
    size_t bytes = 0;
    memcpy(&bytes, block, sizeof bytes);
    book(state, 0, bytes);
    wb_release(NULL, block);
}

struct wb_allocator counting_allocator(struct heap_count *heap)
{
    return (struct wb_allocator){allocate, release, heap};
}

static struct heap_count *watching;

void count_malloc_in(struct heap_count *heap)
{
    watching = heap;
}

static void *booked(void *block, size_t replaced)
{
    if (watching && block)
        book(watching, malloc_usable_size(block), replaced);
    return block;
}

static void *poisoned(void *block, size_t bytes)
{
    return watching && watching->poisons && block ? memset(block, POISON, bytes) : block;
}

/* An added file is linked with --wrap, which sends its calls to these names. */
void *watched_malloc(size_t bytes) __asm__("__wrap_malloc");
void *watched_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *watched_aligned_alloc(size_t alignment, size_t bytes) __asm__("__wrap_aligned_alloc");
void *watched_realloc(void *block, size_t bytes) __asm__("__wrap_realloc");
void watched_free(void *block) __asm__("__wrap_free");

void *watched_malloc(size_t bytes)
{
    return booked(poisoned(malloc(bytes), bytes), 0);
}

void *watched_calloc(size_t count, size_t size)
{
    return booked(calloc(count, size), 0);
}

void *watched_aligned_alloc(size_t alignment, size_t bytes)
{
    return booked(poisoned(aligned_alloc(alignment, bytes), bytes), 0);
}

void *watched_realloc(void *block, size_t bytes)
{
    const size_t replaced = watching ? malloc_usable_size(block) : 0;
    return booked(realloc(block, bytes), replaced);
}

void watched_free(void *block)
{
    if (watching)
        book(watching, 0, malloc_usable_size(block));
    free(block);
}
