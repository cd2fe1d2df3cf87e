/* A worker's memory: where it comes from, and how much a call takes. */
#pragma once

#include <stdatomic.h>
#include <walkbench/bench.h>
#include <walkbench/core.h>

#include "compile/module.h"
#include "support/memory.h"

/* malloc.c: the program replaces malloc and its kin, for two reasons. What a strategy takes is
 * counted, even where a library such as qsort takes it. And what a user's generator takes goes into
 * the arena of the inputs. At other times the work is passed straight on to the real ones. */

/* From now on, the arena's blocks may be given to free and realloc. */
void adopt_arena(struct arena *arena);

/* Adopts the arena, calls `make`, and sets `*input` to its result. False if it asked for more than
 * the arena holds. */
bool make_in_arena(struct arena *arena, wb_generator *make, size_t n, struct wb_random *random,
                   void **input);

/* counting_allocator.c: counts the bytes that a call holds on the heap, and refuses more than the
 * machine can spare. */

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

/* touched.c: the memory outside the heap that a call writes: its stack, its code's static
 * variables, and what it maps itself. */

struct touched {
    struct range statics;
    uint64_t bytes;
};

/* Before the call. `code` is any address within the program or module that has it. */
struct touched touched_start(const void *code);

/* For mmap and munmap. */
void note_mapping(void *start, size_t bytes);
void note_unmapping(const void *start);

/* In whole pages. A few, which could be those of the caller, count as none. */
uint64_t touched_since(struct touched before);

/* heap.c: sets malloc up, so that the cost of a call does not depend on what went before it. */

/* How pin_allocator leaves malloc, in words. */
extern const char pinned_allocator[];

/* Fixes when malloc turns to the kernel. */
void pin_allocator(void);

/* Takes every free block for good, so that new ones come from the start of an unused page. The
 * holes that loading a module leaves can otherwise make its code a tenth faster or slower. */
void fill_heap_holes(void);

/* Has the kernel supply this much of the free heap, as it would have by now in a long program. */
void grow_heap(size_t bytes);
