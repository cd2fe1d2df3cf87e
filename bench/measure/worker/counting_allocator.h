/* Counts the bytes that a call holds on the heap, and refuses more than the machine can spare. */
#ifndef MEASURE_WORKER_COUNTING_ALLOCATOR_H
#define MEASURE_WORKER_COUNTING_ALLOCATOR_H

#include <stdatomic.h>

#include <walkbench/core.h>

struct heap_count {
    uint64_t limit;
    bool fills_with_junk; /* so that no strategy passes by counting on fresh zeros */
    _Atomic uint64_t live, peak;
    _Atomic bool refused;
};

struct wb_allocator counting_allocator(struct heap_count *count);

/* Until the next call, whatever any code takes from malloc counts in `count` too. NULL ends that.
 */
void count_malloc_in(struct heap_count *count);

#endif
