/* Text from outside, which may be in any state. The library's core/decode.h does the decoding. */
#ifndef SUPPORT_UNICODE_H
#define SUPPORT_UNICODE_H

#include <wchar.h>

#include "support/text.h"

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

#endif
