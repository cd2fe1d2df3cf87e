#include "measure/worker/malloc.h"

#include <errno.h>
#include <malloc.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

#include "measure/worker/counting_allocator.h"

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

static struct arena *inputs;
static _Thread_local bool is_generating;
static jmp_buf when_full;

bool make_in_arena(struct arena *arena, wb_generator *make, size_t n, struct wb_random *random,
                   void **input)
{
    if (setjmp(when_full))
        return false;
    inputs = arena;
    is_generating = true;
    *input = make(n, random);
    is_generating = false;
    return true;
}

/* A generator need not check for NULL: it is abandoned instead. */
static void *or_abandon(void *block)
{
    if (!block) {
        is_generating = false;
        longjmp(when_full, 1);
    }
    return block;
}

static bool is_input(const void *block)
{
    return inputs && arena_contains(inputs, block);
}

void *malloc(size_t bytes)
{
    if (is_generating)
        return or_abandon(arena_allocate(inputs, bytes, 0));
    if (!malloc_count)
        return real_malloc(bytes);
    void *const block = real_malloc(bytes);
    count_new_block(block, 0, bytes);
    return block;
}

void *calloc(size_t count, size_t size)
{
    if (is_generating) {
        size_t bytes = 0;
        const bool overflows = __builtin_mul_overflow(count, size, &bytes);
        return or_abandon(overflows ? NULL : arena_allocate(inputs, bytes, 0));
    }
    void *const block = real_calloc(count, size);
    count_new_block(block, 0, 0);
    return block;
}

void *aligned_alloc(size_t alignment, size_t bytes)
{
    if (is_generating)
        return or_abandon(arena_allocate(inputs, bytes, alignment));
    void *const block = real_memalign(alignment, bytes);
    count_new_block(block, 0, bytes);
    return block;
}

void *memalign(size_t alignment, size_t bytes)
{
    return aligned_alloc(alignment, bytes);
}

int posix_memalign(void **block, size_t alignment, size_t bytes)
{
    void *const made = aligned_alloc(alignment, bytes);
    if (!made)
        return ENOMEM;
    *block = made;
    return 0;
}

static void *resize_input(void *block, size_t bytes)
{
    if (is_generating)
        return or_abandon(arena_resize(inputs, block, bytes));
    const size_t before = arena_block_size(block);
    void *const moved = malloc(bytes);
    return moved ? memcpy(moved, block, bytes < before ? bytes : before) : NULL;
}

void *realloc(void *block, size_t bytes)
{
    if (!block)
        return malloc(bytes);
    if (is_input(block))
        return resize_input(block, bytes);
    if (!malloc_count)
        return real_realloc(block, bytes);
    const size_t before = malloc_usable_size(block);
    void *const moved = real_realloc(block, bytes);
    if (moved || bytes == 0)
        count_freed_bytes(before);
    count_new_block(moved, before, bytes);
    return moved;
}

/* A strategy that works in place may free a part of its input, which is restored all the same. */
void free(void *block)
{
    if (is_input(block)) {
        if (is_generating)
            (void)arena_resize(inputs, block, 0);
        return;
    }
    if (malloc_count)
        count_freed_bytes(malloc_usable_size(block));
    real_free(block);
}
