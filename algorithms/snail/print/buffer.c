/* Build all the text, and write it once.
 *
 * This is how the published solution got within the time limit, and it is the baseline, so it
 * stays plain: one division a digit. */
#include "snail/print/source.h"

static char *append(char *out, uint32_t number)
{
    char reversed[SNAIL_NUMBER_BYTES];
    size_t count = 0;
    for (; number > 0; number /= 10)
        reversed[count++] = (char)('0' + number % 10);
    while (count > 0)
        *out++ = reversed[--count];
    *out++ = ' ';
    return out;
}

static enum wb_status print(const struct snail_query *query, const struct wb_context *context,
                            bool trailing_space, FILE *stream)
{
    struct snail_source source;
    enum wb_status status = snail_source_open(&source, query, context);
    if (status != WB_OK)
        return status;
    const size_t bytes = snail_text_bytes(query->side) + (trailing_space ? query->side : 0);
    char *const text = wb_allocate(context, bytes, 1), *out = text;
    for (uint32_t row = 0; text && row < query->side; row++) {
        const uint32_t *const numbers = snail_source_row(&source, row);
        for (uint32_t column = 0; column < query->side; column++)
            out = append(out, numbers[column]);
        out = snail_end_row(out, trailing_space);
    }
    status = !text                                     ? WB_OUT_OF_MEMORY
             : fwrite(text, 1, bytes, stream) == bytes ? WB_OK
                                                       : WB_IO_ERROR;
    wb_release(context, text);
    return snail_source_close(&source, query, context, status, stream);
}

const struct snail_print_strategy snail_print_buffer = {
    .info = {.name = "buffer",
             .summary = "one big buffer, one write",
             .time = {WB_QUADRATIC, "N"},
             .space = {WB_QUADRATIC, "N"}},
    .print = print,
};
