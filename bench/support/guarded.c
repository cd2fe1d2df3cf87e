#include <sys/mman.h>

#include "support/base.h"
#include "support/memory.h"

enum { HUGE_PAGE = 2 << 20, GUARD_BYTES = HUGE_PAGE };

static size_t writable_bytes(const struct guarded *guarded)
{
    return round_up(guarded->bytes, (size_t)getpagesize());
}

bool guarded_open(struct guarded *guarded, size_t bytes)
{
    *guarded = (struct guarded){.bytes = bytes};
    const size_t writable = writable_bytes(guarded);
    const size_t mapping_bytes = writable + 2 * (size_t)GUARD_BYTES + HUGE_PAGE;
    uint8_t *const mapping =
        mmap(NULL, mapping_bytes, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping == MAP_FAILED)
        return false;
    guarded->mapping = mapping;
    guarded->mapping_bytes = mapping_bytes;
    const uintptr_t address = (uintptr_t)mapping;
    guarded->block = mapping + (round_up(address + GUARD_BYTES, HUGE_PAGE) - address);
    if (mprotect(guarded->block, writable, PROT_READ | PROT_WRITE) != 0)
        return false;
    (void)madvise(guarded->block, writable, MADV_HUGEPAGE); /* a hint, the same as wb_allocate's */
    memset(guarded->block, JUNK, writable);
    return true;
}

static bool is_junk(const uint8_t *at, const uint8_t *end)
{
    return at == end || (*at == JUNK && memcmp(at, at + 1, (size_t)(end - at - 1)) == 0);
}

bool guarded_is_intact(const struct guarded *guarded)
{
    return is_junk(guarded->block + guarded->bytes, guarded->block + writable_bytes(guarded));
}

bool guarded_is_untouched(const struct guarded *guarded)
{
    return is_junk(guarded->block, guarded->block + guarded->bytes);
}

bool guarded_contains(const struct guarded *guarded, const void *address)
{
    return (uintptr_t)address - (uintptr_t)guarded->mapping < guarded->mapping_bytes;
}

void guarded_close(struct guarded *guarded)
{
    if (guarded->mapping)
        (void)munmap(guarded->mapping, guarded->mapping_bytes);
    *guarded = (struct guarded){0};
}
