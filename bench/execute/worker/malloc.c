#include <dlfcn.h>
#include <malloc.h>
#include <setjmp.h>
#include <sys/mman.h>

#include "execute/worker/heap.h"

/* Those of the next library that has them: libc, a sanitizer, or an allocator of the user's. */
static struct {
    void *(*malloc)(size_t bytes);
    void *(*calloc)(size_t count, size_t size);
    void *(*realloc)(void *block, size_t bytes);
    void *(*memalign)(size_t alignment, size_t bytes);
    void (*free)(void *block);
    size_t (*malloc_usable_size)(void *block);
    void *(*mmap)(void *place, size_t bytes, int protection, int flags, int file, off_t offset);
    int (*munmap)(void *start, size_t bytes);
    bool is_libcs; /* another malloc calls mmap, and its blocks would count twice */
} real;

static void find_real(void)
{
    *(void **)&real.malloc = dlsym(RTLD_NEXT, "malloc");
    *(void **)&real.calloc = dlsym(RTLD_NEXT, "calloc");
    *(void **)&real.realloc = dlsym(RTLD_NEXT, "realloc");
    *(void **)&real.memalign = dlsym(RTLD_NEXT, "memalign");
    *(void **)&real.malloc_usable_size = dlsym(RTLD_NEXT, "malloc_usable_size");
    *(void **)&real.mmap = dlsym(RTLD_NEXT, "mmap");
    *(void **)&real.munmap = dlsym(RTLD_NEXT, "munmap");
    real.is_libcs = *(void **)&real.malloc == dlsym(RTLD_NEXT, "__libc_malloc");
    *(void **)&real.free = dlsym(RTLD_NEXT, "free");
}

/* The first call comes before any constructor could have run. */
#define REAL(name) (real.free ? real.name : (find_real(), real.name))

static struct arena *inputs;
static _Thread_local bool is_generating;
static jmp_buf when_full;

void adopt_arena(struct arena *arena)
{
    inputs = arena;
}

bool make_in_arena(struct arena *arena, wb_generator *make, size_t n, struct wb_random *random,
                   void **input)
{
    if (setjmp(when_full))
        return false;
    adopt_arena(arena);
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
        return REAL(malloc)(bytes);
    void *const block = REAL(malloc)(bytes);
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
    void *const block = REAL(calloc)(count, size);
    count_new_block(block, 0, 0);
    return block;
}

void *aligned_alloc(size_t alignment, size_t bytes)
{
    if (is_generating)
        return or_abandon(arena_allocate(inputs, bytes, alignment));
    void *const block = REAL(memalign)(alignment, bytes);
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

size_t malloc_usable_size(void *block)
{
    return is_input(block) ? arena_block_size(block) : REAL(malloc_usable_size)(block);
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
        return REAL(realloc)(block, bytes);
    const size_t before = malloc_usable_size(block);
    void *const moved = REAL(realloc)(block, bytes);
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
    REAL(free)(block);
}

void *mmap(void *place, size_t bytes, int protection, int flags, int file, off_t offset)
{
    void *const start = REAL(mmap)(place, bytes, protection, flags, file, offset);
    if (start != MAP_FAILED && real.is_libcs)
        note_mapping(start, bytes);
    return start;
}

void *mmap64(void *place, size_t bytes, int protection, int flags, int file, off64_t offset)
{
    return mmap(place, bytes, protection, flags, file, offset);
}

int munmap(void *start, size_t bytes)
{
    note_unmapping(start);
    return REAL(munmap)(start, bytes);
}
