#include <stdalign.h>
#include <sys/mman.h>

#include "support/base.h"
#include "support/memory.h"

/* Each block follows a header that ends in its size. */
enum { HEADER = alignof(max_align_t), GROWTH_STEP = 2 << 20, WATCHED_TAIL = 64 };

/* Asked for, so that inputs with pointers have the same bytes in every process. Neither half of
 * such an address is a small number, which arena_transfer could take for a part of one. */
#define USUAL_PLACE ((void *)0x3A5C80000000)

bool arena_open(struct arena *arena, size_t most)
{
    const size_t reserved = round_up(most, GROWTH_STEP);
    char *const start =
        mmap(USUAL_PLACE, reserved, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    *arena = (struct arena){0};
    if (start == MAP_FAILED)
        return false;
    (void)madvise(start, reserved, MADV_HUGEPAGE); /* only a hint, the same as wb_allocate's */
    *arena = (struct arena){.start = start, .reserved = reserved};
    return true;
}

/* Makes the block at `offset` the latest, with this size. */
static void *place(struct arena *arena, size_t offset, size_t bytes)
{
    if (offset > arena->reserved || bytes > arena->reserved - offset)
        return NULL;
    const size_t end = offset + round_up(bytes, HEADER);
    if (end > arena->writable) {
        const size_t writable = round_up(end, GROWTH_STEP);
        if (mprotect(arena->start, writable, PROT_READ | PROT_WRITE) != 0)
            return NULL;
        arena->writable = writable;
    }
    arena->used = end;
    memcpy(arena->start + offset - sizeof bytes, &bytes, sizeof bytes);
    return arena->start + offset;
}

void *arena_allocate(struct arena *arena, size_t bytes, size_t alignment)
{
    const uintptr_t start = (uintptr_t)arena->start;
    const size_t unit = alignment > HEADER ? alignment : HEADER;
    return place(arena, round_up(start + arena->used + HEADER, unit) - start, bytes);
}

size_t arena_block_size(const void *block)
{
    size_t bytes = 0;
    memcpy(&bytes, (const char *)block - sizeof bytes, sizeof bytes);
    return bytes;
}

void *arena_resize(struct arena *arena, void *block, size_t bytes)
{
    const size_t before = arena_block_size(block);
    const size_t offset = (size_t)((char *)block - arena->start);
    if (offset + round_up(before, HEADER) != arena->used) {
        if (bytes <= before)
            return block;
        void *const moved = arena_allocate(arena, bytes, 0);
        return moved ? memcpy(moved, block, before) : NULL;
    }
    if (bytes < before)
        memset((char *)block + bytes, 0, before - bytes);
    if (!place(arena, offset, bytes))
        return NULL;
    if (bytes == 0)
        arena->used = offset - HEADER;
    return block;
}

static bool is_zero(const struct arena *arena, size_t first, size_t end)
{
    for (size_t at = first; at < end && at < arena->writable; at++) {
        if (arena->start[at] != 0)
            return false;
    }
    return true;
}

/* The gap before an aligned block reads as blocks of size 0. */
bool arena_is_intact(const struct arena *arena, size_t first)
{
    for (size_t header = first; header < arena->used;) {
        const size_t block = header + HEADER, bytes = arena_block_size(arena->start + block);
        if (bytes > arena->used - block || !is_zero(arena, header, block - sizeof bytes))
            return false;
        header = block + round_up(bytes, HEADER);
        if (!is_zero(arena, block + bytes, header))
            return false;
    }
    return is_zero(arena, arena->used, arena->used + WATCHED_TAIL);
}

void arena_empty(struct arena *arena)
{
    memset(arena->start, 0, arena->used);
    arena->used = 0;
}

void arena_finish(struct arena *arena)
{
    if (arena->reserved > arena->writable)
        (void)munmap(arena->start + arena->writable, arena->reserved - arena->writable);
    arena->reserved = arena->writable;
}

bool arena_protect(const struct arena *arena)
{
    return mprotect(arena->start, arena->writable, PROT_READ) == 0;
}

/* `out` gets the bytes, as they would be in `to`. */
static void transfer(const struct arena *to, const struct arena *from, char *out, const char *in,
                     size_t bytes)
{
    const uintptr_t source = (uintptr_t)from->start, shift = (uintptr_t)to->start - source;
    const size_t used = from->used;
    for (size_t at = 0; at < bytes; at += sizeof(uintptr_t)) {
        uintptr_t word = 0;
        memcpy(&word, in + at, sizeof word);
        word += word - source <= used ? shift : 0;
        memcpy(out + at, &word, sizeof word);
    }
}

void arena_transfer(const struct arena *to, const struct arena *from, size_t first, size_t end)
{
    transfer(to, from, to->start + first, from->start + first, end - first);
}

bool arena_load(struct arena *arena, const struct arena *from, const void *bytes)
{
    if (!arena_allocate(arena, from->used, 0))
        return false;
    arena->used = from->used;
    transfer(arena, from, arena->start, bytes, from->used);
    return true;
}

bool arena_contains(const struct arena *arena, const void *address)
{
    return (uintptr_t)address - (uintptr_t)arena->start < arena->reserved;
}

void arena_free(struct arena *arena)
{
    if (arena->reserved)
        (void)munmap(arena->start, arena->reserved);
    *arena = (struct arena){0};
}
