#include "core/source.h"

#include <errno.h>
#include <string.h>

enum { PADDING = 8 };

/* A surrogate becomes U+FFFD: no digit, direction or space lies outside the basic plane. */
static uint8_t *put_utf8(uint8_t *out, uint32_t unit)
{
    if (unit >= 0xD800 && unit <= 0xDFFF)
        unit = 0xFFFD;
    if (unit < 0x80) {
        *out++ = (uint8_t)unit;
        return out;
    }
    if (unit < 0x800) {
        *out++ = (uint8_t)(0xC0 | unit >> 6);
    } else {
        *out++ = (uint8_t)(0xE0 | unit >> 12);
        *out++ = (uint8_t)(0x80 | (unit >> 6 & 0x3F));
    }
    *out++ = (uint8_t)(0x80 | (unit & 0x3F));
    return out;
}

static uint8_t *read_utf16(struct wb_source *source, uint8_t *out, const uint8_t *limit)
{
    const size_t high = source->encoding == WB_UTF16_LITTLE;
    uint8_t raw[1024];
    while (!source->drained && (size_t)(limit - out) >= sizeof raw * 2) {
        const size_t got = fread(raw, 1, sizeof raw, source->stream);
        source->drained = got < sizeof raw;
        for (size_t i = 0; i + 1 < got; i += 2)
            out = put_utf8(out, (uint32_t)raw[i + high] << 8 | raw[i + 1 - high]);
        if (got % 2)
            out = put_utf8(out, 0xFFFD); /* half a character must not vanish */
    }
    return out;
}

void wb_source_refill(struct wb_source *source)
{
    const size_t unread = (size_t)(source->end - source->next);
    memmove(source->window, source->next, unread);
    uint8_t *end = source->window + unread;
    if (source->encoding == WB_UTF8) {
        const size_t got = fread(end, 1, WB_WINDOW_BYTES - unread, source->stream);
        source->drained = got < WB_WINDOW_BYTES - unread;
        end += got;
    } else {
        end = read_utf16(source, end, source->window + WB_WINDOW_BYTES);
    }
    if (ferror(source->stream) && !source->error)
        source->error = errno ? errno : EIO;
    memset(end, 0, PADDING);
    source->next = source->window;
    source->end = end;
}

bool wb_source_open(struct wb_source *source, FILE *stream, const struct wb_context *context)
{
    uint8_t *const window = wb_allocate(context, WB_WINDOW_BYTES + PADDING, 1);
    *source = (struct wb_source){.stream = stream, .window = window, .next = window};
    if (!window)
        return false;
    const size_t got = fread(window, 1, 2, stream);
    if (got == 2 && window[0] == 0xFF && window[1] == 0xFE)
        source->encoding = WB_UTF16_LITTLE;
    if (got == 2 && window[0] == 0xFE && window[1] == 0xFF)
        source->encoding = WB_UTF16_BIG;
    source->end = source->encoding == WB_UTF8 ? window + got : window;
    wb_source_refill(source);
    return true;
}
