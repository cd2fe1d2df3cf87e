/* A new built-in problem adds its operations here. */
#include "builtin/built_in.h"

const struct wording table_wording = {
    .other_memory = "its table is wrong",
    .wrote_input = "it wrote to its input, which is read-only",
    .wrote_outside = "it wrote outside the table",
    .after_hang = "",
    .after_two_answers = "",
};

extern const struct problem mower_problem, snail_problem, snail_locate_problem, snail_print_problem;

const struct problem *const built_in_problems[] = {
    &mower_problem, &snail_problem, &snail_locate_problem, &snail_print_problem, NULL};

/* The way into their modules. Yardsticks follow a problem's own strategies. */
const void *walkbench_strategy(size_t problem, size_t index)
{
    const struct library *const library = built_in_problems[problem]->library;
    size_t count = 0;
    while (library->strategy_at(count))
        count++;
    return index < count ? library->strategy_at(index) : library->yardsticks[index - count].info;
}
