/* How fast memory itself takes as many bytes, and how fast the best library formats them. */
#include "builtin/snail/snail.h"
#include "snail/print/chunks.h"

static enum wb_status set_bytes(const struct snail_query *query, const struct wb_context *context,
                                uint32_t *table, struct snail_position *position)
{
    (void)context, (void)position;
    /* Not zeros, which some processors store faster than any real table. */
    memset(table, 1, (size_t)query->side * query->side * sizeof *table);
    return WB_OK;
}

static const struct snail_strategy memset_yardstick = {
    .info = {.name = "memset",
             .summary = "memset of as many bytes",
             .time = {WB_QUADRATIC, "N"},
             .space = {WB_CONSTANT, "N"}},
    .fill = set_bytes,
};

const struct yardstick snail_table_yardsticks[] = {
    {.name = "memset", .info = &memset_yardstick.info},
    {0},
};

#ifdef WALKBENCH_FMT
snail_formatter snail_format_with_fmt;

static enum wb_status print_with_fmt(const struct snail_query *query,
                                     const struct wb_context *context, bool trailing_space,
                                     FILE *stream)
{
    return snail_print_in_chunks(query, context, trailing_space, stream, snail_format_with_fmt);
}

static const struct snail_print_strategy fmt_yardstick = {
    .info = {.name = "fmt",
             .summary = "{fmt} with a compiled format",
             .time = {WB_QUADRATIC, "N"},
             .space = {WB_LINEAR, "N"}},
    .print = print_with_fmt,
};
#define FMT (&fmt_yardstick.info)
#else
#define FMT NULL
#endif

static enum wb_status copy_bytes(const struct snail_query *query, const struct wb_context *context,
                                 bool trailing_space, FILE *stream)
{
    static char ready_text[SNAIL_CHUNK_BYTES];
    uint64_t left = snail_text_bytes(query->side) + (trailing_space ? query->side : 0);
    char *const chunk = wb_allocate(context, SNAIL_CHUNK_BYTES, 1);
    bool written = chunk;
    ready_text[0] = '1'; /* or the compiler sees zeros, and sets them instead of copying */
    for (size_t bytes = 0; written && left > 0; left -= bytes) {
        bytes = left < SNAIL_CHUNK_BYTES ? left : SNAIL_CHUNK_BYTES;
        written = fwrite(memcpy(chunk, ready_text, bytes), 1, bytes, stream) == bytes;
    }
    wb_release(context, chunk);
    return !chunk ? WB_OUT_OF_MEMORY : written && fflush(stream) == 0 ? WB_OK : WB_IO_ERROR;
}

static const struct snail_print_strategy memcpy_yardstick = {
    .info = {.name = "memcpy",
             .summary = "copy and write as many bytes",
             .time = {WB_QUADRATIC, "N"},
             .space = {WB_CONSTANT, "N"}},
    .print = copy_bytes,
};

const struct yardstick snail_print_yardsticks[] = {
    {.name = "fmt", .info = FMT, .solves = true, .needs = "{fmt} 8 or later"},
    {.name = "memcpy", .info = &memcpy_yardstick.info},
    {0},
};
