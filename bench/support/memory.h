/* Memory for inputs and answers, in which a stray write shows. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* arena.c: memory for inputs: one unbroken range, so that it can be made read-only, or copied and
 * restored.
 */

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

/* guarded.c: a block of memory that shows any write just outside it.
 *
 *     | read-only | the block | filler | read-only |
 *
 * The filler takes up the rest of the last page. A write to it is found afterwards, and a write to
 * the read-only pages is a segmentation fault. */

/* What fills memory that a strategy must not count on. */
enum { JUNK = 0xA5 };

struct guarded {
    uint8_t *block;
    size_t bytes;
    uint8_t *mapping; /* with the guards */
    size_t mapping_bytes;
};

/* The block starts full of JUNK. False: out of memory. */
bool guarded_open(struct guarded *guarded, size_t bytes);

/* Whether the filler is as it was. */
bool guarded_is_intact(const struct guarded *guarded);

/* Whether the block still holds nothing but JUNK. */
bool guarded_is_untouched(const struct guarded *guarded);

/* Whether a fault at this address was a write to a guard. */
bool guarded_contains(const struct guarded *guarded, const void *address);

void guarded_close(struct guarded *guarded);
