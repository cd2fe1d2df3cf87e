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
    const struct glyph glyph = {code, process_run(&lookup, pool, &result, &(struct error){0}) &&
                                          result.output.length > 0};
    if (!glyph.is_drawable)
        note("found no font with U+%04X, so PNG and PDF charts show \"?\" for it", code);
    APPEND(pool, fonts->glyphs, fonts->count, glyph);
    return glyph.is_drawable;
}

const char *fonts_make_drawable(struct pool *pool, struct fonts *fonts, const char *script)
{
    struct text out = {.pool = pool};
    /* script_quote writes UTF-8 in octal, where the first byte of a longer character is \3oo. */
    for (const char *lead = NULL; (lead = strstr(script, "\\3"));) {
        text_add_bytes(&out, script, (size_t)(lead - script));
        const uint32_t first = (uint32_t)strtoul(lead + 1, NULL, 8), length = first < 0xE0   ? 2
                                                                              : first < 0xF0 ? 3
                                                                                             : 4;
        uint32_t code = first & 0xFFU >> (length + 1);
        for (script = lead + ESCAPE_BYTES;
             script < lead + (size_t)length * ESCAPE_BYTES && *script == '\\';
             script += ESCAPE_BYTES)
            code = code << 6 | ((uint32_t)strtoul(script + 1, NULL, 8) & 0x3F);
        const bool kept = code < LATIN_END || is_drawable(pool, fonts, code);
        text_add_bytes(&out, kept ? lead : "?", kept ? (size_t)(script - lead) : 1);
    }
    text_add(&out, "%s", script);
    return out.at;
}
