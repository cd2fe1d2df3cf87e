/* An allocator that counts bytes, and refuses more than the machine can spare. */
#ifndef MEASURE_COUNTING_ALLOCATOR_H
#define MEASURE_COUNTING_ALLOCATOR_H

#include <walkbench/core.h>

enum { POISON = 0xA5 };

struct heap_count {
    uint64_t limit, live, peak;
    bool poisons; /* fills new blocks, so that no strategy passes by counting on fresh zeros */
    bool refused;
};

struct wb_allocator counting_allocator(struct heap_count *count);

/* Until the next call, what the user's own strategies take from malloc counts in `count` too.
 * NULL ends that. */
void count_malloc_in(struct heap_count *count);

#endif
