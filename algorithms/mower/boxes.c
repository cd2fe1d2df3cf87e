/* Put a bounding box round every four moves, every four of those, and so on.
 *
 * Then go through the path in order. Each range of moves keeps a list of the earlier ranges of its
 * size that could improve the answer: their boxes touch its own, and less time lies between them
 * than the best gap so far. Its four parts need look only inside those, and at each other.
 *
 * On most paths the lists stay short, and the time is O(N). On one that never meets itself while
 * all its boxes overlap, they hold everything. */
#include "mower/auto.h"

enum { PARTS = 4, PART_BITS = 2, MOST_LEVELS = 13 };

_Static_assert(MOWER_MAX_MOVES < 1 << PART_BITS * (MOST_LEVELS - 1), "one box must hold them all");

/* Range i of level k has 4^k legs, from leg i * 4^k. Level 0 is the legs themselves. */
struct level {
    struct mower_box *boxes;
    size_t count;
};

/* Ranges of one level, oldest first. */
struct ranges {
    uint32_t *first, *end;
};

struct search {
    struct mower_legs legs;
    struct level levels[MOST_LEVELS];
    struct mower_allowance allowance;
    int64_t shortest;
};

static size_t count_above(size_t count)
{
    return (count + PARTS - 1) / PARTS;
}

static size_t end_of_parts(size_t range, size_t count)
{
    return (size_t)mower_min((int64_t)(range + 1) * PARTS, (int64_t)count);
}

static const struct mower_box *box_of(const struct search *search, uint32_t level, size_t range)
{
    return level == 0 ? &search->legs.at[range].box : &search->levels[level].boxes[range];
}

/* Returns the top level, which has one range. */
static uint32_t draw_boxes(struct search *search, struct mower_box *next)
{
    uint32_t level = 0;
    do {
        const size_t below = search->levels[level].count;
        search->levels[level + 1] = (struct level){next, count_above(below)};
        for (size_t range = 0; range < count_above(below); range++) {
            struct mower_box box = *box_of(search, level, range * PARTS);
            for (size_t part = range * PARTS + 1; part < end_of_parts(range, below); part++)
                box = mower_box_around(box, *box_of(search, level, part));
            *next++ = box;
        }
    } while (search->levels[++level].count > 1);
    return level;
}

/* When the mower finishes the legs before `leg`. */
static int64_t time_before(const struct search *search, size_t leg)
{
    const struct mower_leg *const last = &search->legs.at[leg - 1];
    return mower_max(mower_time_at(last, last->box.west, last->box.south),
                     mower_time_at(last, last->box.east, last->box.north));
}

static struct ranges drop_old(const struct search *search, struct ranges earlier, uint32_t level,
                              size_t leg)
{
    while (earlier.first < earlier.end &&
           time_before(search, leg) -
                   time_before(search, ((size_t)*earlier.first + 1) << PART_BITS * level) >=
               search->shortest)
        earlier.first++;
    return earlier;
}

static void try_pair(struct search *search, size_t early, size_t late)
{
    const struct mower_leg *const legs = search->legs.at;
    if (mower_boxes_touch(&legs[early].box, &legs[late].box))
        search->shortest =
            mower_min(search->shortest, mower_gap_between(&legs[early], &legs[late]));
}

static void search_legs(struct search *search, size_t range, struct ranges earlier)
{
    const size_t first = range * PARTS, end = end_of_parts(range, search->legs.count);
    for (size_t late = first; late < end; late++) {
        for (size_t early = first; early < late; early++)
            try_pair(search, early, late);
    }
    for (const uint32_t *at = earlier.first; at < earlier.end; at++) {
        for (size_t late = first; late < end; late++) {
            for (size_t part = 0; part < PARTS; part++)
                try_pair(search, (size_t)*at * PARTS + part, late);
        }
    }
}

/* The lists of the lower levels go behind `earlier`. False if the allowance runs out. */
static bool search_range(struct search *search, uint32_t level, size_t range, struct ranges earlier)
{
    if (!mower_spend(&search->allowance, 1 + (earlier.end - earlier.first),
                     range << PART_BITS * level, search->legs.count))
        return false;
    if (level == 1) {
        search_legs(search, range, earlier);
        return true;
    }
    const struct mower_box *const boxes = search->levels[level - 1].boxes;
    const size_t first = range * PARTS, end = end_of_parts(range, search->levels[level - 1].count);
    for (size_t late = first; late < end; late++) {
        const struct mower_box box = boxes[late];
        struct ranges near = {earlier.end, earlier.end};
        for (const uint32_t *at = earlier.first; at < earlier.end; at++) {
            for (uint32_t part = 0; part < PARTS; part++) {
                *near.end = *at * PARTS + part;
                near.end += mower_boxes_touch(&boxes[*at * PARTS + part], &box);
            }
        }
        for (size_t early = first; early < late; early++) {
            *near.end = (uint32_t)early;
            near.end += mower_boxes_touch(&boxes[early], &box);
        }
        near = drop_old(search, near, level - 1, late << PART_BITS * (level - 1));
        if (!search_range(search, level - 1, late, near))
            return false;
    }
    return true;
}

enum wb_status mower_boxes_within(struct mower_legs legs, int64_t known,
                                  const struct wb_context *context,
                                  struct mower_allowance allowance, int64_t *gap)
{
    const size_t ranges = legs.count / (PARTS - 1) + MOST_LEVELS;
    struct mower_box *const boxes = wb_allocate(context, ranges, sizeof *boxes + sizeof(uint32_t));
    if (!boxes)
        return WB_OUT_OF_MEMORY;
    uint32_t *const lists = (uint32_t *)(boxes + ranges);
    struct search search = {legs, {{.count = legs.count}}, allowance, known};
    const uint32_t top = draw_boxes(&search, boxes);
    const bool finished = search_range(&search, top, 0, (struct ranges){lists, lists});
    wb_release(context, boxes);
    if (!finished)
        return WB_TOO_LARGE;
    *gap = mower_answer(search.shortest);
    return WB_OK;
}

static enum wb_status shortest_gap(const struct mower_path *path, const struct wb_context *context,
                                   int64_t *gap)
{
    struct mower_legs legs;
    enum wb_status status = mower_list_legs(path, context, &legs);
    if (status != WB_OK)
        return status;
    status = mower_boxes_within(legs, MOWER_NO_GAP, context, MOWER_NO_LIMIT, gap);
    wb_release(context, legs.at);
    return status;
}

const struct mower_strategy mower_boxes = {
    .info = {.name = "boxes",
             .summary = "nested boxes around the moves",
             .time = {WB_QUADRATIC, "moves"},
             .space = {WB_LINEAR, "moves"}},
    .shortest_gap = shortest_gap,
};
