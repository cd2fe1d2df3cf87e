#include <ctype.h>

#include "report/charts/sheet.h"

static const double LINE_SPACING = 1.25;

static size_t bytes_of_character(const char *at)
{
    size_t count = 1;
    while (((uint8_t)at[count] & 0xC0) == 0x80)
        count++;
    return count;
}

/* As a share of the text's size. These follow DejaVu Sans, the widest of the usual fonts. */
static double width_of_character(struct pool *pool, const char *at)
{
    if (!isascii(*at))
        return 0.72 *
               (double)display_width(pool_format(pool, "%.*s", (int)bytes_of_character(at), at));
    if (strchr(" ',./:;Iijl", *at))
        return 0.32;
    if (strchr("!()-[]frt", *at))
        return 0.4;
    if (strchr("#%&+<=>@MW^mw~", *at))
        return 0.96;
    return isupper(*at) ? 0.76 : 0.63;
}

/* "12 ns" and "n = 64" stay whole. */
static bool is_good_break(const char *at)
{
    return *at == ' ' && !isdigit((uint8_t)at[-1]) && at[-1] != '=' && at[1] != '=';
}

/* The bytes of `text` that go on one line. */
struct stretch {
    size_t length;
    double width;
};

static struct stretch first_stretch(struct pool *pool, const char *text, double size, double room)
{
    struct stretch all = {0}, to_space = {0}, to_punctuation = {0};
    while (text[all.length] && text[all.length] != '\n') {
        const char *const at = &text[all.length];
        const double width = all.width + size * width_of_character(pool, at);
        if (all.length > 0 && is_good_break(at))
            to_space = all;
        if (width > room && all.length > 0) {
            if (to_space.length > 0)
                return to_space;
            return to_punctuation.length > 0 ? to_punctuation : all;
        }
        all = (struct stretch){all.length + bytes_of_character(at), width};
        if (strchr(" -_/@<:", *at))
            to_punctuation = all;
    }
    return all;
}

struct caption caption_of(struct pool *pool, const char *text, enum text_size size, double room)
{
    struct caption caption = {.size = size};
    while (*text) {
        const struct stretch line = first_stretch(pool, text, size, room);
        names_add(pool, &caption.lines, pool_format(pool, "%.*s", (int)line.length, text));
        caption.width = fmax(caption.width, line.width);
        caption.height += LINE_SPACING * (double)size;
        text += line.length;
        text += *text == ' ' || *text == '\n';
    }
    return caption;
}
