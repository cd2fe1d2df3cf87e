/* Sweep northwards over the path once, and list every crossing.
 *
 * The vertical lines that the sweep is passing are open. A horizontal line crosses exactly the open
 * ones between its two ends. So number the vertical lines from west to east, keep the open ones in
 * a set of bits, and read off the range.
 *
 *       0     1  2   3      The horizontal line runs from vertical line 0 to line 3.
 *             |      |      Line 1 is open, and crosses it. Line 2 has closed.
 *       +-----|------+      At this height line 0 closes and line 3 opens.
 *       |     |
 *       |     |  |
 *
 * A horizontal line ends on the vertical lines before and after it in the path, so their numbers
 * give its range, and it is where they open or close. Two radix sorts are then all that is needed.
 * The time is O(N) plus the number of crossings, which can be quadratic: N^2 / 16 on `weave`. */
#include "core/bit_set.h"
#include "core/radix_sort.h"
#include "mower/auto.h"
#include "mower/corners.h"

enum { PREFETCH_AHEAD = 12 };

_Static_assert(MOWER_MAX_MOVES + 3 < WB_BIT_SET_LIMIT, "every vertical line must fit in the set");

/* A vertical line's place from the west, and the places of all that have its x. */
struct rank {
    uint32_t own, first, last;
};

struct sweep {
    const struct mower_corner *corners;
    struct rank *ranks; /* ranks[k] is for line 2k: the even lines are the vertical ones */
    uint32_t *lines;    /* by rank */
    struct wb_bit_set open;
    struct mower_allowance allowance;
    int64_t shortest;
};

/* The vertical lines by x, or the horizontal ones by y. Their values are the lines' numbers. */
static const struct wb_keyed *sort_lines(const struct mower_corner *corners, bool horizontal,
                                         struct wb_keyed *items, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t line = 2 * i + horizontal;
        items[i] = (struct wb_keyed){horizontal ? corners[line].y : corners[line].x, line};
    }
    return wb_radix_sort(items, count);
}

static uint32_t end_of_equal_keys(const struct wb_keyed *sorted, uint32_t first, uint32_t count)
{
    uint32_t end = first + 1;
    while (end < count && sorted[end].key == sorted[first].key)
        end++;
    return end;
}

static void rank_verticals(struct sweep *sweep, const struct wb_keyed *sorted, uint32_t count)
{
    for (uint32_t first = 0, end = 0; first < count; first = end) {
        end = end_of_equal_keys(sorted, first, count);
        for (uint32_t rank = first; rank < end; rank++) {
            sweep->lines[rank] = sorted[rank].value;
            sweep->ranks[sorted[rank].value / 2] = (struct rank){rank, first, end - 1};
        }
    }
}

static void open_neighbours(struct sweep *sweep, uint32_t horizontal)
{
    wb_bit_set_add(&sweep->open, sweep->ranks[horizontal / 2].own);
    wb_bit_set_add(&sweep->open, sweep->ranks[horizontal / 2 + 1].own);
}

/* A neighbour stays open if its other end is further north. */
static void close_neighbours(struct sweep *sweep, uint32_t horizontal)
{
    const int64_t y = sweep->corners[horizontal].y;
    const int64_t came_from = sweep->corners[horizontal - 1].y;
    const int64_t goes_to = sweep->corners[horizontal + 2].y;
    if (came_from <= y)
        wb_bit_set_remove(&sweep->open, sweep->ranks[horizontal / 2].own);
    if (goes_to <= y)
        wb_bit_set_remove(&sweep->open, sweep->ranks[horizontal / 2 + 1].own);
}

/* Returns how many there are. */
static int64_t list_crossings(struct sweep *sweep, uint32_t horizontal)
{
    const struct rank from = sweep->ranks[horizontal / 2], to = sweep->ranks[horizontal / 2 + 1];
    const uint32_t first = (uint32_t)mower_min(from.first, to.first),
                   last = (uint32_t)mower_max(from.last, to.last);
    int64_t count = 0;
    for (uint32_t rank = wb_bit_set_next(&sweep->open, first); rank <= last;
         rank = wb_bit_set_next(&sweep->open, rank + 1)) {
        if (rank == from.own || rank == to.own)
            continue;
        const struct mower_corner *const vertical = &sweep->corners[sweep->lines[rank]];
        sweep->shortest =
            mower_min(sweep->shortest, mower_crossing_gap(vertical, &sweep->corners[horizontal]));
        count++;
    }
    return count;
}

/* The sweep takes the lines far out of their order in memory. */
static void prefetch_line(const struct sweep *sweep, uint32_t horizontal)
{
    __builtin_prefetch(&sweep->ranks[horizontal / 2]);
    __builtin_prefetch(&sweep->corners[horizontal - 1].y);
    __builtin_prefetch(&sweep->corners[horizontal + 2].y);
}

/* Touching counts as crossing, so at each height lines open first and close last. */
static enum wb_status sweep_north(struct sweep *sweep, const struct wb_keyed *sorted,
                                  uint32_t count)
{
    for (uint32_t first = 0, end = 0; first < count; first = end) {
        end = end_of_equal_keys(sorted, first, count);
        for (uint32_t i = first; i < end; i++) {
            if (i + PREFETCH_AHEAD < count)
                prefetch_line(sweep, sorted[i + PREFETCH_AHEAD].value);
            open_neighbours(sweep, sorted[i].value);
        }
        for (uint32_t i = first; i < end; i++) {
            if (!mower_spend(&sweep->allowance, list_crossings(sweep, sorted[i].value), i, count))
                return WB_TOO_LARGE;
        }
        for (uint32_t i = first; i < end; i++)
            close_neighbours(sweep, sorted[i].value);
    }
    return WB_OK;
}

static enum wb_status search(const struct mower_corners *corners, const struct wb_context *context,
                             struct mower_allowance allowance, int64_t *gap)
{
    const uint32_t horizontals = corners->lines / 2, verticals = horizontals + 1;
    struct wb_keyed *const items = wb_allocate(context, verticals, 2 * sizeof *items);
    uint64_t *const words = wb_allocate(context, wb_bit_set_words(verticals), sizeof *words);
    struct sweep sweep = {.corners = corners->at,
                          .ranks = wb_allocate(context, verticals, sizeof *sweep.ranks),
                          .lines = wb_allocate(context, verticals, sizeof *sweep.lines),
                          .allowance = allowance,
                          .shortest = corners->turns_back ? 2 : MOWER_NO_GAP};
    enum wb_status status = WB_OUT_OF_MEMORY;
    if (items && words && sweep.ranks && sweep.lines) {
        sweep.open = wb_bit_set_empty(words, verticals);
        rank_verticals(&sweep, sort_lines(corners->at, false, items, verticals), verticals);
        status =
            sweep_north(&sweep, sort_lines(corners->at, true, items, horizontals), horizontals);
    }
    if (status == WB_OK)
        *gap = mower_answer(sweep.shortest);
    wb_release(context, sweep.lines);
    wb_release(context, sweep.ranks);
    wb_release(context, words);
    wb_release(context, items);
    return status;
}

enum wb_status mower_crossings_within(const struct mower_path *path,
                                      const struct wb_context *context,
                                      struct mower_allowance allowance, int64_t *gap)
{
    struct mower_corners corners;
    enum wb_status status = mower_list_corners(path, context, &corners);
    if (status != WB_OK)
        return status;
    status = search(&corners, context, allowance, gap);
    wb_release(context, corners.at);
    return status;
}

static enum wb_status shortest_gap(const struct mower_path *path, const struct wb_context *context,
                                   int64_t *gap)
{
    return mower_crossings_within(path, context, MOWER_NO_LIMIT, gap);
}

const struct mower_strategy mower_crossings = {
    .info = {.name = "crossings",
             .summary = "one sweep lists all crossings",
             .time = {WB_QUADRATIC, "moves"},
             .space = {WB_LINEAR, "moves"}},
    .shortest_gap = shortest_gap,
};
