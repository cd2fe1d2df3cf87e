/* Consecutive numbers to text. A thousand of them share all but their last three digits.
 *
 * So lay those endings out once, with gaps for the digits that are shared, and fill the gaps of
 * several numbers at a time. Here _ is a zero byte:
 *
 *     endings   __000 __001 __002 __003
 *     prefixes  47____47____47____47____
 *     OR        47000 47001 47002 47003 */
#ifndef WB_SNAIL_PRINT_CONSECUTIVE_H
#define WB_SNAIL_PRINT_CONSECUTIVE_H

#include "snail/print/pairs.h"
#include "snail/print/source.h"

enum { SNAIL_ENDING_BYTES = 4, SNAIL_GROUP_BYTES = 32 };

/* The compiler gives this the widest registers that the calling function may use. */
typedef char snail_group __attribute__((vector_size(SNAIL_GROUP_BYTES), aligned(1), may_alias));

/* Set `stride` to 0 before the first use. */
struct snail_endings {
    uint32_t stride; /* the bytes of one number and its space */
    bool ascending;
    char text[1000 * SNAIL_NUMBER_BYTES + SNAIL_GROUP_BYTES];
};

static inline void snail_lay_out_endings(struct snail_endings *endings, uint32_t stride,
                                         bool ascending)
{
    endings->stride = stride;
    endings->ascending = ascending;
    memset(endings->text, 0, 1000 * stride + SNAIL_GROUP_BYTES);
    char *out = endings->text + stride - SNAIL_ENDING_BYTES;
    for (size_t i = 0; i < 1000; i++, out += stride) {
        const size_t ending = ascending ? i : 999 - i;
        out[0] = (char)('0' + ending / 100);
        memcpy(out + 1, &snail_pairs[ending % 100 * 2], 2);
        out[3] = ' ';
    }
}

/* For numbers that all have the thousands of `first`, which is 1,000 or more. */
WB_INLINED char *snail_format_within_thousand(char *out, struct snail_endings *endings,
                                              uint32_t first, uint32_t count, bool ascending)
{
    const uint32_t thousands = first / 1000, length = snail_count_digits(thousands);
    const uint32_t stride = length + SNAIL_ENDING_BYTES;
    const size_t group = (size_t)(SNAIL_GROUP_BYTES / stride) * stride;
    if (endings->stride != stride || endings->ascending != ascending)
        snail_lay_out_endings(endings, stride, ascending);

    char prefix[SNAIL_NUMBER_BYTES] = "", prefixes[SNAIL_GROUP_BYTES + sizeof prefix] = "";
    snail_format_by_pairs(prefix, &thousands, 1)[-1] = '\0';
    for (size_t at = 0; at < group; at += stride)
        memcpy(prefixes + at, prefix, sizeof prefix);

    const size_t skipped = ascending ? first % 1000 : 999 - first % 1000;
    const char *const from = endings->text + skipped * stride;
    const size_t bytes = (size_t)count * stride;
    const snail_group shared = *(const snail_group *)prefixes;
    for (size_t at = 0; at < bytes; at += group)
        *(snail_group *)(out + at) = *(const snail_group *)(from + at) | shared;
    return out + bytes;
}

/* Writes `count` numbers from `first`, all above 0, each with a space after it. Returns the end,
 * and may scribble on SNAIL_GROUP_BYTES past it. */
WB_INLINED char *snail_format_consecutive(char *out, struct snail_endings *endings, uint32_t first,
                                          uint32_t count, bool ascending)
{
    while (count > 0) {
        uint32_t taken = 1;
        if (first < 1000) {
            out = snail_format_by_pairs(out, &first, 1);
        } else {
            const uint32_t in_this_thousand = ascending ? 1000 - first % 1000 : first % 1000 + 1;
            taken = count < in_this_thousand ? count : in_this_thousand;
            out = snail_format_within_thousand(out, endings, first, taken, ascending);
        }
        first = ascending ? first + taken : first - taken;
        count -= taken;
    }
    return out;
}

#endif
