/* Prints the table through a buffer that stays in the cache, in O(N) memory. */
#ifndef WB_SNAIL_PRINT_CHUNKS_H
#define WB_SNAIL_PRINT_CHUNKS_H

#include "snail/print/source.h"

enum { SNAIL_CHUNK_BYTES = 1 << 16, SNAIL_OVERSHOOT = 96 };

/* Writes each number and a space after it, and returns the end. It may scribble on
 * SNAIL_OVERSHOOT bytes past that. */
typedef char *snail_formatter(char *out, const uint32_t *numbers, size_t count);

/* A chunk is written once it is full, so its last row may run past SNAIL_CHUNK_BYTES. */
static inline size_t snail_chunk_room(uint32_t side)
{
    return SNAIL_CHUNK_BYTES + (size_t)side * SNAIL_NUMBER_BYTES + SNAIL_OVERSHOOT;
}

static inline enum wb_status snail_print_in_chunks(const struct snail_query *query,
                                                   const struct wb_context *context,
                                                   bool trailing_space, FILE *stream,
                                                   snail_formatter *format)
{
    struct snail_source source;
    enum wb_status status = snail_source_open(&source, query, context);
    if (status != WB_OK)
        return status;
    char *const chunk = wb_allocate(context, snail_chunk_room(query->side), 1);
    char *out = chunk;
    status = chunk ? WB_OK : WB_OUT_OF_MEMORY;
    for (uint32_t row = 0; row < query->side && status == WB_OK; row++) {
        out =
            snail_end_row(format(out, snail_source_row(&source, row), query->side), trailing_space);
        const size_t bytes = (size_t)(out - chunk);
        if (bytes >= SNAIL_CHUNK_BYTES || row + 1 == query->side) {
            status = fwrite(chunk, 1, bytes, stream) == bytes ? WB_OK : WB_IO_ERROR;
            out = chunk;
        }
    }
    wb_release(context, chunk);
    return snail_source_close(&source, query, context, status, stream);
}

#endif
