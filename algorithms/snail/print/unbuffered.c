/* One write a number.
 *
 * This is why the published solution first ran out of time: a million system calls. */
#include "snail/print/pairs.h"
#include "snail/print/source.h"

static enum wb_status write_now(uint32_t number, bool ends_row, bool trailing_space, FILE *stream)
{
    char text[SNAIL_NUMBER_BYTES + 1], *end = snail_format_by_pairs(text, &number, 1);
    end = ends_row ? snail_end_row(end, trailing_space) : end;
    const size_t bytes = (size_t)(end - text);
    return fwrite(text, 1, bytes, stream) == bytes && fflush(stream) == 0 ? WB_OK : WB_IO_ERROR;
}

static enum wb_status print(const struct snail_query *query, const struct wb_context *context,
                            bool trailing_space, FILE *stream)
{
    struct snail_source source;
    enum wb_status status = snail_source_open(&source, query, context);
    if (status != WB_OK)
        return status;
    for (uint32_t row = 0; row < query->side && status == WB_OK; row++) {
        const uint32_t *const numbers = snail_source_row(&source, row);
        for (uint32_t column = 0; column < query->side && status == WB_OK; column++)
            status = write_now(numbers[column], column + 1 == query->side, trailing_space, stream);
    }
    return snail_source_close(&source, query, context, status, stream);
}

const struct snail_print_strategy snail_print_unbuffered = {
    .info = {.name = "unbuffered",
             .summary = "one write a number",
             .time = {WB_QUADRATIC, "N"},
             .space = {WB_LINEAR, "N"}},
    .print = print,
};
