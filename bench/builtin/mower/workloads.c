/* The shapes of path that the mower's strategies are timed on.
 *
 * No statement here draws two random numbers: C leaves their order open, and the bytes must be
 * the same on every platform. */
#include "builtin/mower/pen.h"

enum { JUDGE_DISTANCE = 10, LAPS = 20, MAX_PATHS = 2048 };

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

/* The path repeats itself about as often as a move is long. That is where a hash that is linear in
 * the coordinates can send every repeat to the same few slots. */
static void periodic_shape(struct pen *pen, uint64_t steps)
{
    const uint64_t longest = 1 + 2 * (uint64_t)sqrt((double)steps);
    const uint64_t east = pen_roll(pen, longest);
    const uint64_t north = pen_roll(pen, longest);
    while (pen->steps < steps) {
        const bool is_north = pen->moves % 2;
        pen_move(pen, is_north ? MOWER_NORTH : MOWER_EAST,
                 smaller(is_north ? north : east, steps - pen->steps));
    }
    pen->gap = MOWER_NO_REVISIT;
}

static void long_shape(struct pen *pen, uint64_t moves)
{
    for (uint64_t direction = 0; pen->moves < moves; direction = left_or_right(pen, direction))
        pen_move(pen, direction, pen_roll(pen, MOWER_MAX_DISTANCE));
}

/* A distance between lanes such that `widest` of them are nearly as long as a move may be. */
static uint64_t roll_pitch(struct pen *pen, uint64_t widest)
{
    const uint64_t half = MOWER_MAX_DISTANCE / widest / 2;
    return half + pen_roll(pen, half);
}

/* The shortest loop closes where the first north-south lane meets the last east-west one. */
static void weave_shape(struct pen *pen, uint64_t moves)
{
    const uint64_t lanes = moves < 4 ? 1 : moves / 4, pitch = roll_pitch(pen, lanes + 1);
    for (uint64_t lane = 0; lane < lanes; lane++) {
        pen_move(pen, MOWER_EAST + 2 * lane, (lanes + 1) * pitch);
        pen_move(pen, MOWER_NORTH, pitch);
    }
    for (uint64_t lane = 0; lane < lanes; lane++) {
        pen_move(pen, MOWER_EAST + 2 * lanes, pitch);
        pen_move(pen, MOWER_SOUTH + 2 * lane, (lanes + 1) * pitch);
    }
    pen->gap = (int64_t)(4 * pitch);
}

/* The layer that panel `panel` of a paper strip lies in, once the strip is folded in half again and
 * again into `layers`. Paper does not pass through itself, so the folds nest. */
static uint64_t folded_layer(uint64_t panel, uint64_t layers)
{
    uint64_t layer = 0;
    for (uint64_t weight = 1; layers > 1; layers /= 2, weight *= 2) {
        const bool second_half = panel >= layers / 2;
        panel = second_half ? layers - 1 - panel : panel;
        layer += weight * (second_half ^ (panel & 1));
    }
    return layer;
}

/* The lanes are the folded strip's layers. A U-turn reaches out as far as it is wide, and so goes
 * round all that it encloses. */
static void meander_shape(struct pen *pen, uint64_t moves)
{
    uint64_t layers = 2, reach_before = 0;
    while (layers <= (moves + 1) / 2)
        layers *= 2;
    const uint64_t pitch = roll_pitch(pen, 3 * layers);
    for (uint64_t lane = 0; pen->moves < moves; lane++) {
        const uint64_t from = folded_layer(lane, layers), to = folded_layer(lane + 1, layers);
        const uint64_t reach = to > from ? to - from : from - to;
        pen_move(pen, MOWER_EAST + 2 * lane, (reach_before + layers + reach) * pitch);
        if (pen->moves < moves)
            pen_move(pen, to > from ? MOWER_NORTH : MOWER_SOUTH, reach * pitch);
        reach_before = reach;
    }
    pen->gap = MOWER_NO_REVISIT;
}

/* For a search. Moves that go straight on add up, so short ones can make any path too. */
static void any_steps_shape(struct pen *pen, uint64_t steps)
{
    for (uint64_t direction = 0; pen->steps < steps;) {
        direction += pen_roll(pen, 4);
        pen_move(pen, direction, smaller(pen_roll(pen, 16), steps - pen->steps));
    }
}

static void any_moves_shape(struct pen *pen, uint64_t moves)
{
    for (uint64_t direction = 0; pen->moves < moves;) {
        direction += pen_roll(pen, 4);
        pen_move(pen, direction, pen_roll(pen, MOWER_MAX_DISTANCE));
    }
}

#define WRITER(name, axis)                                                                 \
    static struct written write_##name(uint64_t size, struct wb_random *random, FILE *out) \
    {                                                                                      \
        const struct pen pen = pen_draw(name##_shape, size, random, out);                  \
        return (struct written){                                                           \
            .size = pen.axis, .answer_known = pen.gap != 0, .numbers = {pen.gap}};         \
    }

WRITER(random, steps)
WRITER(turns, steps)
WRITER(stairs, steps)
WRITER(spiral, steps)
WRITER(laps, steps)
WRITER(planted, steps)
WRITER(periodic, steps)
WRITER(long, moves)
WRITER(weave, moves)
WRITER(meander, moves)
WRITER(any_steps, steps)
WRITER(any_moves, moves)

/* A pass has 100,000 different steps. A recent branch predictor learns a third as many. */
static uint32_t inputs_of_steps(uint64_t steps)
{
    return (uint32_t)smaller(1 + 99999 / steps, MAX_PATHS);
}

static const uint64_t brief_sizes[] = {64, 250, 1000, 0};
/* Few sizes will do, as each has up to MAX_PATHS inputs. */
static const uint64_t check_sizes[] = {1, 3, 6, 12, 33, 101, 999, 0};

static const struct axis steps_axis = {
    .name = "steps",
    .unit = "step",
    .unit_power = 1,

    .largest = 50000000, /* about nine million moves, which is within the reader's limit */
    .judge_limit = 1000,
    .default_sizes = (const uint64_t[]){4, 16, 64, 250, 1000, 5000, 0},
    .brief_sizes = brief_sizes,
    .check_sizes = check_sizes,
    .wide_sizes = (const uint64_t[]){4, 16, 64, 250, 1000, 4000, 20000, 100000, 0},
    .full_sizes =
        (const uint64_t[]){4,      8,      16,      32,      64,      125,   250,   500,
                           1000,   2000,   4000,    8000,    16000,   32000, 64000, 125000,
                           250000, 500000, 1000000, 2000000, 4000000, 0},
    .inputs = inputs_of_steps,
};

static uint32_t inputs_of_moves(uint64_t moves)
{
    return inputs_of_steps(6 * moves);
}

static const struct axis moves_axis = {
    .name = "moves",
    .unit = "move",
    .unit_power = 1,
    .largest = MOWER_MAX_MOVES,
    .default_sizes = (const uint64_t[]){16, 64, 250, 1000, 5000, 0},
    .brief_sizes = brief_sizes,
    .check_sizes = check_sizes,
    .wide_sizes = (const uint64_t[]){16, 64, 256, 1000, 4000, 20000, 0},
    .full_sizes = (const uint64_t[]){16, 32, 64, 128, 256, 500, 1000, 2000, 4000, 8000, 16000,
                                     32000, 64000, 125000, 250000, 500000, 1000000, 0},
    .inputs = inputs_of_moves,
};

// clang-format off
#define WORKLOAD(title, words, along, sketch) \
    {#title, (words), &along##_axis, &writer_source, .write = write_##title, .sketch_size = (sketch)}
// clang-format on

const struct workload mower_workloads[] = {
    WORKLOAD(random, "any direction, distances 1 to 10, as in the contest", steps, 400),
    WORKLOAD(turns, "always turns left or right, distances 1 to 10", steps, 400),
    WORKLOAD(stairs, "two directions only: no revisit, a huge bounding box", steps, 120),
    WORKLOAD(spiral, "the snail's own path: no revisit, dense", steps, 168),
    WORKLOAD(laps, "one loop, twenty times: nearly every step is a revisit", steps, 800),
    WORKLOAD(planted, "no revisit but one loop of known length, at a random place", steps, 160),
    WORKLOAD(long, "like turns, with distances up to 10^9", moves, 60),
    WORKLOAD(weave, "east-west lanes, then north-south lanes across them: N^2/16 crossings", moves,
             32),
    WORKLOAD(meander, "lanes in scattered order that never touch, though all their boxes overlap",
             moves, 31),
    WORKLOAD(periodic, "one long pair of moves, repeated: a regular staircase", steps, 400),
    {0},
};

const struct search_space mower_spaces[] = {
    {WORKLOAD(any_steps, "", steps, 0), "turns"},
    {WORKLOAD(any_moves, "", moves, 0), "long"},
    {{0}, NULL},
};
