#include "builtin/snail/snail.h"

#include <inttypes.h>

#include "snail/geometry.h"

struct input {
    struct snail_query query;
    bool trailing_space;
};

static const struct wb_info *table_strategy_at(size_t index)
{
    return (const struct wb_info *)snail_strategy_at(index);
}

static const struct wb_info *locate_strategy_at(size_t index)
{
    return (const struct wb_info *)snail_locate_strategy_at(index);
}

static const struct wb_info *print_strategy_at(size_t index)
{
    return (const struct wb_info *)snail_print_strategy_at(index);
}

static enum wb_status read_position(FILE *in, bool variant, void *input, struct wb_reading *reading)
{
    (void)variant;
    return snail_read(in, NULL, SNAIL_MAX_SIDE, input, reading);
}

static enum wb_status read_table(FILE *in, bool trailing_space, void *memory,
                                 struct wb_reading *reading)
{
    struct input *const input = memory;
    input->trailing_space = trailing_space;
    return snail_read(in, NULL, SNAIL_MAX_TABLE_SIDE, &input->query, reading);
}

static void measure(const void *input, double variables[MAX_VARIABLES])
{
    variables[0] = ((const struct input *)input)->query.side;
}

static size_t table_bytes(size_t side)
{
    return side * side * sizeof(uint32_t);
}

static enum wb_status call_fill(const struct wb_info *strategy, const void *input,
                                const struct wb_context *context, struct answer *answer)
{
    struct snail_position position = {0, 0};
    const enum wb_status status =
        ((const struct snail_strategy *)strategy)->fill(input, context, answer->memory, &position);
    answer->numbers[0] = position.row;
    answer->numbers[1] = position.column;
    return status;
}

static enum wb_status call_locate(const struct wb_info *strategy, const void *input,
                                  const struct wb_context *context, struct answer *answer)
{
    struct snail_position position = {0, 0};
    const enum wb_status status =
        ((const struct snail_locate_strategy *)strategy)->locate(input, context, &position);
    answer->numbers[0] = position.row;
    answer->numbers[1] = position.column;
    return status;
}

static enum wb_status call_print(const struct wb_info *strategy, const void *memory,
                                 const struct wb_context *context, struct answer *answer)
{
    const struct input *const input = memory;
    return ((const struct snail_print_strategy *)strategy)
        ->print(&input->query, context, input->trailing_space, answer->stream);
}

static void print_position(const void *input, const struct answer *answer, FILE *out)
{
    (void)input;
    (void)fprintf(out, "%" PRId64 " %" PRId64 "\n", answer->numbers[0], answer->numbers[1]);
}

static void print_table(const void *memory, const struct answer *answer, FILE *out)
{
    const struct input *const input = memory;
    const uint32_t *cell = answer->memory;
    for (uint32_t row = 0; row < input->query.side && !ferror(out); row++) {
        for (uint32_t column = 0; column < input->query.side; column++)
            (void)fprintf(out, column ? " %" PRIu32 : "%" PRIu32, *cell++);
        (void)fputs(input->trailing_space ? " \n" : "\n", out);
    }
    print_position(input, answer, out);
}

/* Every cell, in the order of its number. */
static size_t sketch(const void *input, struct corner *corners)
{
    const uint32_t side = ((const struct input *)input)->query.side;
    size_t count = 0;
    for (; count < (size_t)side * side && count < MAX_CORNERS; count++) {
        const struct snail_position at = snail_position_of(&(struct snail_query){side, count + 1});
        corners[count] = (struct corner){at.column, -(int64_t)at.row};
    }
    return count;
}

static const char table_summary[] = "an N x N table and a random M";
static const char example[] = "5 14";
static const char variant_summary[] = "end each row with a space, as the published solution";

static const struct wb_problem_extension print_extension = {
    .strategy_type = "snail_print_strategy",
    .folder = "snail",
    .strategy_at = print_strategy_at,
    .yardsticks = snail_print_yardsticks,
    .variables = {"N"},
    .statement = "Write the spiral table, and the position of M, as text.",
    .example = example,
    .draw = snail_draw,
    .preferred = "patch",
    .variant = "trailing-space",
    .variant_summary = variant_summary,
    .judge = &snail_judge,
    .input_bytes = sizeof(struct input),
    .read = read_table,
    .measure = measure,
    .call = call_print,
};

const struct wb_problem snail_print_problem = {
    .name = "snail-print",
    .summary = "the table and the position, as text on a stream",
    .workloads = {{.name = "square", .summary = table_summary, .extension = &snail_tables}},
    .extension = &print_extension,
};

static const struct wb_problem_extension locate_extension = {
    .strategy_type = "snail_locate_strategy",
    .folder = "snail",
    .strategy_at = locate_strategy_at,
    .variables = {"N"},
    .statement = "Find the row and column of M, without making the spiral table.",
    .example = example,
    .draw = snail_draw,
    .preferred = "formula",
    .batched = true,
    .judge = &snail_judge,
    .input_bytes = sizeof(struct input),
    .read = read_position,
    .measure = measure,
    .call = call_locate,
    .print = print_position,
};

const struct wb_problem snail_locate_problem = {
    .name = "snail-locate",
    .summary = "the position of M, without a table",
    .workloads = {{.name = "square",
                   .summary = "N, and a batch of random M",
                   .extension = &snail_positions}},
    .extension = &locate_extension,
};

static const struct wb_problem_extension table_extension = {
    .strategy_type = "snail_strategy",
    .folder = "snail",
    .strategy_at = table_strategy_at,
    .yardsticks = snail_table_yardsticks,
    .variables = {"N"},
    .statement =
        "Fill an N x N table with a spiral of the numbers from 1, and find the number M in it.",
    .example = example,
    .draw = snail_draw,
    .preferred = "auto",
    .automatic = "auto",
    .solved_by = &snail_print_problem,
    .variant = "trailing-space",
    .variant_summary = variant_summary,
    .headline = {"square", "walk", "formula", "rows"},
    .judge = &snail_judge,
    .input_bytes = sizeof(struct input),
    .read = read_table,
    .measure = measure,
    .call = call_fill,
    .print = print_table,
    .sketch = sketch,
};

const struct wb_problem snail_problem = {
    .name = "snail",
    .summary = "the spiral table, and the position of M in it",
    .answer_bytes = table_bytes,
    .workloads = {{.name = "square", .summary = table_summary, .extension = &snail_tables}},
    .extension = &table_extension,
};
