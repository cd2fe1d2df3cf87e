/* Turn eight numbers into digits at once.
 *
 * Multiplications split each number into halves of four digits, those into pairs, and those into
 * digits. What remains is where to put them. Neighbours in a row nearly always have the same
 * length, and the same digits above the lowest eight, so one shuffle lays them all out.
 *
 *     1234567  ->  0123 4567  ->  01 23 45 67  ->  0 1 2 3 4 5 6 7  ->  "1234567 "
 *                  split at 10^4  at 100           at 10                shuffle, add ASCII '0' */
#include "snail/print/chunks.h"
#include "snail/print/pairs.h"

#if WB_HAS_AVX2
enum { LOW_DIGITS = 8, LOW_LIMIT = 100000000, BATCH = 32 };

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
    const __m128i places = _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    const __m128i last = _mm_set1_epi8((char)length);
    /* Where two numbers fit in a lane, the second follows the first's space. */
    const __m128i in_second = _mm_cmpgt_epi8(places, last);
    const __m128i place = _mm_sub_epi8(places, in_second & _mm_set1_epi8((char)(length + 1)));
    const __m128i is_space = _mm_cmpeq_epi8(place, last);
    /* An index with its top bit set, as at a space or a shared digit, makes the shuffle give 0. */
    const __m128i digit =
        _mm_add_epi8(place, _mm_set1_epi8((char)(LOW_DIGITS - length))) | is_space;
    const __m256i first =
        _mm256_broadcastsi128_si256(digit | (in_second & _mm_set1_epi8(LOW_DIGITS)));
    const uint32_t top = number / LOW_LIMIT, shared = top < 10 ? top : top / 10 | top % 10 << 8;
    const __m128i pattern = _mm_blendv_epi8(_mm_set1_epi8('0'), _mm_set1_epi8(' '), is_space) |
                            _mm_cvtsi32_si128((int)shared);
    return (struct band){.least = least,
                         .span = span,
                         .high = high,
                         .stride = length + 1,
                         .first = first,
                         .second = first | _mm256_set1_epi8(LOW_DIGITS),
                         .pattern = _mm256_broadcastsi128_si256(pattern)};
}

/* Lanes past `count` are 0, which is in no band. */
WB_AVX2 static inline __m256i load_up_to(const uint32_t *numbers, size_t count)
{
    if (count >= SNAIL_LANES)
        return _mm256_loadu_si256((const __m256i *)numbers);
    const __m256i lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    return _mm256_maskload_epi32((const int *)numbers,
                                 _mm256_cmpgt_epi32(_mm256_set1_epi32((int32_t)count), lanes));
}

/* A bit for each lane that is in the band. */
WB_AVX2 static inline uint32_t lanes_within(const struct band *band, __m256i numbers)
{
    const __m256i above = _mm256_sub_epi32(numbers, _mm256_set1_epi32((int32_t)band->least));
    const __m256i span = _mm256_set1_epi32((int32_t)band->span);
    return (uint32_t)_mm256_movemask_ps(
        _mm256_castsi256_ps(_mm256_cmpeq_epi32(_mm256_max_epu32(above, span), span)));
}

/* GCC would turn a multiplication by a known factor into a chain of shifts, three times as slow. */
WB_AVX2 static inline __m256i times(__m256i halves, int16_t factor)
{
    __m256i factors = _mm256_set1_epi16(factor);
    __asm__("" : "+x"(factors));
    return _mm256_mullo_epi16(halves, factors);
}

/* Each 32 bits become two 16-bit halves: the number over 10,000, then the remainder. */
WB_AVX2 static inline __m256i split_into_fours(__m256i numbers)
{
    const __m256i reciprocal = _mm256_set1_epi32(109951163); /* 2^40 / 10^4, rounded up */
    const __m256i even = _mm256_srli_epi64(_mm256_mul_epu32(numbers, reciprocal), 40);
    const __m256i odd =
        _mm256_srli_epi32(_mm256_mul_epu32(_mm256_srli_epi64(numbers, 32), reciprocal), 8);
    const __m256i upper = _mm256_blend_epi32(even, odd, 0xAA);
    const __m256i lower = _mm256_sub_epi16(numbers, times(upper, 10000));
    return _mm256_or_si256(upper, _mm256_slli_epi32(lower, 16));
}

/* Each 16 bits below 100 become two bytes: tens, then units. */
WB_AVX2 static inline __m256i split_into_digits(__m256i pairs)
{
    const __m256i tens = _mm256_mulhi_epu16(pairs, _mm256_set1_epi16(6554));
    return _mm256_sub_epi16(_mm256_slli_epi16(pairs, 8), times(tens, 10 * 256 - 1));
}

/* Returns how many of the numbers it took: as many in a row as are in the band, up to a batch. */
WB_AVX2 static inline size_t split_batch(const struct band *band, const uint32_t *numbers,
                                         size_t count, __m256i fours[BATCH])
{
    for (size_t i = 0; i < BATCH; i++) {
        const __m256i eight = load_up_to(numbers + i * SNAIL_LANES, count - i * SNAIL_LANES);
        const uint32_t within = lanes_within(band, eight);
        fours[i] =
            split_into_fours(_mm256_sub_epi32(eight, _mm256_set1_epi32((int32_t)band->high)));
        if (within != 0xFF)
            return i * SNAIL_LANES + (size_t)__builtin_ctz(~within);
    }
    return (size_t)BATCH * SNAIL_LANES;
}

/* Each store runs over into the next one's place, so they go from left to right. */
WB_AVX2 static inline void store_lanes(char *out, size_t stride, const __m256i *texts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        _mm_storeu_si128((__m128i *)(out + i * stride), _mm256_castsi256_si128(texts[i]));
    for (size_t i = 0; i < count; i++)
        _mm_storeu_si128((__m128i *)(out + (i + count) * stride),
                         _mm256_extracti128_si256(texts[i], 1));
}

WB_AVX2 static inline void write_eight(char *out, const struct band *band, __m256i fours)
{
    const __m256i upper = _mm256_srli_epi16(_mm256_mulhi_epu16(fours, _mm256_set1_epi16(5243)), 3);
    const __m256i lower = _mm256_sub_epi16(fours, times(upper, 100));
    /* Numbers 0, 1 | 4, 5 and 2, 3 | 6, 7. */
    const __m256i digits[] = {split_into_digits(_mm256_unpacklo_epi16(upper, lower)),
                              split_into_digits(_mm256_unpackhi_epi16(upper, lower))};
    __m256i texts[4];
    if (2 * band->stride <= sizeof(__m128i)) {
        for (size_t i = 0; i < 2; i++)
            texts[i] = _mm256_shuffle_epi8(digits[i], band->first) | band->pattern;
        store_lanes(out, 2 * band->stride, texts, 2);
    } else {
        for (size_t i = 0; i < 4; i++)
            texts[i] = _mm256_shuffle_epi8(digits[i / 2], i % 2 ? band->second : band->first) |
                       band->pattern;
        store_lanes(out, band->stride, texts, 4);
    }
}

/* Two short loops over a batch beat one long one, whose steps all wait on each other. */
WB_AVX2 static char *format_avx2(char *out, const uint32_t *numbers, size_t count)
{
    struct band band = {0};
    for (size_t taken = 0; count > 0; numbers += taken, count -= taken) {
        __m256i fours[BATCH];
        if (*numbers - band.least > band.span)
            band = band_of(*numbers);
        taken = split_batch(&band, numbers, count, fours);
        for (size_t i = 0; i * SNAIL_LANES < taken; i++)
            write_eight(out + i * SNAIL_LANES * band.stride, &band, fours[i]);
        out += taken * band.stride;
    }
    return out;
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
             .summary = "8 at a time; AVX2 where it can",
             .time = {WB_QUADRATIC, "N"},
             .space = {WB_LINEAR, "N"}},
    .print = print,
};
