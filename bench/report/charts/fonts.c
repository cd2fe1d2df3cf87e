#include "report/charts/catalogue.h"
#include "support/process.h"

enum { LATIN_END = 0x250, LOOKUP_SECONDS = 30, MAX_LOOKUP_BYTES = 1 << 24 };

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

const char *fonts_make_drawable(struct pool *pool, struct fonts *fonts, const char *script)
{
    const struct characters all = characters_of(pool, script, strlen(script));
    for (wchar_t *at = all.at; at < all.at + all.count; at++) {
        if (*at >= LATIN_END && !is_drawable(pool, fonts, (uint32_t)*at))
            *at = '?';
    }
    struct text out = {.pool = pool};
    text_add_characters(&out, all);
    return out.at;
}
