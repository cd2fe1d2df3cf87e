/* Divide the path in time, and sweep a line northwards over the two halves.
 *
 * Of the earlier lines that a line crosses, only the latest can give its shortest gap. The mower's
 * earlier route between two of those crossings was no shorter than the straight way along this
 * line, so the later crossing's gap is no larger. The same holds backwards in time. So each
 * horizontal line asks the other half just one question, however many crossings it has: which
 * vertical line that I cross is nearest in time?
 *
 *        2     6   4        Vertical lines 2, 4 and 6 are from the early half, numbered in time.
 *     ---|-----|---|--->    A line of the late half crosses all three, but it need only try 6:
 *        |     |   |        from 4 to 6 took the mower at least as long as it takes this line.
 *
 * The sweep answers it from a tree over the x order of the vertical lines that it is passing.
 * That is O(N log N) a level, and O(N log^2 N) in all. The events are sorted only once; each
 * level deals them out to its halves in order. */
#include <string.h>

#include "core/max_tree.h"
#include "core/sort.h"
#include "mower/corners.h"

enum { FEW_LINES = 48 }; /* fewer are tried in pairs, which is quicker */

/* In the order that events at one coordinate must take, so that touching counts as crossing. */
enum kind { OPEN, POINT, CLOSE, KINDS };

/* A vertical line opens and closes, and a horizontal one is a point of the sweep. Ranks number
 * the vertical lines of the range in hand from west to east; the line spans `first` to `end`. */
struct event {
    uint32_t line_and_kind;
    uint32_t first, end;
};

struct sweep {
    const struct mower_corner *corners;
    uint32_t *early_before; /* by rank: how many lines of lower rank are in the early half */
    uint32_t *nodes;        /* of the two trees; all zeros between sweeps */
    int64_t shortest;
};

static void try_pair(struct sweep *sweep, uint32_t vertical, uint32_t horizontal)
{
    sweep->shortest = mower_min(sweep->shortest, mower_crossing_gap(&sweep->corners[vertical],
                                                                    &sweep->corners[horizontal]));
}

static void try_against_range(struct sweep *sweep, uint32_t horizontal, uint32_t first,
                              uint32_t last)
{
    for (uint32_t vertical = first; vertical <= last; vertical += 2)
        try_pair(sweep, vertical, horizontal);
}

static uint32_t count_events(uint32_t first, uint32_t last)
{
    return (last - first) / 2 * 3 + 2;
}

static void count_early_ranks(struct sweep *sweep, const struct event *events, uint32_t first,
                              uint32_t last, uint32_t pivot)
{
    uint32_t *const before = sweep->early_before;
    for (const struct event *event = events; event < events + count_events(first, last); event++)
        before[event->line_and_kind % KINDS == POINT ? 0 : event->end] =
            event->line_and_kind / KINDS < pivot;
    before[0] = 0;
    for (uint32_t rank = 1; rank <= (last - first) / 2 + 1; rank++)
        before[rank] += before[rank - 1];
}

/* Searches across the pivot, and deals the events out to `dealt` with the ranks of their half. */
static void sweep_halves(struct sweep *sweep, const struct event *events, struct event *dealt,
                         uint32_t first, uint32_t last, uint32_t pivot)
{
    const uint32_t early_count = (pivot + 1 - first) / 2, late_count = (last + 1 - pivot) / 2;
    const struct wb_max_tree trees[] = {{sweep->nodes, early_count},
                                        {sweep->nodes + 2 * (size_t)early_count, late_count}};
    struct event *out[] = {dealt, dealt + count_events(first, pivot - 1)};
    for (const struct event *event = events; event < events + count_events(first, last); event++) {
        const uint32_t line = event->line_and_kind / KINDS, kind = event->line_and_kind % KINDS;
        if (line == pivot)
            continue;
        const bool late = line > pivot;
        const uint32_t west = sweep->early_before[event->first],
                       east = sweep->early_before[event->end];
        const uint32_t firsts[] = {west, event->first - west}, ends[] = {east, event->end - east};
        *out[late]++ = (struct event){event->line_and_kind, firsts[late], ends[late]};
        /* The trees hold nearness to the pivot: the line's number, inverted in the late half. */
        if (kind != POINT) {
            wb_max_tree_set(trees[late], firsts[late], kind == CLOSE ? 0 : late ? ~line : line + 1);
            continue;
        }
        const uint32_t nearest = wb_max_tree_query(trees[!late], firsts[!late], ends[!late]);
        if (nearest)
            try_pair(sweep, late ? nearest - 1 : ~nearest, line);
    }
}

/* `first` and `last` are vertical lines. The pivot is a horizontal one, tried on its own, so that
 * no two neighbours are in different halves. */
static void search(struct sweep *sweep, struct event *events, struct event *spare, uint32_t first,
                   uint32_t last)
{
    if (last - first < FEW_LINES) {
        for (uint32_t horizontal = first + 1; horizontal < last; horizontal += 2)
            try_against_range(sweep, horizontal, first, last);
        return;
    }
    const uint32_t pivot = (first + last) / 2 | 1, early_events = count_events(first, pivot - 1);
    try_against_range(sweep, pivot, first, last);
    count_early_ranks(sweep, events, first, last, pivot);
    sweep_halves(sweep, events, spare, first, last, pivot);
    search(sweep, spare, events, first, pivot - 1);
    search(sweep, spare + early_events, events + early_events, pivot + 1, last);
}

/* Sorts the ends of the lines that run along one axis, with the other lines as points. */
static const struct wb_keyed *sort_along(const struct mower_corners *corners, bool northwards,
                                         struct wb_keyed *items, size_t *count)
{
    *count = 0;
    for (uint32_t line = 0; line < corners->lines; line++) {
        const struct mower_corner *const at = &corners->at[line];
        const int64_t from = northwards ? at->y : at->x, to = northwards ? at[1].y : at[1].x;
        const bool runs_along = (line % 2 == 0) == northwards;
        const enum kind kind = runs_along ? OPEN : POINT;
        items[(*count)++] =
            (struct wb_keyed){mower_min(from, to) * KINDS + kind, line * KINDS + kind};
        if (runs_along)
            items[(*count)++] =
                (struct wb_keyed){mower_max(from, to) * KINDS + CLOSE, line * KINDS + CLOSE};
    }
    return wb_sort(items, *count);
}

/* `by_line` is scratch space for the ranks. */
static void list_events(const struct mower_corners *corners, struct wb_keyed *items,
                        struct event *by_line, struct event *events)
{
    size_t count = 0;
    const struct wb_keyed *sorted = sort_along(corners, false, items, &count);
    for (uint32_t i = 0, rank = 0; i < count; i++) {
        const uint32_t line = sorted[i].value / KINDS, kind = sorted[i].value % KINDS;
        if (kind != CLOSE)
            by_line[line].first = rank;
        rank += kind == POINT;
        by_line[line].end = rank;
    }
    sorted = sort_along(corners, true, items, &count);
    for (size_t i = 0; i < count; i++) {
        events[i] = by_line[sorted[i].value / KINDS];
        events[i].line_and_kind = sorted[i].value;
    }
}

static enum wb_status search_all(const struct mower_corners *corners,
                                 const struct wb_context *context, int64_t *gap)
{
    const uint32_t last = corners->lines - 1;
    const size_t event_count = count_events(0, last), verticals = last / 2 + 1;
    struct wb_keyed *const items = wb_allocate(context, 2 * event_count, sizeof *items);
    struct event *const events = wb_allocate(context, 2 * event_count, sizeof *events);
    uint32_t *const nodes = wb_allocate(context, 3 * verticals + 1, sizeof *nodes);
    const bool allocated = items && events && nodes;
    if (allocated) {
        struct sweep sweep = {corners->at, nodes + 2 * verticals, nodes,
                              corners->turns_back ? 2 : MOWER_NO_GAP};
        memset(nodes, 0, 2 * verticals * sizeof *nodes);
        if (last >= FEW_LINES)
            list_events(corners, items, events + event_count, events);
        search(&sweep, events, events + event_count, 0, last);
        *gap = mower_answer(sweep.shortest);
    }
    wb_release(context, nodes);
    wb_release(context, events);
    wb_release(context, items);
    return allocated ? WB_OK : WB_OUT_OF_MEMORY;
}

static enum wb_status shortest_gap(const struct mower_path *path, const struct wb_context *context,
                                   int64_t *gap)
{
    struct mower_corners corners;
    enum wb_status status = mower_list_corners(path, context, &corners);
    if (status != WB_OK)
        return status;
    status = search_all(&corners, context, gap);
    wb_release(context, corners.at);
    return status;
}

const struct mower_strategy mower_sweep = {
    .info = {.name = "sweep",
             .summary = "split the path, sweep a line",
             .time = {WB_N_LOG2_N, "moves"},
             .space = {WB_LINEAR, "moves"}},
    .shortest_gap = shortest_gap,
};
