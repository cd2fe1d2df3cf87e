/* A sliding window of UTF-8 over a stream, so that no input is ever held whole. */
#ifndef WB_CORE_SOURCE_H
#define WB_CORE_SOURCE_H

#include <stdio.h>

#include <walkbench/core.h>

enum { WB_WINDOW_BYTES = 1 << 18 };

enum wb_encoding { WB_UTF8, WB_UTF16_LITTLE, WB_UTF16_BIG };

struct wb_source {
    FILE *stream;
    enum wb_encoding encoding;
    bool drained;    /* the stream has nothing more to give */
    int error;       /* errno of a failed read, or 0 */
    uint8_t *window; /* zeros follow `end`, so a short look ahead needs no test */
    const uint8_t *next;
    const uint8_t *end;
};

/* Takes the encoding from the byte-order mark and fills the window. False: out of memory. */
bool wb_source_open(struct wb_source *source, FILE *stream, const struct wb_context *context);

/* Moves the unread bytes to the front of the window and fills the rest. */
void wb_source_refill(struct wb_source *source);

#endif
