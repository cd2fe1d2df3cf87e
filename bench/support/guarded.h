/* A block of memory that shows any write just outside it.
 *
 *     | read-only | the block | filler | read-only |
 *
 * The filler takes up the rest of the last page. A write to it is found afterwards, and a write to
 * the read-only pages is a segmentation fault. */
#ifndef SUPPORT_GUARDED_H
#define SUPPORT_GUARDED_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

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

#endif
