#include "builtin/mower/mower.h"
#include "mower/path.h"

static const struct wb_info *strategy_at(size_t index)
{
    return (const struct wb_info *)mower_strategy_at(index);
}

/* The path, with its moves after it. */
static enum wb_status read_input(FILE *in, bool skip_origin, const struct wb_context *context,
                                 void **input, struct wb_reading *reading)
{
    struct mower_move *moves = NULL;
    size_t count = 0;
    const enum wb_status status = mower_read(in, NULL, &moves, &count, reading);
    if (status != WB_OK)
        return status;
    if (skip_origin)
        mower_skip_origin(moves, count);
    struct mower_path *const path = wb_allocate(context, 1, sizeof *path + count * sizeof *moves);
    if (path)
        *path = (struct mower_path){count ? memcpy(path + 1, moves, count * sizeof *moves) : NULL,
                                    count};
    wb_release(NULL, moves);
    *input = path;
    return path ? WB_OK : WB_OUT_OF_MEMORY;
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

static enum wb_status call_one(struct calls *calls, void *input)
{
    const struct mower_strategy *const strategy = calls->callee;
    return strategy->shortest_gap(input, &calls->context, calls->answer.numbers);
}

static enum wb_status call(struct calls *calls, uint64_t count)
{
    return call_in_turn(calls, count, call_one);
}

static void print(const void *input, const struct answer *answer, FILE *out)
{
    (void)input;
    (void)fprintf(out, "%" PRId64 "\n", answer->numbers[0]);
}

static const struct text_format text = {
    .read = read_input,
    .print = print,
    .variant = "skip-origin",
    .variant_summary = "never record the starting cell, as the published solution",
};

static const struct library library = {
    .strategy_at = strategy_at,
    .type = "mower_strategy",
    .folder = "mower",
    .yardsticks = mower_yardsticks,
    .automatic = "auto",
    .preferred = "auto",
};

const struct problem mower_problem = {
    .name = "mower",
    .summary = "the shortest time between two visits to one cell",
    .workloads = mower_workloads,

    .wording = &table_wording,
    .budget = BUILT_IN_BUDGET,
    .variables = {"steps", "moves", "area"},
    .measure = measure,
    .call = call,
    .text = &text,
    .judge = &mower_judge,
    .library = &library,
    .spaces = mower_spaces,
    .draw = mower_draw,
    .statement = "A mower makes N moves, T steps in all. Find the shortest time between two visits "
                 "to a cell.",
    .symbols = {"T", "N"},
    .example = "N 5 E 3 S 2 W 5 S 2 E 7",
    .headline = {"turns", "pairwise", "hash"},
};
