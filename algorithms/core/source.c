#include "core/source.h"

enum { PADDING = 4, WINDOW_ROOM = WB_WINDOW_LENGTH + WB_READ_BYTES + PADDING };

/* After the first window, which a title must fit in, a smaller one stays in the cache. */
enum { LATER_LENGTH = WB_READ_BYTES };

static void read_bytes(struct wb_source *source)
{
    source->byte_count += fread(source->bytes + source->byte_count, 1,
                                WB_READ_BYTES - source->byte_count, source->stream);
    source->drained = source->byte_count < WB_READ_BYTES;
    if (ferror(source->stream) && !source->error)
        source->error = errno ? errno : EIO;
}

/* Decodes the bytes at hand but for the first `skipped`, and returns the new end of the window. */
static wchar_t *decode_bytes(struct wb_source *source, size_t skipped, wchar_t *end)
{
    char *rest = source->bytes + skipped;
    source->byte_count -= skipped;
    end = wb_decode(source->decoder, &rest, &source->byte_count, source->drained, end);
    memmove(source->bytes, rest, source->byte_count);
    return end;
}

static void fill(struct wb_source *source, wchar_t *end, ptrdiff_t length)
{
    while (!source->drained && end - source->window < length) {
        read_bytes(source);
        end = decode_bytes(source, 0, end);
    }
    wmemset(end, 0, PADDING);
    source->next = source->window;
    source->end = end;
}

void wb_source_refill(struct wb_source *source)
{
    const size_t unread = (size_t)(source->end - source->next);
    fill(source, wmemmove(source->window, source->next, unread) + unread, LATER_LENGTH);
}

enum wb_status wb_source_open(struct wb_source *source, FILE *stream,
                              const struct wb_context *context)
{
    *source = (struct wb_source){.stream = stream, .bytes = wb_allocate(context, WB_READ_BYTES, 1)};
    if (!source->bytes)
        return WB_OUT_OF_MEMORY;
    read_bytes(source);
    const size_t room = source->drained ? source->byte_count + PADDING : WINDOW_ROOM;
    wchar_t *const window = wb_allocate(context, room, sizeof *window);
    if (!window)
        return WB_OUT_OF_MEMORY;
    const struct wb_encoding encoding = wb_encoding_of(source->bytes, source->byte_count);
    if (!wb_decoder_open(&source->decoder, encoding)) {
        source->error = errno;
        wb_release(context, window);
        return WB_IO_ERROR;
    }
    source->window = window;
    fill(source, decode_bytes(source, strlen(encoding.mark), window), WB_WINDOW_LENGTH);
    return WB_OK;
}

void wb_source_close(const struct wb_source *source, const struct wb_context *context)
{
    if (source->window)
        (void)iconv_close(source->decoder.converter);
    wb_release(context, source->window);
    wb_release(context, source->bytes);
}
