/* Draws a path, with its shortest loop marked. */
#include "builtin/mower/mower.h"
#include "mower/path.h"

enum { MAX_DRAWN_MOVES = 20000, MAX_LABELLED_TIME = 99999 };

/* The mower at one moment. */
struct walker {
    const struct mower_move *move, *end; /* the one that it is on */
    int64_t left;                        /* the steps of that move which are still to come */
    int64_t x, y, time;
};

static struct walker start_of(const struct mower_path *path)
{
    if (path->count == 0)
        return (struct walker){0};
    return (struct walker){path->moves, path->moves + path->count, path->moves->distance, 0, 0, 0};
}

/* It stops at the end of the path. Anywhere else, `left` is above 0 afterwards. */
static void advance(struct walker *walker, int64_t steps)
{
    while (walker->move != walker->end && (steps > 0 || walker->left == 0)) {
        const int64_t taken = mower_min(steps, walker->left);
        walker->x += mower_dx[walker->move->direction] * taken;
        walker->y += mower_dy[walker->move->direction] * taken;
        walker->time += taken;
        walker->left -= taken;
        steps -= taken;
        if (walker->left == 0 && ++walker->move != walker->end)
            walker->left = walker->move->distance;
    }
}

/* The steps after which two walkers meet, if they do before either turns; otherwise up to that
 * turn.
 */
static int64_t steps_to_meet_or_turn(const struct walker *early, const struct walker *late)
{
    const int64_t dx = mower_dx[early->move->direction] - mower_dx[late->move->direction];
    const int64_t dy = mower_dy[early->move->direction] - mower_dy[late->move->direction];
    const int64_t to_turn = mower_min(early->left, late->left);
    if (dx == 0 && dy == 0)
        return to_turn;
    const int64_t to_meet = dx != 0 ? (late->x - early->x) / dx : (late->y - early->y) / dy;
    return to_meet > 0 ? mower_min(to_meet, to_turn) : to_turn;
}

/* Sends two mowers along the path, `gap` steps apart. They meet where the shortest loop starts. */
static struct walker start_of_loop(const struct mower_path *path, int64_t gap)
{
    struct walker early = start_of(path), late = early;
    advance(&early, 0);
    advance(&late, gap);
    while ((early.x != late.x || early.y != late.y) && late.move != late.end) {
        const int64_t steps = steps_to_meet_or_turn(&early, &late);
        advance(&early, steps);
        advance(&late, steps);
    }
    return early;
}

static struct point place_of(const struct walker *walker)
{
    return (struct point){(double)walker->x, (double)walker->y};
}

/* Every `stride`-th corner of the next `steps` steps, and both ends. */
static struct polyline trace(struct pool *pool, struct walker walker, int64_t steps, size_t stride)
{
    struct polyline line = {0};
    for (size_t corner = 0; steps > 0 && walker.move != walker.end; corner++) {
        if (corner % stride == 0)
            APPEND(pool, line.at, line.count, place_of(&walker));
        const int64_t taken = mower_min(steps, walker.left);
        advance(&walker, taken);
        steps -= taken;
    }
    APPEND(pool, line.at, line.count, place_of(&walker));
    return line;
}

static void mark_loop(struct pool *pool, const struct mower_path *path, int64_t gap, size_t stride,
                      struct drawing *drawing)
{
    const struct walker start = start_of_loop(path, gap);
    const char *const times =
        pool_format(pool, "times %s and %s", show_count(pool, (uint64_t)start.time),
                    show_count(pool, (uint64_t)(start.time + gap)));
    drawing->caption = pool_format(pool, "The shortest gap is %s, between %s",
                                   show_count(pool, (uint64_t)gap), times);
    drawing->marked = trace(pool, start, gap, gap < MAX_DRAWN_MOVES ? 1 : stride);
    /* Long times do not fit beside the path, and the caption has them. */
    const char *const label = start.time + gap <= MAX_LABELLED_TIME ? times : "the loop";
    if (start.x == 0 && start.y == 0)
        drawing->label_count = 0; /* one label is all that fits */
    APPEND(pool, drawing->labels, drawing->label_count,
           ((struct label){place_of(&start), label, LABEL_MARKED_POINT}));
}

bool mower_draw(struct pool *pool, const void *input, struct drawing *drawing)
{
    const struct mower_path *const path = input;
    const size_t stride = 1 + path->count / (MAX_DRAWN_MOVES + 1);
    int64_t gap = 0;
    if (mower_shortest_gap(path, NULL, &gap) != WB_OK)
        return false;
    *drawing = (struct drawing){.caption = "No cell is visited twice",
                                .path = trace(pool, start_of(path), INT64_MAX, stride)};
    APPEND(pool, drawing->labels, drawing->label_count,
           ((struct label){{0, 0}, "start", LABEL_POINT}));
    if (gap != MOWER_NO_REVISIT)
        mark_loop(pool, path, gap, stride, drawing);
    if (stride > 1)
        drawing->caption =
            pool_format(pool, "%s (simplified: one corner in %zu)", drawing->caption, stride);
    return true;
}
