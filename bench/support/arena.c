#include "support/arena.h"

#include <stdalign.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>

enum { FIRST_BLOCK = 1 << 18, ALIGNMENT = alignof(max_align_t) };

static bool add_block(struct arena *arena, size_t bytes)
{
    if (arena->count == MAX_ARENA_BLOCKS)
        return false;
    const size_t next = (size_t)FIRST_BLOCK << arena->count;
    const size_t size = bytes > next ? bytes : next;
    char *const start =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED)
        return false;
    (void)madvise(start, size, MADV_HUGEPAGE); /* only a hint, the same as wb_allocate's */
    arena->blocks[arena->count++] = (struct arena_block){.start = start, .size = size};
    return true;
}

static bool has_room(const struct arena *arena, size_t bytes)
{
    if (arena->count == 0)
        return false;
    const struct arena_block *const last = &arena->blocks[arena->count - 1];
    return last->size - last->used >= bytes;
}

void *arena_allocate(struct arena *arena, size_t bytes)
{
    if (bytes > PTRDIFF_MAX)
        return NULL;
    bytes = (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (!has_room(arena, bytes) && !add_block(arena, bytes))
        return NULL;
    struct arena_block *const last = &arena->blocks[arena->count - 1];
    char *const memory = last->start + last->used;
    last->used += bytes;
    return memory;
}

void *arena_copy(struct arena *arena, const void *bytes, size_t count)
{
    void *const copy = arena_allocate(arena, count);
    if (copy && count)
        memcpy(copy, bytes, count);
    return copy;
}

bool arena_protect(const struct arena *arena)
{
    for (size_t i = 0; i < arena->count; i++) {
        if (mprotect(arena->blocks[i].start, arena->blocks[i].size, PROT_READ) != 0)
            return false;
    }
    return true;
}

bool arena_contains(const struct arena *arena, const void *address)
{
    for (size_t i = 0; i < arena->count; i++) {
        if ((uintptr_t)address - (uintptr_t)arena->blocks[i].start < arena->blocks[i].size)
            return true;
    }
    return false;
}

void arena_free(struct arena *arena)
{
    for (size_t i = 0; i < arena->count; i++)
        (void)munmap(arena->blocks[i].start, arena->blocks[i].size);
    arena->count = 0;
}
