/* Sets malloc up, so that the cost of a call does not depend on what went before it. */
#ifndef EXECUTE_WORKER_HEAP_H
#define EXECUTE_WORKER_HEAP_H

#include <stddef.h>

/* How pin_allocator leaves malloc, in words. */
extern const char pinned_allocator[];

/* Fixes when malloc turns to the kernel. */
void pin_allocator(void);

/* Takes every free block for good, so that new ones come from the start of an unused page. The
 * holes that loading a module leaves can otherwise make its code a tenth faster or slower. */
void fill_heap_holes(void);

/* Has the kernel supply this much of the free heap, as it would have by now in a long program. */
void grow_heap(size_t bytes);

#endif
