/* The numbers that every print strategy prints, a row at a time, so that only printing differs. */
#ifndef WB_SNAIL_PRINT_SOURCE_H
#define WB_SNAIL_PRINT_SOURCE_H

#include <inttypes.h>

#include "snail/runs.h"

enum { SNAIL_NUMBER_BYTES = 11 }; /* ten digits and a space */

struct snail_source {
    uint32_t side;
    uint32_t *middle, *row;
    snail_row_writer *write_row;
};

/* On WB_OK, snail_source_close follows. */
static inline enum wb_status snail_source_open(struct snail_source *source,
                                               const struct snail_query *query,
                                               const struct wb_context *context)
{
    if (!snail_is_valid(query, SNAIL_MAX_TABLE_SIDE))
        return WB_INVALID;
    uint32_t *const rows = wb_allocate(context, query->side, 2 * sizeof *rows);
    if (!rows)
        return WB_OUT_OF_MEMORY;
    *source = (struct snail_source){query->side, rows, rows + query->side,
                                    snail_choose_row_writer(context, query->side)};
    snail_write_middle_row(query->side, rows);
    return WB_OK;
}

/* Counted from 0. The numbers are good until the next call. */
static inline const uint32_t *snail_source_row(const struct snail_source *source, uint32_t row)
{
    source->write_row(source->side, row, source->middle, source->row);
    return source->row;
}

/* After a table that went well, prints the position of M and flushes. Returns the outcome. */
static inline enum wb_status snail_source_close(const struct snail_source *source,
                                                const struct snail_query *query,
                                                const struct wb_context *context,
                                                enum wb_status status, FILE *stream)
{
    const struct snail_position at = snail_position_of(query);
    if (status == WB_OK && (fprintf(stream, "%" PRIu32 " %" PRIu32 "\n", at.row, at.column) < 0 ||
                            fflush(stream) != 0))
        status = WB_IO_ERROR;
    wb_release(context, source->middle);
    return status;
}

/* The bytes of the table as text, without trailing spaces. */
static inline uint64_t snail_text_bytes(uint32_t side)
{
    const uint64_t cells = (uint64_t)side * side;
    uint64_t bytes = cells;
    for (uint64_t power = 1; power <= cells; power *= 10)
        bytes += cells - power + 1;
    return bytes;
}

/* `out` is just past the space that follows a row's last number. */
static inline char *snail_end_row(char *out, bool trailing_space)
{
    out -= !trailing_space;
    *out = '\n';
    return out + 1;
}

#endif
