/* Output is built in memory and written once, so that one check covers the whole write. */
#ifndef SUPPORT_TEXT_H
#define SUPPORT_TEXT_H

#include <stdint.h>

#include "support/pool.h"

/* Starts as {.pool = ...}. `at` is NULL until something is added, and then ends in a zero. */
struct text {
    struct pool *pool;
    char *at;
    size_t length, capacity;
};

/* Makes room for so many more bytes, so that a large text is not copied as it grows. */
void text_reserve(struct text *text, size_t count);

void text_add_bytes(struct text *text, const char *bytes, size_t count);
PRINTF_LIKE(2) void text_add(struct text *text, const char *format, ...);
const char *text_string(const struct text *text);

struct text text_copy(struct pool *pool, const struct text *text);
struct text text_of_string(struct pool *pool, const char *string);

/* With each `part` replaced. */
const char *replaced(struct pool *pool, const char *string, const char *part, const char *by);

/* Without its line break. */
const char *first_line(struct pool *pool, const struct text *text);

/* Adds `string`, replacing each character of `special` by the same item of `replacements`. */
void text_add_escaped(struct text *text, const char *string, const char *special,
                      const char *const *replacements);

/* The ending of a regular noun after `count`. */
const char *plural(uint64_t count);

bool same(const char *a, const char *b);

/* Digits alone, within 64 bits. */
bool parse_whole(const char *string, uint64_t *value);

/* `word` as it must be typed in a POSIX shell. */
const char *shell_word(struct pool *pool, const char *word);

#endif
