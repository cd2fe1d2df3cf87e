/* Compare every pair of steps, sixteen pairs at a time.
 *
 * This is still O(T^2). It shows what a constant factor buys, and how soon that stops mattering. */
#include "core/simd.h"
#include "mower/cells.h"

/* The gap from the latest visit to cell `late` among the times first to end - 1. */
static int64_t gap_within(const uint64_t *at, uint32_t first, uint32_t end, uint32_t late)
{
    int64_t gap = MOWER_NO_GAP;
    for (uint32_t early = first; early < end; early++) {
        if (at[early] == at[late])
            gap = late - early;
    }
    return gap;
}

static int64_t search(const struct mower_cells *cells)
{
    int64_t shortest = MOWER_NO_GAP;
    for (uint32_t late = 1; late < cells->count; late++)
        shortest = mower_min(shortest, gap_within(cells->at, 0, late, late));
    return shortest;
}

#if WB_HAS_AVX2
enum { LANES = 4, BLOCK = 16 };

WB_AVX2 static int64_t search_avx2(const struct mower_cells *cells)
{
    const uint64_t *const at = cells->at;
    int64_t shortest = MOWER_NO_GAP;
    for (uint32_t late = 1; late < cells->count; late++) {
        const __m256i cell = _mm256_set1_epi64x((int64_t)at[late]);
        uint32_t block = 0;
        for (; block + BLOCK <= late; block += BLOCK) {
            __m256i matches = _mm256_setzero_si256();
            for (size_t i = 0; i < BLOCK; i += LANES)
                matches |=
                    _mm256_cmpeq_epi64(cell, _mm256_loadu_si256((const __m256i *)(at + block + i)));
            if (_mm256_movemask_epi8(matches))
                shortest = mower_min(shortest, gap_within(at, block, block + BLOCK, late));
        }
        shortest = mower_min(shortest, gap_within(at, block, late, late));
    }
    return shortest;
}
#endif

static enum wb_status shortest_gap(const struct mower_path *path, const struct wb_context *context,
                                   int64_t *gap)
{
    struct mower_cells cells;
    const enum wb_status status = mower_list_cells(path, context, 1, &cells);
    if (status != WB_OK)
        return status;
    *gap = mower_answer(WB_CHOOSE(context, search_avx2, search)(&cells));
    wb_release(context, cells.at);
    return WB_OK;
}

const struct mower_strategy mower_pairwise_simd = {
    .info = {.name = "pairwise-simd",
             .summary = "pairwise, AVX2 where it can",
             .time = {WB_QUADRATIC, "steps"},
             .space = {WB_LINEAR, "steps"},
             .largest = MOWER_MAX_WALKED_STEPS},
    .shortest_gap = shortest_gap,
};
