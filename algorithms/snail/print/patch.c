/* Make the text of each row from the text of the row above.
 *
 * A row's own ring is the one whose top or bottom edge lies in it. Left of that edge, every number
 * is 1 less than the one above it. Right of it, every number is 1 more. So copy that text and
 * change each last digit, 32 bytes at a time. The edge itself is consecutive numbers, which
 * snail/print/consecutive.h writes.
 *
 *     48 [25  10  11  12  13] 32      Two rows of the table with N = 7, each with its own
 *     47  24 [ 9   2   3] 14  33      ring in brackets. In the second, only 9, 2 and 3 are
 *     -1  -1              +1  +1      turned into text. The rest is patched.
 *
 * A number that gains or loses a digit would shift all that follows it. The few rows where that can
 * happen are written afresh. */
#include <stdlib.h>

#include "snail/print/chunks.h"
#include "snail/print/consecutive.h"

enum { BLOCK = 32, QUICK_DIGITS = 2, POWERS_OF_TEN = 9 };

/* Adding 1 turns a last digit of 9 into 0, and carries. Taking 1 does the reverse. */
struct change {
    char step, wraps_from, wraps_to;
    char digits[16]; /* what each becomes, by its low four bits */
};

static const struct change add_one = {1, '9', '0', "1234567890"},
                           take_one = {-1, '0', '9', "9012345678"};

/* Copies a block, and changes up to QUICK_DIGITS digits of each number. Returns a bit for each byte
 * that passes a carry further left. It reads QUICK_DIGITS bytes past the block. */
typedef uint32_t block_patcher(char *restrict out, const char *restrict above,
                               struct change change);

/* A digit changes if only wrapping digits lie between it and the end of its number. That
 * end is a space or a newline, and both come before '0'. */
WB_INLINED uint32_t patch_block(char *restrict out, const char *restrict above,
                                struct change change)
{
    uint8_t carries[BLOCK], any_carry = 0;
    for (size_t i = 0; i < BLOCK; i++) {
        const char *const at = above + i;
        const uint8_t wraps = at[0] == change.wraps_from, next_wraps = at[1] == change.wraps_from;
        const uint8_t is_units = at[1] < '0', is_tens = next_wraps & (at[2] < '0');
        const char changed = (char)(wraps ? change.wraps_to : at[0] + change.step);
        out[i] = (char)(is_units | is_tens ? changed : at[0]);
        carries[i] = is_tens & wraps;
        any_carry |= carries[i];
    }
    uint32_t bits = 0;
    for (size_t i = 0; any_carry && i < BLOCK; i++)
        bits |= (uint32_t)carries[i] << i;
    return bits;
}

#if WB_HAS_AVX2
WB_AVX2 WB_INLINED uint32_t patch_block_avx2(char *restrict out, const char *restrict above,
                                             struct change change)
{
    const __m256i at = _mm256_loadu_si256((const __m256i *)above);
    const __m256i next = _mm256_loadu_si256((const __m256i *)(above + 1));
    const __m256i after = _mm256_loadu_si256((const __m256i *)(above + 2));
    const __m256i wrapping = _mm256_set1_epi8(change.wraps_from), zero = _mm256_set1_epi8('0');
    /* Only the sign bits of these two are read. */
    const __m256i is_units = _mm256_sub_epi8(next, zero);
    const __m256i is_tens = _mm256_cmpeq_epi8(next, wrapping) & _mm256_sub_epi8(after, zero);
    const __m256i digits =
        _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)change.digits));
    _mm256_storeu_si256((__m256i *)out, _mm256_blendv_epi8(at, _mm256_shuffle_epi8(digits, at),
                                                           is_units | is_tens));
    return (uint32_t)_mm256_movemask_epi8(is_tens & _mm256_cmpeq_epi8(at, wrapping));
}
#endif

/* One number in a hundred needs this. */
static void carry_on(char *wrapped, struct change change)
{
    char *digit = wrapped - 1;
    for (; *digit == change.wraps_from; digit--)
        *digit = change.wraps_to;
    *digit = (char)(*digit + change.step);
}

/* Copies `bytes` of whole numbers, each changed by 1, and returns the end. */
WB_INLINED char *patch_numbers(char *out, const char *above, size_t bytes, struct change change,
                               block_patcher *patch)
{
    for (size_t start = 0; start < bytes; start += BLOCK) {
        for (uint32_t carries = patch(out + start, above + start, change); carries;
             carries &= carries - 1) {
            const size_t at = start + (size_t)__builtin_ctz(carries);
            if (at < bytes)
                carry_on(out + at, change);
        }
    }
    return out + bytes;
}

/* The parts of a row's text that lie outside its ring. Each number has one byte after it. */
struct row_text {
    const char *left, *left_end, *right, *right_end;
};

static const char *after_number(const char *text)
{
    while (*text++ >= '0') {
    }
    return text;
}

/* The text must have another number before the one that ends here. */
static const char *before_number(const char *end)
{
    for (end--; end[-1] >= '0'; end--) {
    }
    return end;
}

/* Above the centre a row is one ring further in than the last, and below it one further out. */
static struct row_text move_to_next_ring(struct row_text text, bool inwards)
{
    text.left_end = inwards ? after_number(text.left_end) : before_number(text.left_end);
    text.right = inwards ? before_number(text.right) : after_number(text.right);
    return text;
}

WB_INLINED char *write_edge(char *out, struct snail_endings *endings, uint32_t ring, bool is_top)
{
    const uint32_t corner = (uint32_t)snail_ring_end(ring);
    if (!is_top)
        return snail_format_consecutive(out, endings, corner - 2 * ring, 2 * ring + 1, false);
    out = snail_format_by_pairs(out, &corner, 1);
    return snail_format_consecutive(out, endings, corner - 8 * ring + 1, 2 * ring, true);
}

/* Writes the row `down` rows below the centre. `*text` is the row above, and becomes this one. */
typedef char *row_patcher(char *out, struct row_text *text, struct snail_endings *endings,
                          int32_t down);

WB_INLINED char *patch_row_with(char *out, struct row_text *text, struct snail_endings *endings,
                                int32_t down, block_patcher *patch)
{
    const struct row_text above = move_to_next_ring(*text, down <= 0);
    text->left = out;
    out = patch_numbers(out, above.left, (size_t)(above.left_end - above.left), take_one, patch);
    text->left_end = out;
    out = write_edge(out, endings, (uint32_t)abs(down), down < 0);
    text->right = out;
    out = patch_numbers(out, above.right, (size_t)(above.right_end - above.right), add_one, patch);
    out[-1] = ' ';
    text->right_end = out;
    return out;
}

static char *patch_row(char *out, struct row_text *text, struct snail_endings *endings,
                       int32_t down)
{
    return patch_row_with(out, text, endings, down, patch_block);
}

#if WB_HAS_AVX2
WB_AVX2 static char *patch_row_avx2(char *out, struct row_text *text, struct snail_endings *endings,
                                    int32_t down)
{
    return patch_row_with(out, text, endings, down, patch_block_avx2);
}
#endif

static char *write_row_afresh(char *out, struct row_text *text, const struct snail_source *source,
                              uint32_t row)
{
    const uint32_t *const numbers = snail_source_row(source, row);
    const uint32_t last = source->side - 1, outside = row < last - row ? row : last - row;
    text->left = out;
    text->left_end = out = snail_format_by_pairs(out, numbers, outside);
    text->right = out = snail_format_by_pairs(out, numbers + outside, source->side - 2 * outside);
    text->right_end = out = snail_format_by_pairs(out, numbers + source->side - outside, outside);
    return out;
}

/* For 9 and 10, for 99 and 100, and so on: the row of whichever is further down, or else 0. */
struct fresh_rows {
    uint32_t at[POWERS_OF_TEN];
};

static struct fresh_rows find_fresh_rows(uint32_t side)
{
    struct fresh_rows rows = {0};
    for (size_t i = 0; i < POWERS_OF_TEN; i++) {
        const struct snail_query longer = {side, snail_powers_of_ten[i + 1]},
                                 shorter = {side, longer.target - 1};
        if (!snail_is_valid(&longer, SNAIL_MAX_TABLE_SIDE))
            break;
        const uint32_t one = snail_position_of(&longer).row,
                       other = snail_position_of(&shorter).row;
        rows.at[i] = (one > other ? one : other) - 1;
    }
    return rows;
}

/* The first and the last row have nothing outside their ring. In a narrow table, a block would
 * overlap the one that it is copied from. */
static bool is_fresh(const struct fresh_rows *rows, uint32_t side, uint32_t row)
{
    bool found = row == 0 || row == side - 1 || side < BLOCK;
    for (size_t i = 0; i < POWERS_OF_TEN; i++)
        found |= rows->at[i] == row;
    return found;
}

/* The two chunks take turns, so that the row above outlives the writing of its chunk. */
static enum wb_status print_rows(const struct snail_source *source, row_patcher *patch,
                                 char *const chunks[2], bool trailing_space, FILE *stream)
{
    const uint32_t side = source->side;
    const struct fresh_rows fresh = find_fresh_rows(side);
    struct row_text text = {0};
    struct snail_endings endings;
    endings.stride = 0;
    size_t turn = 0;
    char *out = chunks[turn];
    for (uint32_t row = 0; row < side; row++) {
        if (!text.left || is_fresh(&fresh, side, row))
            out = write_row_afresh(out, &text, source, row);
        else
            out = patch(out, &text, &endings, (int32_t)row - (int32_t)(side / 2));
        out = snail_end_row(out, trailing_space);
        memset(out, 0, BLOCK + QUICK_DIGITS); /* the next row reads a little past this one */
        const size_t bytes = (size_t)(out - chunks[turn]);
        if (bytes < SNAIL_CHUNK_BYTES && row + 1 < side)
            continue;
        if (fwrite(chunks[turn], 1, bytes, stream) != bytes)
            return WB_IO_ERROR;
        turn = 1 - turn;
        out = chunks[turn];
    }
    return WB_OK;
}

static enum wb_status print(const struct snail_query *query, const struct wb_context *context,
                            bool trailing_space, FILE *stream)
{
    struct snail_source source;
    enum wb_status status = snail_source_open(&source, query, context);
    if (status != WB_OK)
        return status;
    const size_t room = snail_chunk_room(query->side);
    char *const text = wb_allocate(context, 2, room);
    status = WB_OUT_OF_MEMORY;
    if (text)
        status = print_rows(&source, WB_CHOOSE(context, patch_row_avx2, patch_row),
                            (char *const[]){text, text + room}, trailing_space, stream);
    wb_release(context, text);
    return snail_source_close(&source, query, context, status, stream);
}

const struct snail_print_strategy snail_print_patch = {
    .info = {.name = "patch",
             .summary = "edit the previous row's text",
             .time = {WB_QUADRATIC, "N"},
             .space = {WB_LINEAR, "N"}},
    .print = print,
};
