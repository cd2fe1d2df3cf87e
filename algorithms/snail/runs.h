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

/* Each caller's two kinds of run are inlined with it. */
WB_INLINED void snail_write_runs(uint32_t side, uint32_t row, const uint32_t *middle, uint32_t *out,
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
enum { SNAIL_LANES = 8, SNAIL_LINE = 16 }; /* the numbers in a vector, and in a cache line */

/* A store across two cache lines costs two. So a run stores its first and last vector wherever
 * they fall, and aligned vectors between; the overlaps write the same numbers twice. */
static inline size_t snail_first_aligned(const uint32_t *out)
{
    return SNAIL_LANES - (uintptr_t)out / sizeof *out % SNAIL_LANES;
}

WB_AVX2 static inline __m256i snail_shifted(const uint32_t *from, __m256i offsets)
{
    return _mm256_add_epi32(_mm256_loadu_si256((const __m256i *)from), offsets);
}

WB_AVX2 static inline __m256i snail_counted(uint32_t first, uint32_t step)
{
    const __m256i lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    return _mm256_add_epi32(_mm256_set1_epi32((int32_t)first),
                            _mm256_sign_epi32(lanes, _mm256_set1_epi32((int32_t)step)));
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
    _mm256_storeu_si256((__m256i *)out, snail_shifted(from, offsets));
#pragma GCC unroll 4
    for (size_t i = snail_first_aligned(out); i < last; i += SNAIL_LANES)
        _mm256_store_si256((__m256i *)(out + i), snail_shifted(from + i, offsets));
    _mm256_storeu_si256((__m256i *)(out + last), snail_shifted(from + last, offsets));
}

WB_AVX2 static inline void snail_count_avx2(uint32_t *out, size_t count, uint32_t first,
                                            uint32_t step)
{
    if (count < SNAIL_LANES) {
        snail_count(out, count, first, step);
        return;
    }
    const __m256i stride = _mm256_set1_epi32((int32_t)(step * SNAIL_LANES));
    const size_t aligned = snail_first_aligned(out), last = count - SNAIL_LANES;
    _mm256_storeu_si256((__m256i *)out, snail_counted(first, step));
    __m256i numbers = snail_counted(first + step * (uint32_t)aligned, step);
#pragma GCC unroll 4
    for (size_t i = aligned; i < last; i += SNAIL_LANES) {
        _mm256_store_si256((__m256i *)(out + i), numbers);
        numbers = _mm256_add_epi32(numbers, stride);
    }
    _mm256_storeu_si256((__m256i *)(out + last),
                        snail_counted(first + step * (uint32_t)last, step));
}

WB_AVX2 static inline void snail_write_row_avx2(uint32_t side, uint32_t row, const uint32_t *middle,
                                                uint32_t *out)
{
    snail_write_runs(side, row, middle, out, snail_shift_avx2, snail_count_avx2);
}

/* A streaming store goes straight to memory, without first reading the cache line that it fills.
 * A line that gets plain stores too is far slower, so a run streams only the lines that it fills.
 */
struct snail_lines {
    uint32_t start, end;
};

static inline struct snail_lines snail_whole_lines(const uint32_t *out, size_t count)
{
    const size_t before = -(uintptr_t)out / sizeof *out % SNAIL_LINE;
    const size_t start = before < count ? before : count;
    return (struct snail_lines){(uint32_t)start, (uint32_t)(count - (count - start) % SNAIL_LINE)};
}

WB_AVX2 static inline void snail_stream_shift(uint32_t *out, size_t count, const uint32_t *from,
                                              uint32_t offset)
{
    const struct snail_lines lines = snail_whole_lines(out, count);
    const __m256i offsets = _mm256_set1_epi32((int32_t)offset);
    snail_shift(out, lines.start, from, offset);
    for (size_t i = lines.start; i < lines.end; i += SNAIL_LANES)
        _mm256_stream_si256((__m256i *)(out + i), snail_shifted(from + i, offsets));
    snail_shift(out + lines.end, count - lines.end, from + lines.end, offset);
}

WB_AVX2 static inline void snail_stream_count(uint32_t *out, size_t count, uint32_t first,
                                              uint32_t step)
{
    const struct snail_lines lines = snail_whole_lines(out, count);
    snail_count(out, lines.start, first, step);
    for (uint32_t i = lines.start; i < lines.end; i += SNAIL_LANES)
        _mm256_stream_si256((__m256i *)(out + i), snail_counted(first + step * i, step));
    snail_count(out + lines.end, count - lines.end, first + step * lines.end, step);
}

WB_AVX2 static inline void snail_stream_row_avx2(uint32_t side, uint32_t row,
                                                 const uint32_t *middle, uint32_t *out)
{
    snail_write_runs(side, row, middle, out, snail_stream_shift, snail_stream_count);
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
