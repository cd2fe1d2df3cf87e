#include "tests/support.h"

#include "problem/file.h"

extern const struct wb_problem mower_problem;

static struct pool pool;
static struct wb_info info;
static struct axis axis;
static struct wb_workload_extension workload;
static struct wb_problem_extension extension;
static struct wb_problem problem;

static const struct wb_info *strategy_at(size_t index)
{
    return index == 0 ? &info : NULL;
}

static void start_from_the_mower(void)
{
    problem = mower_problem;
    extension = *problem.extension;
    info = *extension.strategy_at(0);
    workload = *problem.workloads[0].extension;
    axis = *workload.axis;
    workload.axis = &axis;
    problem.workloads[0].extension = &workload;
    problem.extension = &extension;
    extension.strategy_at = strategy_at;
    extension.preferred = info.name;
    assert_non_null(operation_load(&pool, &problem, NULL));
}

static void expect_refusal(const char *words)
{
    struct error error;
    assert_null(operation_load(&pool, &problem, &error));
    if (!strstr(error.message, words))
        fail_msg("wanted \"%s\" in: %s", words, error.message);
    start_from_the_mower();
}

static void a_senseless_field_is_named(void **state)
{
    start_from_the_mower();
    info.time.variable = "stpes";
    expect_refusal("problem \"mower\": strategy \"pairwise\": .time and .space each need");
    info.space.growth = 99;
    expect_refusal("the variable \"steps\" or \"moves\" or \"area\"");
    info.name = "a#2";
    expect_refusal(".name without");
    extension.preferred = "absent";
    expect_refusal(".preferred");
    extension.call = NULL;
    expect_refusal(".call");
    axis.name = "stpes";
    expect_refusal("workload \"random\": its axis");
    axis.full_sizes = (const uint64_t[]){8, 4, 0};
    expect_refusal("sizes must ascend");
    workload.generate = NULL;
    expect_refusal(".generate");
    problem.sizes[WB_LIST_LENGTH - 1] = 1;
    expect_refusal("at most 63");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_senseless_field_is_named)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
