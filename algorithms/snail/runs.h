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
typedef void snail_shift_run(uint32_t *out, size_t count, const uint32_t *from, uint32_t offset,
                             bool streaming);
/* out[i] = first + i * step, modulo 2^32. */
typedef void snail_count_run(uint32_t *out, size_t count, uint32_t first, uint32_t step,
                             bool streaming);
/* Writes one row, counted from 0, into `out`, which must not be `middle`. */
typedef void snail_row_writer(uint32_t side, uint32_t row, const uint32_t *middle, uint32_t *out);

static inline void snail_write_middle_row(uint32_t side, uint32_t *middle)
{
    const int32_t reach = (int32_t)(side / 2);
    for (int32_t right = -reach; right <= reach; right++)
        *middle++ = snail_number_at(0, right);
}

/* Each caller's two kinds of run are inlined with it. */
WB_INLINED void snail_write_runs(uint32_t side, uint32_t row, const uint32_t *middle, uint32_t *out,
                                 snail_shift_run *shift, snail_count_run *count, bool streaming)
{
    const uint32_t centre = side / 2, offset = row - centre;
    const bool above = row < centre;
    const uint32_t ring = above ? -offset : offset;
    const uint32_t edge = centre - ring + 1, past_edge = centre + ring + 1;
    const uint32_t end = (uint32_t)snail_ring_end(ring);
    shift(out, edge, middle, -offset, streaming);
    count(out + edge, past_edge - edge, above ? end - 8 * ring + 1 : end - 2 * ring - 1,
          above ? 1 : UINT32_MAX, streaming);
    shift(out + past_edge, side - past_edge, middle + past_edge, offset, streaming);
}

static inline void snail_shift(uint32_t *out, size_t count, const uint32_t *from, uint32_t offset,
                               bool streaming)
{
    (void)streaming;
    for (size_t i = 0; i < count; i++)
        out[i] = from[i] + offset;
}

static inline void snail_count(uint32_t *out, size_t count, uint32_t first, uint32_t step,
                               bool streaming)
{
    (void)streaming;
    for (size_t i = 0; i < count; i++, first += step)
        out[i] = first;
}

static inline void snail_write_row(uint32_t side, uint32_t row, const uint32_t *middle,
                                   uint32_t *out)
{
    snail_write_runs(side, row, middle, out, snail_shift, snail_count, false);
}

#if WB_HAS_AVX2
enum { SNAIL_LANES = 8 };

/* A store across two cache lines costs two. So a run stores its first and last vector wherever
 * they fall, and aligned vectors between; the overlaps write the same numbers twice. */
static inline size_t snail_first_aligned(const uint32_t *out)
{
    return SNAIL_LANES - (uintptr_t)out / sizeof *out % SNAIL_LANES;
}

/* A streaming store goes straight to memory, without first reading the line that it fills. */
WB_AVX2 static inline void snail_store_aligned(uint32_t *out, __m256i numbers, bool streaming)
{
    if (streaming)
        _mm256_stream_si256((__m256i *)out, numbers);
    else
        _mm256_store_si256((__m256i *)out, numbers);
}

WB_AVX2 static inline __m256i snail_shifted(const uint32_t *from, __m256i offsets)
{
    return _mm256_add_epi32(_mm256_loadu_si256((const __m256i *)from), offsets);
}

WB_AVX2 static inline void snail_shift_avx2(uint32_t *out, size_t count, const uint32_t *from,
                                            uint32_t offset, bool streaming)
{
    if (count < SNAIL_LANES) {
        snail_shift(out, count, from, offset, false);
        return;
    }
    const __m256i offsets = _mm256_set1_epi32((int32_t)offset);
    const size_t last = count - SNAIL_LANES;
    _mm256_storeu_si256((__m256i *)out, snail_shifted(from, offsets));
    for (size_t i = snail_first_aligned(out); i < last; i += SNAIL_LANES)
        snail_store_aligned(out + i, snail_shifted(from + i, offsets), streaming);
    _mm256_storeu_si256((__m256i *)(out + last), snail_shifted(from + last, offsets));
}

WB_AVX2 static inline void snail_count_avx2(uint32_t *out, size_t count, uint32_t first,
                                            uint32_t step, bool streaming)
{
    if (count < SNAIL_LANES) {
        snail_count(out, count, first, step, false);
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
        snail_store_aligned(out + i, numbers, streaming);
        numbers = _mm256_add_epi32(numbers, stride);
    }
    numbers = _mm256_add_epi32(head, _mm256_set1_epi32((int32_t)(step * last)));
    _mm256_storeu_si256((__m256i *)(out + last), numbers);
}

WB_AVX2 static inline void snail_write_row_avx2(uint32_t side, uint32_t row, const uint32_t *middle,
                                                uint32_t *out)
{
    snail_write_runs(side, row, middle, out, snail_shift_avx2, snail_count_avx2, false);
}

WB_AVX2 static inline void snail_stream_row_avx2(uint32_t side, uint32_t row,
                                                 const uint32_t *middle, uint32_t *out)
{
    snail_write_runs(side, row, middle, out, snail_shift_avx2, snail_count_avx2, true);
    _mm_sfence();
}
#endif

/* `cells` is the size of what the rows go into. Past 64 MB, no cache would keep them anyway. */
static inline snail_row_writer *snail_choose_row_writer(const struct wb_context *context,
                                                        uint64_t cells)
{
    if (cells > UINT64_C(1) << 24)
        return WB_CHOOSE(context, snail_stream_row_avx2, snail_write_row);
    return WB_CHOOSE(context, snail_write_row_avx2, snail_write_row);
}

#endif
