/* One printf a number.
 *
 * The stream buffers the writes, but each call locks it and reads the format again. */
#include "snail/print/source.h"

static enum wb_status print(const struct snail_query *query, const struct wb_context *context,
                            bool trailing_space, FILE *stream)
{
    struct snail_source source;
    enum wb_status status = snail_source_open(&source, query, context);
    if (status != WB_OK)
        return status;
    for (uint32_t row = 0; row < query->side && status == WB_OK; row++) {
        const uint32_t *const numbers = snail_source_row(&source, row);
        for (uint32_t column = 0; column < query->side && status == WB_OK; column++) {
            if (fprintf(stream, column + 1 < query->side ? "%" PRIu32 " " : "%" PRIu32,
                        numbers[column]) < 0)
                status = WB_IO_ERROR;
        }
        if (status == WB_OK && fputs(trailing_space ? " \n" : "\n", stream) == EOF)
            status = WB_IO_ERROR;
    }
    return snail_source_close(&source, query, context, status, stream);
}

const struct snail_print_strategy snail_print_printf = {
    .info = {.name = "printf",
             .summary = "one printf a number",
             .time = {WB_QUADRATIC, "N"},
             .space = {WB_LINEAR, "N"}},
    .print = print,
};
