/* Counts the bytes that a call holds on the heap, and refuses more than the machine can spare. */
#ifndef EXECUTE_WORKER_COUNTING_ALLOCATOR_H
#define EXECUTE_WORKER_COUNTING_ALLOCATOR_H

#include <stdatomic.h>

#include <walkbench/core.h>

struct heap_count {
    uint64_t limit;
    bool fills_with_junk; /* so that no strategy passes by counting on fresh zeros */
    _Atomic uint64_t live, peak;
    _Atomic int64_t growth; /* as `live`, but less what it freed of older blocks */
    _Atomic bool refused;
};

struct wb_allocator counting_allocator(struct heap_count *count);

/* While this is set, whatever any code takes from malloc counts in it too. */
extern struct heap_count *malloc_count;

/* For malloc and its kin. The bytes from `junk_from` up to `junk_to` are uninitialised. */
void count_new_block(void *block, size_t junk_from, size_t junk_to);
void count_freed_bytes(size_t bytes);

#endif
