/* Estimate what each strategy would cost on a path, and run the cheapest.
 *
 * Most costs follow from the numbers of steps and moves. That of `crossings` follows from a sample
 * of the moves. That of `boxes` shows only as it runs, so it goes first, with the cheapest of the
 * others as its allowance.
 *
 * The costs are measured nanoseconds, but only their ratios matter. */
#include <math.h>

#include "core/radix_sort.h"
#include "mower/auto.h"
#include "mower/names.h"

extern const struct mower_strategy mower_grid, mower_hash, mower_tiles, mower_segments, mower_sweep,
    mower_crossings;

/* What fits in the first two levels of the cache. */
enum { LEVEL_1_AREA = 1 << 13, LEVEL_2_AREA = 1 << 18, CACHED_STEPS = 1 << 16 };
enum { TOO_LONG_TO_WALK = 1 << 24 }; /* in steps; it keeps the memory small */

static const double BOXES_UNIT = 20, CROSSING = 6;        /* a unit of each search's work */
static const double BOXES_EASY = 20, BOXES_ORDINARY = 32; /* a move in `boxes` */

struct size {
    double steps, moves, lines;
};

struct choice {
    const struct mower_strategy *strategy;
    double cost;
};

static struct choice cheaper(struct choice best, const struct mower_strategy *strategy, double cost)
{
    return cost < best.cost ? (struct choice){strategy, cost} : best;
}

static double bits_of(double number)
{
    return wb_bit_length((uint64_t)number);
}

static double grid_cost(struct size size, double area)
{
    if (area < LEVEL_1_AREA)
        return 2 * size.moves + 0.6 * size.steps + 0.06 * area;
    if (area < LEVEL_2_AREA)
        return 2 * size.moves + 0.9 * size.steps + 0.12 * area;
    return 2 * size.moves + 1.5 * size.steps + 0.6 * area;
}

static double sweep_cost(struct size size)
{
    const double line =
        size.lines < MOWER_FEW_LINES ? 6 + 0.75 * size.lines : 16 * bits_of(size.lines) - 30;
    return 100 + 3 * size.moves + line * size.lines;
}

static double crossings_cost(struct size size, double crossings)
{
    const double sort_passes = bits_of(size.steps) / fmin(bits_of(size.lines), WB_MAX_DIGIT_BITS);
    return 300 + 3 * size.moves + (10 + 6 * sort_passes) * size.lines + CROSSING * crossings;
}

/* It leaves the bounding box in `box` if it chooses `grid`. */
static struct choice cheaper_walk(struct choice best, const struct mower_path *path,
                                  struct size size, struct mower_box *box)
{
    if (size.steps > TOO_LONG_TO_WALK)
        return best;
    best = cheaper(best, &mower_tiles, 150 + 4 * size.moves + 1.8 * size.steps);
    if (size.steps < CACHED_STEPS)
        best = cheaper(best, &mower_hash, 50 + 2 * size.moves + 2.4 * size.steps);
    if (grid_cost(size, 0) >= best.cost)
        return best;
    *box = mower_bounds(path);
    const int64_t area = (box->east - box->west + 1) * (box->north - box->south + 1);
    return cheaper(best, &mower_grid, grid_cost(size, (double)area));
}

/* Tries half of the N legs, each against one at random. A pair that touches stands for N. */
static double guess_crossings(struct mower_legs legs)
{
    uint64_t touching = 0;
    for (size_t i = 0; i + 1 < legs.count; i += 2) {
        const uint64_t noise = mower_scramble(i * MOWER_SCATTER) >> 32;
        const size_t one = i + noise % 2, other = (size_t)(noise * legs.count >> 32);
        touching += (one != other) & mower_boxes_touch(&legs.at[one].box, &legs.at[other].box);
    }
    return (double)(touching * legs.count);
}

/* A share is a sixth of the `cost` of falling back, but always enough for an ordinary path.
 *
 * A search may start slowly and then speed up, as `boxes` does once it has found a short gap. The
 * more it would then lose to have fallen back, the larger the first share. At three quarters of the
 * cost, giving up too soon and too late lose about the same. */
static struct mower_allowance allowance_for(double cost, double unit, struct size size)
{
    const double ordinary = BOXES_ORDINARY * size.lines, work = fmax(cost, ordinary) / unit;
    const double loss = fmax(0, 1 - ordinary / cost);
    return (struct mower_allowance){.left = (int64_t)(work * (1 + 3.5 * loss * loss) / 6),
                                    .share = (int64_t)(work / 6)};
}

/* WB_TOO_LARGE if `boxes` gives up. `best` is then what to run. */
static enum wb_status try_boxes(const struct mower_path *path, struct size size,
                                const struct wb_context *context, struct choice *best, int64_t *gap)
{
    struct mower_legs legs;
    enum wb_status status = mower_list_legs(path, context, &legs);
    if (status != WB_OK)
        return status;
    if (crossings_cost(size, 0) < best->cost)
        *best = cheaper(*best, &mower_crossings, crossings_cost(size, guess_crossings(legs)));
    status = mower_boxes_within(legs, context, allowance_for(best->cost, BOXES_UNIT, size), gap);
    wb_release(context, legs.at);
    return status;
}

/* The sample may have missed the crossings, so this too has an allowance. */
static enum wb_status list_crossings(const struct mower_path *path, struct size size,
                                     const struct wb_context *context, int64_t *gap)
{
    const enum wb_status status = mower_crossings_within(
        path, context, allowance_for(1.5 * sweep_cost(size), CROSSING, size), gap);
    return status == WB_TOO_LARGE ? mower_sweep.shortest_gap(path, context, gap) : status;
}

enum wb_status mower_run_cheapest(const struct mower_path *path, uint64_t steps, size_t lines,
                                  const struct wb_context *context, int64_t *gap)
{
    const struct size size = {(double)steps, (double)path->count, (double)lines};
    struct mower_box box = {0};
    struct choice best = {&mower_sweep, sweep_cost(size)};
    best = cheaper(best, &mower_segments, size.moves * (5 + 0.6 * size.moves));
    best = cheaper_walk(best, path, size, &box);
    enum wb_status status = WB_TOO_LARGE;
    if (best.cost > BOXES_EASY * size.moves)
        status = try_boxes(path, size, context, &best, gap);
    if (status != WB_TOO_LARGE)
        return status;
    if (best.strategy == &mower_grid)
        return mower_grid_over(path, context, box, gap);
    if (best.strategy == &mower_crossings)
        return list_crossings(path, size, context, gap);
    return best.strategy->shortest_gap(path, context, gap);
}
