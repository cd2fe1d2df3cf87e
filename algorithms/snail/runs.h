/* A row of the snail is three runs.
 *
 * Left of the row's own ring, numbers climb their rings, so each is the middle row's number less
 * the row's offset from the middle. Right of it they descend: the middle row's number plus the
 * offset. Between lies the top or bottom edge of the ring, which counts up or down by one. */
#ifndef WB_SNAIL_RUNS_H
#define WB_SNAIL_RUNS_H

#include "core/simd.h"
#include "snail/geometry.h"

/* out[i] = from[i] + offset, modulo 2^32. */
typedef void snail_shift_run(uint32_t *out, size_t count, const uint32_t *from, uint32_t offset);
/* out[i] = first + i * step, modulo 2^32. */
typedef void snail_count_run(uint32_t *out, size_t count, uint32_t first, uint32_t step);
/* Writes one row, counted from 0, into `out`, which must not be `middle`. */
typedef void snail_row_writer(uint32_t side, uint32_t row, const uint32_t *middle, uint32_t *out);

static inline void snail_write_middle_row(uint32_t side, uint32_t *middle)
{
    const int32_t reach = (int32_t)(side / 2);
    for (int32_t right = -reach; right <= reach; right++)
        *middle++ = snail_number_at(0, right);
}

/* Always inlined, so that each caller's two kinds of run are inlined with it. */
__attribute__((always_inline)) static inline void
snail_write_runs(uint32_t side, uint32_t row, const uint32_t *middle, uint32_t *out,
                 snail_shift_run *shift, snail_count_run *count)
{
    const uint32_t centre = side / 2, offset = row - centre;
    const bool above = row < centre;
    const uint32_t ring = above ? -offset : offset;
    const uint32_t edge = centre - ring + 1, past_edge = centre + ring + 1;
    const uint32_t end = (uint32_t)snail_ring_end(ring);
    shift(out, edge, middle, -offset);
    count(out + edge, past_edge - edge, above ? end - 8 * ring + 1 : end - 2 * ring - 1,
          above ? 1 : UINT32_MAX);
    shift(out + past_edge, side - past_edge, middle + past_edge, offset);
}

static inline void snail_shift(uint32_t *out, size_t count, const uint32_t *from, uint32_t offset)
{
    for (size_t i = 0; i < count; i++)
        out[i] = from[i] + offset;
}

static inline void snail_count(uint32_t *out, size_t count, uint32_t first, uint32_t step)
{
    for (size_t i = 0; i < count; i++, first += step)
        out[i] = first;
}

static inline void snail_write_row(uint32_t side, uint32_t row, const uint32_t *middle,
                                   uint32_t *out)
{
    snail_write_runs(side, row, middle, out, snail_shift, snail_count);
}

#if WB_HAS_AVX2
enum { SNAIL_LANES = 8 };

/* A store across two cache lines costs two. So a run stores its first and last vector wherever
 * they fall, and aligned vectors between; the overlaps write the same numbers twice. */
static inline size_t snail_first_aligned(const uint32_t *out)
{
    return SNAIL_LANES - (uintptr_t)out / sizeof *out % SNAIL_LANES;
}

WB_AVX2 static inline void snail_shift_vector(uint32_t *out, const uint32_t *from, __m256i offsets)
{
    const __m256i numbers = _mm256_loadu_si256((const __m256i *)from);
    _mm256_storeu_si256((__m256i *)out, _mm256_add_epi32(numbers, offsets));
}

WB_AVX2 static inline void snail_shift_avx2(uint32_t *out, size_t count, const uint32_t *from,
                                            uint32_t offset)
{
    if (count < SNAIL_LANES) {
        snail_shift(out, count, from, offset);
        return;
    }
    const __m256i offsets = _mm256_set1_epi32((int32_t)offset);
    const size_t last = count - SNAIL_LANES;
    snail_shift_vector(out, from, offsets);
    for (size_t i = snail_first_aligned(out); i < last; i += SNAIL_LANES)
        snail_shift_vector(out + i, from + i, offsets);
    snail_shift_vector(out + last, from + last, offsets);
}

WB_AVX2 static inline void snail_count_avx2(uint32_t *out, size_t count, uint32_t first,
                                            uint32_t step)
{
    if (count < SNAIL_LANES) {
        snail_count(out, count, first, step);
        return;
    }
    const __m256i lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    const __m256i head =
        _mm256_add_epi32(_mm256_set1_epi32((int32_t)first),
                         _mm256_sign_epi32(lanes, _mm256_set1_epi32((int32_t)step)));
    const __m256i stride = _mm256_set1_epi32((int32_t)(step * SNAIL_LANES));
    const size_t aligned = snail_first_aligned(out), last = count - SNAIL_LANES;
    _mm256_storeu_si256((__m256i *)out, head);
    __m256i numbers = _mm256_add_epi32(head, _mm256_set1_epi32((int32_t)(step * aligned)));
    for (size_t i = aligned; i < last; i += SNAIL_LANES) {
        _mm256_storeu_si256((__m256i *)(out + i), numbers);
        numbers = _mm256_add_epi32(numbers, stride);
    }
    numbers = _mm256_add_epi32(head, _mm256_set1_epi32((int32_t)(step * last)));
    _mm256_storeu_si256((__m256i *)(out + last), numbers);
}

WB_AVX2 static inline void snail_write_row_avx2(uint32_t side, uint32_t row, const uint32_t *middle,
                                                uint32_t *out)
{
    snail_write_runs(side, row, middle, out, snail_shift_avx2, snail_count_avx2);
}
#endif

static inline snail_row_writer *snail_choose_row_writer(const struct wb_context *context)
{
    return WB_CHOOSE(context, snail_write_row_avx2, snail_write_row);
}

#endif
