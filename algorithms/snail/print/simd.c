/* Turn eight numbers into digits at once.
 *
 * Multiplications split each number into halves of four digits, those into pairs, and those into
 * digits. What remains is where to put them. Neighbours in a row nearly always have the same
 * length, and the same digits above the lowest eight, so one shuffle lays them all out. */
#include "snail/print/chunks.h"
#include "snail/print/pairs.h"

#if WB_HAS_AVX2
enum { LOW_DIGITS = 8, LOW_LIMIT = 100000000 };

/* Numbers that differ only in their lowest eight digits, and have one length. */
struct band {
    uint32_t least, span; /* least to least + span */
    uint32_t high;        /* the part that they share */
    size_t stride;
    __m256i first, second; /* each picks one of two numbers' digits from a 16-byte lane */
    __m256i pattern;       /* the shared digits, "0" under the others, and the space */
};

WB_AVX2 static struct band band_of(uint32_t number)
{
    const uint32_t length = snail_count_digits(number), high = number - number % LOW_LIMIT;
    const uint32_t least = high ? high : (uint32_t)snail_powers_of_ten[length - 1];
    const uint32_t room = UINT32_MAX - least; /* the top band is cut short by 32 bits */
    const uint32_t span = !high ? 9 * least - 1 : room < LOW_LIMIT ? room : LOW_LIMIT - 1;
    char text[16] = {0};
    snail_format_by_pairs(text, &least, 1);
    text[0] = (char)(high ? text[0] : '0');
    const __m128i places = _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    /* A place outside the low digits gets its top bit set, which makes the shuffle give 0. */
    const __m128i digit = _mm_add_epi8(places, _mm_set1_epi8((char)(LOW_DIGITS - length)));
    const __m128i outside = _mm_cmpgt_epi8(digit, _mm_set1_epi8(LOW_DIGITS - 1));
    const __m256i first = _mm256_broadcastsi128_si256(_mm_or_si128(digit, outside));
    return (struct band){.least = least,
                         .span = span,
                         .high = high,
                         .stride = length + 1,
                         .first = first,
                         .second = _mm256_or_si256(first, _mm256_set1_epi8(LOW_DIGITS)),
                         .pattern =
                             _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)text))};
}

WB_AVX2 static inline bool all_within(const struct band *band, __m256i numbers)
{
    const __m256i above = _mm256_sub_epi32(numbers, _mm256_set1_epi32((int32_t)band->least));
    const __m256i span = _mm256_set1_epi32((int32_t)band->span);
    return _mm256_movemask_epi8(_mm256_cmpeq_epi32(_mm256_max_epu32(above, span), span)) == -1;
}

/* Each 32 bits become two 16-bit halves: the number over 10,000, then the remainder. */
WB_AVX2 static inline __m256i split_into_fours(__m256i numbers)
{
    const __m256i reciprocal = _mm256_set1_epi32(109951163); /* 2^40 / 10^4, rounded up */
    const __m256i even = _mm256_srli_epi64(_mm256_mul_epu32(numbers, reciprocal), 40);
    const __m256i odd =
        _mm256_srli_epi32(_mm256_mul_epu32(_mm256_srli_epi64(numbers, 32), reciprocal), 8);
    const __m256i upper = _mm256_blend_epi32(even, odd, 0xAA);
    const __m256i lower =
        _mm256_sub_epi16(numbers, _mm256_mullo_epi16(upper, _mm256_set1_epi16(10000)));
    return _mm256_or_si256(upper, _mm256_slli_epi32(lower, 16));
}

/* Each 16 bits below 100 become two bytes: tens, then units. */
WB_AVX2 static inline __m256i split_into_digits(__m256i pairs)
{
    const __m256i tens = _mm256_mulhi_epu16(pairs, _mm256_set1_epi16(6554));
    return _mm256_sub_epi16(_mm256_slli_epi16(pairs, 8),
                            _mm256_mullo_epi16(tens, _mm256_set1_epi16(10 * 256 - 1)));
}

WB_AVX2 static inline void write_eight(char *out, const struct band *band, __m256i numbers)
{
    const __m256i fours =
        split_into_fours(_mm256_sub_epi32(numbers, _mm256_set1_epi32((int32_t)band->high)));
    const __m256i upper = _mm256_srli_epi16(_mm256_mulhi_epu16(fours, _mm256_set1_epi16(5243)), 3);
    const __m256i lower =
        _mm256_sub_epi16(fours, _mm256_mullo_epi16(upper, _mm256_set1_epi16(100)));
    const __m256i digits[] = {split_into_digits(_mm256_unpacklo_epi16(upper, lower)),
                              split_into_digits(_mm256_unpackhi_epi16(upper, lower))};
    __m256i texts[4]; /* texts[i] has number i in its low lane and number i + 4 in its high one */
    for (size_t i = 0; i < 4; i++)
        texts[i] = _mm256_or_si256(
            _mm256_shuffle_epi8(digits[i / 2], i % 2 ? band->second : band->first), band->pattern);
    /* Each store runs over into the next number's place, so they go from left to right. */
    for (size_t i = 0; i < 4; i++)
        _mm_storeu_si128((__m128i *)(out + i * band->stride), _mm256_castsi256_si128(texts[i]));
    for (size_t i = 0; i < 4; i++)
        _mm_storeu_si128((__m128i *)(out + (i + 4) * band->stride),
                         _mm256_extracti128_si256(texts[i], 1));
}

WB_AVX2 static char *format_avx2(char *out, const uint32_t *numbers, size_t count)
{
    const uint32_t *const end = numbers + count;
    while (end - numbers >= SNAIL_LANES) {
        const struct band band = band_of(*numbers);
        for (; end - numbers >= SNAIL_LANES;
             numbers += SNAIL_LANES, out += SNAIL_LANES * band.stride) {
            const __m256i eight = _mm256_loadu_si256((const __m256i *)numbers);
            if (!all_within(&band, eight))
                break;
            write_eight(out, &band, eight);
        }
        while (numbers < end && *numbers - band.least <= band.span)
            out = snail_format_by_pairs(out, numbers++, 1);
    }
    return snail_format_by_pairs(out, numbers, (size_t)(end - numbers));
}
#endif

static enum wb_status print(const struct snail_query *query, const struct wb_context *context,
                            bool trailing_space, FILE *stream)
{
    return snail_print_in_chunks(query, context, trailing_space, stream,
                                 WB_CHOOSE(context, format_avx2, snail_format_by_pairs));
}

const struct snail_print_strategy snail_print_simd = {
    .info = {.name = "simd",
             .summary = "eight numbers at a time, in AVX2",
             .time = {WB_QUADRATIC, "N"},
             .space = {WB_LINEAR, "N"}},
    .print = print,
};
