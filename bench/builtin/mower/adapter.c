#include "builtin/mower/mower.h"

#include <inttypes.h>

#include "mower/path.h"

struct input {
    struct mower_path path;
    struct mower_move *owned;
};

static const struct wb_info *strategy_at(size_t index)
{
    return (const struct wb_info *)mower_strategy_at(index);
}

static enum wb_status read_input(FILE *in, bool skip_origin, void *memory,
                                 struct wb_reading *reading)
{
    struct input *const input = memory;
    const enum wb_status status = mower_read(in, NULL, &input->owned, &input->path.count, reading);
    input->path.moves = input->owned;
    if (skip_origin)
        mower_skip_origin(input->owned, input->path.count);
    return status;
}

static void release(void *input)
{
    wb_release(NULL, ((struct input *)input)->owned);
}

static void *copy(const void *input, struct arena *arena)
{
    const struct mower_path *const path = input;
    const struct input copied = {
        .path = {arena_copy(arena, path->moves, path->count * sizeof *path->moves), path->count}};
    return copied.path.moves ? arena_copy(arena, &copied, sizeof copied) : NULL;
}

static void measure(const void *input, double variables[MAX_VARIABLES])
{
    const struct mower_path *const path = input;
    const struct mower_box box = mower_bounds(path);
    uint64_t steps = 0;
    (void)mower_count_steps(path, UINT64_MAX, &steps); /* the reader gives only valid paths */
    variables[0] = (double)steps;
    variables[1] = (double)path->count;
    variables[2] = (double)(box.east - box.west + 1) * (double)(box.north - box.south + 1);
}

static enum wb_status call(const struct wb_info *strategy, const void *input,
                           const struct wb_context *context, struct answer *answer)
{
    return ((const struct mower_strategy *)strategy)->shortest_gap(input, context, answer->numbers);
}

static void print(const void *input, const struct answer *answer, FILE *out)
{
    (void)input;
    (void)fprintf(out, "%" PRId64 "\n", answer->numbers[0]);
}

static size_t sketch(const void *input, struct corner *corners)
{
    const struct mower_path *const path = input;
    size_t count = 1;
    corners[0] = (struct corner){0, 0};
    for (; count <= path->count && count < MAX_CORNERS; count++) {
        const struct mower_move move = path->moves[count - 1];
        corners[count].x = corners[count - 1].x + (int64_t)mower_dx[move.direction] * move.distance;
        corners[count].y = corners[count - 1].y + (int64_t)mower_dy[move.direction] * move.distance;
    }
    return count;
}

const struct wb_problem_extension mower_extension = {
    .strategy_type = "mower_strategy",
    .folder = "mower",
    .strategy_at = strategy_at,
    .yardsticks = mower_yardsticks,
    .variables = {"steps", "moves", "area"},
    .symbols = {"T", "N"},
    .statement = "A mower makes N moves, T steps in all. Find the shortest time between two visits "
                 "to a cell.",
    .example = "N 5 E 3 S 2 W 5 S 2 E 7",
    .preferred = "auto",
    .automatic = "auto",
    .variant = "skip-origin",
    .variant_summary = "never record the starting cell, as the published solution",
    .headline = {"turns", "pairwise", "hash"},
    .judge = &mower_judge,
    .input_bytes = sizeof(struct input),
    .read = read_input,
    .release = release,
    .copy = copy,
    .measure = measure,
    .call = call,
    .print = print,
    .sketch = sketch,
    .draw = mower_draw,
};
