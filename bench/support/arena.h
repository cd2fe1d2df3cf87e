/* Memory for inputs: one unbroken range, so that it can be made read-only, or copied and restored.
 */
#ifndef SUPPORT_ARENA_H
#define SUPPORT_ARENA_H

#include <stdbool.h>
#include <stddef.h>

/* Starts as all zeros, which is an arena with no room. */
struct arena {
    char *start;
    size_t used, writable, reserved;
};

/* Reserves addresses for up to this many bytes. False: there are none to be had. */
bool arena_open(struct arena *arena, size_t most);

/* Zeroed. `alignment` is a power of two, or 0 for malloc's. NULL: the arena is full. */
void *arena_allocate(struct arena *arena, size_t bytes, size_t alignment);

/* As realloc. Only the latest block can change its size where it is, or be used again once its size
 * is 0. */
void *arena_resize(struct arena *arena, void *block, size_t bytes);

size_t arena_block_size(const void *block);

/* Whether the bytes between the blocks from offset `first` on, and just after them, are unwritten.
 */
bool arena_is_intact(const struct arena *arena, size_t first);

/* Frees every block. */
void arena_empty(struct arena *arena);

/* Ends the allocating, and gives back the addresses that are left. */
void arena_finish(struct arena *arena);

/* From now on a write to it is a segmentation fault. Sets errno on failure. */
bool arena_protect(const struct arena *arena);

/* Copies the bytes from `first` up to `end` to the same place in `to`. A word that points into
 * `from` is taken for a pointer, and made to point into `to`. */
void arena_transfer(const struct arena *to, const struct arena *from, size_t first, size_t end);

/* Makes an empty arena a copy of `from` in that way. `bytes` is its content, which may have come
 * from another process. False: it does not fit. */
bool arena_load(struct arena *arena, const struct arena *from, const void *bytes);

bool arena_contains(const struct arena *arena, const void *address);

void arena_free(struct arena *arena);

#endif
