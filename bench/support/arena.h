/* Memory for inputs, which is made read-only once they are written. */
#ifndef SUPPORT_ARENA_H
#define SUPPORT_ARENA_H

#include <stdbool.h>
#include <stddef.h>

enum { MAX_ARENA_BLOCKS = 48 }; /* each is twice the last, so memory runs out first */

struct arena_block {
    char *start;
    size_t size, used;
};

/* Starts as all zeros. */
struct arena {
    struct arena_block blocks[MAX_ARENA_BLOCKS];
    size_t count;
};

/* Zeroed, and aligned as malloc's is. NULL: out of memory. */
void *arena_allocate(struct arena *arena, size_t bytes);

/* NULL: out of memory. */
void *arena_copy(struct arena *arena, const void *bytes, size_t count);

/* From now on a write to any of it is a segmentation fault. Sets errno on failure. */
bool arena_protect(const struct arena *arena);

bool arena_contains(const struct arena *arena, const void *address);

void arena_free(struct arena *arena);

#endif
