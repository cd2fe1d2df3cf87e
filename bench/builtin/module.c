/* The way into a module of the built-in strategies. Yardsticks follow a problem's own. */
#include "compile/module.h"
#include "problem/extension.h"

const void *walkbench_strategy(size_t problem, size_t index)
{
    const struct wb_problem_extension *const extension = built_in_problems[problem]->extension;
    size_t count = 0;
    while (extension->strategy_at(count))
        count++;
    return index < count ? extension->strategy_at(index)
                         : extension->yardsticks[index - count].info;
}
