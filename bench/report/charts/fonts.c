#include "report/charts/catalogue.h"
#include "support/process.h"

enum { LATIN_END = 0x250 };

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
    const char *const families = output_of_tool(
        pool, WORDS("fc-list", pool_format(pool, ":charset=%x", code), "family"), NULL);
    const struct glyph glyph = {code, families && *families};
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
