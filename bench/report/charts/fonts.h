/* Where no font has a character, gnuplot's PNG and PDF paint a black shape over the whole chart. */
#ifndef REPORT_CHARTS_FONTS_H
#define REPORT_CHARTS_FONTS_H

#include "support/text.h"

/* The characters asked about so far. Starts as all zeros. */
struct fonts {
    struct glyph *glyphs;
    size_t count;
};

/* `script` with "?" for each quoted character that no font of this machine has. */
const char *fonts_make_drawable(struct pool *pool, struct fonts *fonts, const char *script);

#endif
