#include "builtin/snail/snail.h"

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

static enum wb_status read_up_to(uint32_t side, FILE *in, bool trailing_space,
                                 const struct wb_context *context, void **input,
                                 struct wb_reading *reading)
{
    struct input read = {.trailing_space = trailing_space};
    const enum wb_status status = snail_read(in, NULL, side, &read.query, reading);
    if (status != WB_OK)
        return status;
    *input = wb_allocate(context, 1, sizeof read);
    if (!*input)
        return WB_OUT_OF_MEMORY;
    *(struct input *)*input = read;
    return WB_OK;
}

static enum wb_status read_position(FILE *in, bool variant, const struct wb_context *context,
                                    void **input, struct wb_reading *reading)
{
    return read_up_to(SNAIL_MAX_SIDE, in, variant, context, input, reading);
}

static enum wb_status read_table(FILE *in, bool variant, const struct wb_context *context,
                                 void **input, struct wb_reading *reading)
{
    return read_up_to(SNAIL_MAX_TABLE_SIDE, in, variant, context, input, reading);
}

static void measure(const void *input, double variables[MAX_VARIABLES])
{
    variables[0] = ((const struct input *)input)->query.side;
}

static size_t table_bytes(size_t side)
{
    return side * side * sizeof(uint32_t);
}

static enum wb_status fill_one(struct calls *calls, void *input)
{
    const struct snail_strategy *const strategy = calls->callee;
    struct snail_position position = {0, 0};
    const enum wb_status status =
        strategy->fill(input, &calls->context, calls->answer.memory, &position);
    calls->answer.numbers[0] = position.row;
    calls->answer.numbers[1] = position.column;
    return status;
}

static enum wb_status call_fill(struct calls *calls, uint64_t count)
{
    return call_in_turn(calls, count, fill_one);
}

static enum wb_status locate_one(struct calls *calls, void *input)
{
    const struct snail_locate_strategy *const strategy = calls->callee;
    struct snail_position position = {0, 0};
    const enum wb_status status = strategy->locate(input, &calls->context, &position);
    calls->answer.numbers[0] = position.row;
    calls->answer.numbers[1] = position.column;
    return status;
}

static enum wb_status call_locate(struct calls *calls, uint64_t count)
{
    return call_in_turn(calls, count, locate_one);
}

static enum wb_status print_one(struct calls *calls, void *memory)
{
    const struct snail_print_strategy *const strategy = calls->callee;
    const struct input *const input = memory;
    return strategy->print(&input->query, &calls->context, input->trailing_space,
                           calls->answer.stream);
}

static enum wb_status call_print(struct calls *calls, uint64_t count)
{
    return call_in_turn(calls, count, print_one);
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

static const char variant[] = "trailing-space";
static const char variant_summary[] = "end each row with a space, as the published solution";

// clang-format off
#define SNAIL_FIELDS \
    .wording = &table_wording, .budget = BUILT_IN_BUDGET, .variables = {"N"}, .measure = measure, \
    .judge = &snail_judge, .draw = snail_draw, .example = "5 14"
// clang-format on

const struct problem snail_print_problem = {
    .name = "snail-print",
    .summary = "the table and the position, as text on a stream",
    .workloads = snail_texts,
    .call = call_print,
    .prints = true,
    .text = &(const struct text_format){read_table, NULL, variant, variant_summary},
    .library = &(const struct library){print_strategy_at, "snail_print_strategy", "snail",
                                       .yardsticks = snail_print_yardsticks, .preferred = "patch"},
    .statement = "Write the spiral table, and the position of M, as text.",
    SNAIL_FIELDS,
};

const struct problem snail_locate_problem = {
    .name = "snail-locate",
    .summary = "the position of M, without a table",
    .workloads = snail_positions,
    .call = call_locate,
    .text = &(const struct text_format){.read = read_position, .print = print_position},
    .library = &(const struct library){locate_strategy_at, "snail_locate_strategy", "snail",
                                       .preferred = "formula"},
    .statement = "Find the row and column of M, without making the spiral table.",
    SNAIL_FIELDS,
};

const struct problem snail_problem = {
    .name = "snail",
    .summary = "the spiral table, and the position of M in it",
    .workloads = snail_tables,
    .call = call_fill,
    .answer_bytes = table_bytes,
    .text = &(const struct text_format){read_table, print_table, variant, variant_summary},
    .library = &(const struct library){table_strategy_at, "snail_strategy", "snail",
                                       .yardsticks = snail_table_yardsticks, .automatic = "auto",
                                       .preferred = "auto", .solved_by = &snail_print_problem},
    .statement =
        "Fill an N x N table with a spiral of the numbers from 1, and find the number M in it.",
    .headline = {"square", "walk", "formula", "rows"},
    SNAIL_FIELDS,
};
