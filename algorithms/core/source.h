/* A sliding window of characters over a stream, so that no input is ever held whole. */
#ifndef WB_CORE_SOURCE_H
#define WB_CORE_SOURCE_H

#include <stdio.h>

#include "core/decode.h"

enum { WB_WINDOW_LENGTH = 1 << 18, WB_READ_BYTES = 1 << 12 };

struct wb_source {
    FILE *stream;
    struct wb_decoder decoder;
    bool drained;    /* the stream has nothing more to give */
    int error;       /* errno of a failed read, or 0 */
    wchar_t *window; /* zeros follow `end`, so a short look ahead needs no test */
    const wchar_t *next;
    const wchar_t *end;
    char *bytes; /* read, but not yet decoded */
    size_t byte_count;
};

/* Takes the encoding from the byte-order mark and fills the window. Call wb_source_close whatever
 * it returns. */
enum wb_status wb_source_open(struct wb_source *source, FILE *stream,
                              const struct wb_context *context);

/* Moves the unread characters to the front of the window, and adds more. */
void wb_source_refill(struct wb_source *source);

void wb_source_close(const struct wb_source *source, const struct wb_context *context);

#endif
