/* Put a bounding box round each half of the moves, each half of those, and so on.
 *
 * Two ranges of moves cannot improve the answer if their boxes are apart, or if more time lies
 * between them than the best gap so far. On most paths that leaves O(N) pairs. On one that never
 * meets itself while all its boxes overlap, it leaves them all. */
#include "mower/auto.h"
#include "mower/legs.h"

struct range {
    size_t first, end;
};

struct search {
    const struct mower_leg *legs;
    struct mower_box *boxes; /* of each range of two legs or more, at the index of its middle */
    struct mower_allowance allowance;
    int64_t shortest;
};

static size_t middle_of(struct range range)
{
    return (range.first + range.end) / 2;
}

static const struct mower_box *box_of(const struct search *search, struct range range)
{
    return range.end - range.first == 1 ? &search->legs[range.first].box
                                        : &search->boxes[middle_of(range)];
}

static int64_t end_time(const struct mower_leg *leg)
{
    return mower_max(mower_time_at(leg, leg->box.west, leg->box.south),
                     mower_time_at(leg, leg->box.east, leg->box.north));
}

static void search_between(struct search *search, struct range early, struct range late)
{
    if (--search->allowance.left < 0 ||
        !mower_boxes_touch(box_of(search, early), box_of(search, late)) ||
        end_time(&search->legs[late.first - 1]) - end_time(&search->legs[early.end - 1]) >=
            search->shortest)
        return;
    const size_t early_count = early.end - early.first, late_count = late.end - late.first;
    /* The halves that are closer in time go first: their gaps prune the rest. */
    if (early_count == 1 && late_count == 1) {
        search->shortest =
            mower_min(search->shortest,
                      mower_gap_between(&search->legs[early.first], &search->legs[late.first]));
    } else if (early_count > late_count) {
        search_between(search, (struct range){middle_of(early), early.end}, late);
        search_between(search, (struct range){early.first, middle_of(early)}, late);
    } else {
        search_between(search, early, (struct range){late.first, middle_of(late)});
        search_between(search, early, (struct range){middle_of(late), late.end});
    }
}

static void search_within(struct search *search, struct range range)
{
    if (range.end - range.first == 1 || search->allowance.left < 0)
        return;
    search->allowance.left += search->allowance.per_move;
    const struct range early = {range.first, middle_of(range)},
                       late = {middle_of(range), range.end};
    search_within(search, early);
    search_within(search, late);
    if (search->allowance.left < 0)
        return;
    const struct mower_box *const a = box_of(search, early), *const b = box_of(search, late);
    search->boxes[middle_of(range)] =
        (struct mower_box){mower_min(a->west, b->west), mower_max(a->east, b->east),
                           mower_min(a->south, b->south), mower_max(a->north, b->north)};
    search_between(search, early, late);
}

enum wb_status mower_boxes_within(const struct mower_path *path, const struct wb_context *context,
                                  struct mower_allowance allowance, int64_t *gap)
{
    struct mower_legs legs;
    enum wb_status status = mower_list_legs(path, context, &legs);
    if (status != WB_OK)
        return status;
    struct search search = {legs.at, wb_allocate(context, legs.count, sizeof *search.boxes),
                            allowance, MOWER_NO_GAP};
    status = WB_OUT_OF_MEMORY;
    if (search.boxes) {
        search_within(&search, (struct range){0, legs.count});
        status = search.allowance.left < 0 ? WB_TOO_LARGE : WB_OK;
    }
    if (status == WB_OK)
        *gap = mower_answer(search.shortest);
    wb_release(context, search.boxes);
    wb_release(context, legs.at);
    return status;
}

static enum wb_status shortest_gap(const struct mower_path *path, const struct wb_context *context,
                                   int64_t *gap)
{
    return mower_boxes_within(path, context, MOWER_NO_LIMIT, gap);
}

const struct mower_strategy mower_boxes = {
    .info = {.name = "boxes",
             .summary = "nested boxes around the moves",
             .time = {WB_QUADRATIC, "moves"},
             .space = {WB_LINEAR, "moves"}},
    .shortest_gap = shortest_gap,
};
