/* Look up two digits at a time, and write in chunks.
 *
 * A table of the pairs 00 to 99 halves the work, and another gives a number's length first, so its
 * digits go straight to their places with no division (snail/print/pairs.h). */
#include "snail/print/chunks.h"
#include "snail/print/pairs.h"

static enum wb_status print(const struct snail_query *query, const struct wb_context *context,
                            bool trailing_space, FILE *stream)
{
    return snail_print_in_chunks(query, context, trailing_space, stream, snail_format_by_pairs);
}

const struct snail_print_strategy snail_print_digits = {
    .info = {.name = "digits",
             .summary = "look up two digits at a time",
             .time = {WB_QUADRATIC, "N"},
             .space = {WB_LINEAR, "N"}},
    .print = print,
};
