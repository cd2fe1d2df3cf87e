/* The program replaces malloc and its kin, for two reasons. What a strategy takes is counted, even
 * where a library such as qsort takes it. And what a user's generator takes goes into the arena of
 * the inputs. At other times the work is passed straight on to the real ones. */
#ifndef EXECUTE_WORKER_MALLOC_H
#define EXECUTE_WORKER_MALLOC_H

#include <walkbench/bench.h>

#include "support/arena.h"

/* From now on, the arena's blocks may be given to free and realloc. */
void adopt_arena(struct arena *arena);

/* Adopts the arena, calls `make`, and sets `*input` to its result. False if it asked for more than
 * the arena holds. */
bool make_in_arena(struct arena *arena, wb_generator *make, size_t n, struct wb_random *random,
                   void **input);

#endif
