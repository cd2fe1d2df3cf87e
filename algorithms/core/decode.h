/* Bytes to text. iconv does the work; all that is ours is the choice by byte-order mark. */
#ifndef WB_CORE_DECODE_H
#define WB_CORE_DECODE_H

#include <errno.h>
#include <iconv.h>
#include <string.h>
#include <wchar.h>

#include <walkbench/core.h>

/* Stands for bytes that are no character. Nothing guesses what they were meant to be. */
#define WB_NO_CHARACTER L'\uFFFD'

enum { WB_LAST_CHARACTER = 0x10FFFF };

struct wb_encoding {
    const char *name, *mark;
    size_t unit_bytes;
};

static const struct wb_encoding wb_plain_utf8 = {"UTF-8", "", 1};

static inline struct wb_encoding wb_encoding_of(const char *start, size_t count)
{
    static const struct wb_encoding marked[] = {
        {"UTF-8", "\xEF\xBB\xBF", 1}, {"UTF-16LE", "\xFF\xFE", 2}, {"UTF-16BE", "\xFE\xFF", 2}};
    for (size_t i = 0; i < sizeof marked / sizeof *marked; i++) {
        const size_t length = strlen(marked[i].mark);
        if (count >= length && memcmp(start, marked[i].mark, length) == 0)
            return marked[i];
    }
    return wb_plain_utf8;
}

struct wb_decoder {
    iconv_t converter;
    size_t unit_bytes;
};

/* Sets errno on failure. Otherwise the caller gives `converter` to iconv_close. */
static inline bool wb_decoder_open(struct wb_decoder *decoder, struct wb_encoding encoding)
{
    *decoder = (struct wb_decoder){iconv_open("WCHAR_T", encoding.name), encoding.unit_bytes};
    return (intptr_t)decoder->converter != -1;
}

/* Decodes `*count` bytes into `out`, which has room for as many characters, and returns its end.
 * Unless these are the last bytes, a character that they cut short is left in `*in` and `*count`.
 */
static inline wchar_t *wb_decode(struct wb_decoder decoder, char **in, size_t *count, bool are_last,
                                 wchar_t *out)
{
    for (;;) {
        char *end = (char *)out;
        size_t room = *count * sizeof *out;
        const bool done = iconv(decoder.converter, in, count, &end, &room) != SIZE_MAX;
        out = (wchar_t *)(void *)end;
        if (done || (errno == EINVAL && !are_last))
            return out;
        const size_t skipped = *count < decoder.unit_bytes ? *count : decoder.unit_bytes;
        *out++ = WB_NO_CHARACTER;
        *in += skipped;
        *count -= skipped;
    }
}

/* The way back: writes UTF-8 and a zero after it, as far as `room` allows, and returns its length.
 * It returns 0 if it has no memory. */
static inline size_t wb_encode(const wchar_t *text, size_t count, char *out, size_t room)
{
    char *in = (char *)text, *end = out;
    size_t bytes = count * sizeof *text, left = room - 1;
    iconv_t converter = iconv_open("UTF-8", "WCHAR_T");
    if ((intptr_t)converter != -1) {
        (void)iconv(converter, &in, &bytes, &end, &left);
        (void)iconv_close(converter);
    }
    *end = '\0';
    return (size_t)(end - out);
}

#endif
