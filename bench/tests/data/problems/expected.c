/* Right only if the expression VALUE comes to 7. */
#include <stdlib.h>

#include <walkbench/bench.h>

int XXH_versionNumber(void), json_equal(void);

static void *make(size_t n, struct wb_random *random)
{
    return calloc(1, 1);
}

static void evaluate(void *input, size_t n, void *answer)
{
    *(int *)answer = VALUE;
}

static bool is_seven(const void *input, size_t n, const void *answer)
{
    return *(const int *)answer == 7;
}

const struct wb_problem expected = {
    .name = "expected", .make = make, .is_right = is_seven, .strategies = {{"value", evaluate}}};
