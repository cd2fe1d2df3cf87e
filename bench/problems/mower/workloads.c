/* The shapes of path that the mower's strategies are timed on.
 *
 * No statement here draws two random numbers: C leaves their order open, and the bytes must be
 * the same on every platform. */
#include "problems/mower/pen.h"

enum { JUDGE_DISTANCE = 10, LAPS = 20 };

static uint64_t smaller(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

/* A move of the judge's length that stops at step `end`. */
static void short_move(struct pen *pen, uint64_t direction, uint64_t end)
{
    pen_move(pen, direction, smaller(pen_roll(pen, JUDGE_DISTANCE), end - pen->steps));
}

static uint64_t left_or_right(struct pen *pen, uint64_t direction)
{
    return direction + 2 * pen_roll(pen, 2) - 1;
}

static void random_shape(struct pen *pen, uint64_t steps)
{
    while (pen->steps < steps)
        short_move(pen, pen_roll(pen, 4), steps);
}

static void turns_shape(struct pen *pen, uint64_t steps)
{
    for (uint64_t direction = 0; pen->steps < steps; direction = left_or_right(pen, direction))
        short_move(pen, direction, steps);
}

static void stairs_shape(struct pen *pen, uint64_t steps)
{
    while (pen->steps < steps)
        short_move(pen, pen->moves % 2 ? MOWER_EAST : MOWER_NORTH, steps);
    pen->gap = MOWER_NO_REVISIT;
}

static void spiral_shape(struct pen *pen, uint64_t steps)
{
    while (pen->steps < steps)
        pen_move(pen, pen->moves, smaller(pen->moves / 2 + 1, steps - pen->steps));
    pen->gap = MOWER_NO_REVISIT;
}

/* The sides are cut into short moves, differently each lap, so that moves overlap in a line. */
static void laps_shape(struct pen *pen, uint64_t steps)
{
    const uint64_t half_lap = steps / LAPS / 2 < 2 ? 2 : steps / LAPS / 2;
    const uint64_t height = half_lap / 4 + pen_roll(pen, half_lap / 2);
    for (uint64_t side = 0; pen->steps < steps; side++) {
        const uint64_t corner =
            smaller(pen->steps + (side % 2 ? half_lap - height : height), steps);
        while (pen->steps < corner)
            short_move(pen, side, corner);
    }
    pen->gap = steps < 2 * half_lap ? MOWER_NO_REVISIT : (int64_t)(2 * half_lap);
}

/* The loop hangs below the stairs, where no step before or after it goes. */
static void planted_shape(struct pen *pen, uint64_t steps)
{
    const uint64_t width = pen_roll(pen, steps < 8 ? 1 : steps / 8);
    const uint64_t height = pen_roll(pen, steps < 8 ? 1 : steps / 8);
    const uint64_t loop = 2 * (width + height), lead = steps >= loop + 2;
    stairs_shape(pen, lead ? pen_roll(pen, steps - loop - 1) - 1 : 0);
    pen_move(pen, MOWER_EAST, width + lead);
    pen_move(pen, MOWER_SOUTH, height);
    pen_move(pen, MOWER_WEST, width);
    pen_move(pen, MOWER_NORTH, height + (steps > loop));
    stairs_shape(pen, steps);
    pen->gap = (int64_t)loop;
}

#define GENERATOR(name, axis)                                                                \
    static struct generated generate_##name(uint64_t size, struct random *random, FILE *out) \
    {                                                                                        \
        const struct pen pen = pen_draw(name##_shape, size, random, out);                    \
        return (struct generated){pen.axis, pen.gap != 0, pen.gap};                          \
    }

GENERATOR(random, steps)
GENERATOR(turns, steps)
GENERATOR(stairs, steps)
GENERATOR(spiral, steps)
GENERATOR(laps, steps)
GENERATOR(planted, steps)

/* A pass has 100,000 different steps. A recent branch predictor learns a third as many. */
static uint32_t inputs_of_steps(uint64_t steps)
{
    return (uint32_t)smaller(1 + 99999 / steps, MOST_INPUTS);
}

static const struct axis steps_axis = {
    .name = "steps",
    .unit = "step",
    .unit_power = 1,

    .largest = 50000000, /* about nine million moves, which is within the reader's limit */
    .judge_limit = 1000,
    .usual_sizes = (const uint64_t[]){4, 16, 64, 250, 1000, 4000, 20000, 100000, 0},
    .full_sizes =
        (const uint64_t[]){4,      8,      16,      32,      64,      125,   250,   500,
                           1000,   2000,   4000,    8000,    16000,   32000, 64000, 125000,
                           250000, 500000, 1000000, 2000000, 4000000, 0},
    .inputs = inputs_of_steps,
};

#define WORKLOAD(title, words, along, sketch)                                                    \
    {                                                                                            \
        .name = #title, .summary = (words), .axis = &along##_axis, .generate = generate_##title, \
        .sketch_size = (sketch)                                                                  \
    }

const struct workload mower_workloads[] = {
    WORKLOAD(random, "any direction, distances 1 to 10: the judge's shape", steps, 400),
    WORKLOAD(turns, "always turns left or right, distances 1 to 10", steps, 400),
    WORKLOAD(stairs, "two directions only: no revisit, a huge bounding box", steps, 120),
    WORKLOAD(spiral, "the snail's own path: no revisit, dense", steps, 168),
    WORKLOAD(laps, "one loop, twenty times: nearly every step is a revisit", steps, 800),
    WORKLOAD(planted, "no revisit but one loop of known length, at a random place", steps, 160),
    {0},
};
