#include "report/charts/fonts.h"

#include <stdlib.h>
#include <string.h>

#include "support/process.h"

enum { ESCAPE_BYTES = 4, LATIN_END = 0x250, LOOKUP_SECONDS = 30, MAX_LOOKUP_BYTES = 1 << 24 };

struct glyph {
    uint32_t code;
    bool is_drawable;
};

static bool is_drawable(struct pool *pool, struct fonts *fonts, uint32_t code)
{
    for (size_t i = 0; i < fonts->count; i++) {
        if (fonts->glyphs[i].code == code)
            return fonts->glyphs[i].is_drawable;
    }
    const char *const arguments[] = {"fc-list", pool_format(pool, ":charset=%x", code), "family",
                                     NULL};
    const struct process lookup = {
        .arguments = arguments, .timeout = LOOKUP_SECONDS, .max_output = MAX_LOOKUP_BYTES};
    struct process_result result;
    struct error ignored;
    struct glyph glyph = {.code = code};
    if (process_run(&lookup, pool, &result, &ignored))
        glyph.is_drawable = result.output.length > 0;
    if (!glyph.is_drawable)
        note("found no font with U+%04X, so PNG and PDF charts show \"?\" for it", code);
    APPEND(pool, fonts->glyphs, fonts->count, glyph);
    return glyph.is_drawable;
}

static uint32_t escaped_byte(const char *escape)
{
    return (uint32_t)strtoul(escape + 1, NULL, 8);
}

/* Reads a character of two to four escaped bytes, and returns what follows it. */
static const char *read_character(const char *at, uint32_t *code)
{
    const uint32_t first = escaped_byte(at);
    size_t length = 4;
    if (first < 0xE0)
        length = 2;
    else if (first < 0xF0)
        length = 3;
    *code = first & (0xFFU >> (length + 1));
    at += ESCAPE_BYTES;
    for (size_t i = 1; i < length && *at == '\\'; i++) {
        *code = *code << 6 | (escaped_byte(at) & 0x3F);
        at += ESCAPE_BYTES;
    }
    return at;
}

const char *fonts_make_drawable(struct pool *pool, struct fonts *fonts, const char *script)
{
    struct text out = {.pool = pool};
    for (;;) {
        /* script_quote writes UTF-8 in octal, where a longer character starts with \3oo. */
        const char *const start = strstr(script, "\\3");
        if (!start)
            break;
        text_add_bytes(&out, script, (size_t)(start - script));
        uint32_t code = 0;
        script = read_character(start, &code);
        if (code < LATIN_END || is_drawable(pool, fonts, code))
            text_add_bytes(&out, start, (size_t)(script - start));
        else
            text_add(&out, "?");
    }
    text_add(&out, "%s", script);
    return out.at;
}
