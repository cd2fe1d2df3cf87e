#include <fcntl.h>
#include <sys/mman.h>

#include "execute/worker/heap.h"

enum { FEW_PAGES = 8, PAGES_AT_ONCE = 512, EXCLUSIVE_BIT = 56, MAX_MAPPINGS = 4096 };

/* What has been mapped since touched_start. */
static struct {
    _Atomic bool is_watching;
    struct range at[MAX_MAPPINGS];
    _Atomic size_t count;
    _Atomic uint64_t peak;
} mappings;

static char *page_of(const void *address)
{
    return (char *)address - (uintptr_t)address % (uintptr_t)getpagesize();
}

/* A page that this process has written since it was forked is mapped nowhere else. */
static uint64_t written_bytes(struct range range)
{
    static uint64_t pages[PAGES_AT_ONCE];
    const size_t page = (size_t)getpagesize();
    const int map = open("/proc/self/pagemap", O_RDONLY | O_CLOEXEC);
    uint64_t bytes = 0;
    for (char *at = page_of(range.start); at < range.end; at += PAGES_AT_ONCE * page) {
        const ssize_t got =
            pread(map, pages, sizeof pages, (off_t)((uintptr_t)at / page * sizeof *pages));
        for (size_t i = 0; (ssize_t)(i * sizeof *pages) < got && at + i * page < range.end; i++)
            bytes += (pages[i] >> EXCLUSIVE_BIT & 1) * page;
    }
    (void)close(map);
    return bytes;
}

/* All that the stack has grown to, from a little below this function's frame. */
static struct range unused_stack(void)
{
    const size_t page = (size_t)getpagesize();
    char *const end = page_of(__builtin_frame_address(0)) - page;
    char *start = end;
    while (mincore(start - page, page, &(unsigned char){0}) == 0)
        start -= page;
    return (struct range){start, end};
}

static void measure_mappings(void)
{
    uint64_t bytes = 0;
    for (size_t i = 0; i < mappings.count && i < MAX_MAPPINGS; i++)
        bytes += mappings.at[i].start ? written_bytes(mappings.at[i]) : 0;
    if (bytes > mappings.peak)
        mappings.peak = bytes;
}

void note_mapping(void *start, size_t bytes)
{
    const size_t place = mappings.is_watching && malloc_count ? mappings.count++ : MAX_MAPPINGS;
    if (place < MAX_MAPPINGS)
        mappings.at[place] = (struct range){start, (char *)start + bytes};
}

void note_unmapping(const void *start)
{
    for (size_t i = 0; mappings.is_watching && i < mappings.count && i < MAX_MAPPINGS; i++) {
        if (mappings.at[i].start == start) {
            measure_mappings();
            mappings.at[i] = (struct range){0};
        }
    }
}

struct touched touched_start(const void *code)
{
    mappings.is_watching = true;
    const struct range statics = module_globals(code);
    return (struct touched){statics, written_bytes(statics) + written_bytes(unused_stack())};
}

uint64_t touched_since(struct touched before)
{
    measure_mappings();
    mappings.is_watching = false;
    const uint64_t now =
        written_bytes(before.statics) + written_bytes(unused_stack()) + mappings.peak;
    return now > before.bytes + FEW_PAGES * (uint64_t)getpagesize() ? now - before.bytes : 0;
}
