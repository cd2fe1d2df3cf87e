/* Text, lists of names, and numbers as people read them. */
#pragma once

#include <wchar.h>

#include "support/base.h"

/* text.c: output is built in memory and written once, so that one check covers the whole write. */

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
bool starts_with(const char *string, const char *start);

/* Digits alone, within 64 bits. */
bool parse_whole(const char *string, uint64_t *value);

/* `word` as it must be typed in a POSIX shell. */
const char *shell_word(struct pool *pool, const char *word);

/* names.c: lists of names, and what to say of one that is not in a list. */

/* The name of a workload that its problem did not name. */
#define DEFAULT_WORKLOAD "default"

LIST_TYPE(names, const char *);

void names_add(struct pool *pool, struct names *names, const char *name);
void names_add_once(struct pool *pool, struct names *names, const char *name);
void names_add_all(struct pool *pool, struct names *names, struct names more);

/* Adds each word of `line`, which has spaces between them. */
void names_add_words(struct pool *pool, struct names *names, const char *line);

/* What group `group` of the regular expression matches, at each place in the text. */
struct names names_matching(struct pool *pool, const char *text, const char *expression,
                            size_t group);

char *names_joined(struct pool *pool, struct names names, const char *separator);

/* A copy that ends in NULL. */
const char *const *names_ended(struct pool *pool, struct names names);

/* `plain`, or if that is taken, the first of "plain#2", "plain#3" and so on that is not. */
const char *names_unused(struct pool *pool, struct names taken, const char *plain);

/* The place of `name`, or SIZE_MAX. */
size_t names_find(struct names names, const char *name);
bool names_have(struct names names, const char *name);

/* Fails with "no KIND is named ...", and the nearest of `known` or else all of them. */
bool fail_unknown(struct error *error, const char *kind, const char *name, struct names known);

/* Fails in that way at the first of `names` that is not among `known`. */
bool expect_known(const char *kind, struct names names, struct names known, struct error *error);

/* unicode.c: text from outside, which may be in any state. The library's core/decode.h does the
 * decoding. */

LIST_TYPE(characters, wchar_t);

/* Bytes that are not UTF-8 become U+FFFD. */
struct characters characters_of(struct pool *pool, const char *bytes, size_t count);

void text_add_characters(struct text *text, struct characters characters);

/* A file's content as UTF-8 with no byte-order mark. The mark tells UTF-16 from UTF-8. */
struct text file_as_utf8(struct pool *pool, const char *bytes, size_t count);

/* Valid UTF-8 with no control characters: anything else becomes "?". */
char *printable(struct pool *pool, const char *string);

/* The terminal columns that a UTF-8 string takes, whatever the locale. */
size_t display_width(const char *string);

/* Broken at spaces into lines of at most `width` columns. Each line but the first starts with
 * `indent`. */
const char *wrapped(struct pool *pool, const char *string, size_t width, const char *indent);

/* With every character but printable ASCII spelt out, as \t, \x00 or <U+FEFF>. */
const char *spelt_out(struct pool *pool, const char *bytes, size_t count);

/* units.c: numbers as people read them. */

const char *show_count(struct pool *pool, uint64_t count);       /* 1,000 */
const char *show_time(struct pool *pool, double nanoseconds);    /* 12.3 µs */
const char *show_bytes(struct pool *pool, uint64_t bytes);       /* 4.10 MB */
const char *show_rate(struct pool *pool, double bytes_a_second); /* 31.2 MB/s */
const char *show_ratio(struct pool *pool, double ratio);         /* 31.2x; nothing for NaN */
