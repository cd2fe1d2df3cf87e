#include "tests/support.h"

#include "load/validate.h"

extern const struct operation mower_operation;

static struct wb_info info;
static struct axis axis;
static struct workload workloads[2];
static struct operation operation;

static const struct wb_info *strategy_at(size_t index)
{
    return index == 0 ? &info : NULL;
}

static void start_from_the_mower(void)
{
    info = *mower_operation.strategy_at(0);
    axis = *mower_operation.workloads->axis;
    workloads[0] = mower_operation.workloads[0];
    workloads[0].axis = &axis;
    operation = mower_operation;
    operation.strategy_at = strategy_at;
    operation.preferred = info.name;
    operation.workloads = workloads;
    assert_true(validate_operations((const struct operation *[]){&operation, NULL}, NULL));
}

static void expect_refusal(const char *words)
{
    struct error error;
    assert_false(validate_operations((const struct operation *[]){&operation, NULL}, &error));
    if (!strstr(error.message, words))
        fail_msg("wanted \"%s\" in: %s", words, error.message);
    start_from_the_mower();
}

static void a_senseless_field_is_named(void **state)
{
    start_from_the_mower();
    info.time.variable = "stpes";
    expect_refusal("operation \"mower\": strategy \"pairwise\": .time and .space each need");
    info.space.growth = 99;
    expect_refusal("the variable \"steps\" or \"moves\" or \"area\"");
    info.name = "a#2";
    expect_refusal(".name without");
    operation.preferred = "absent";
    expect_refusal(".preferred");
    operation.call = NULL;
    expect_refusal(".call");
    axis.name = "stpes";
    expect_refusal("workload \"random\": its axis");
    axis.full_sizes = (const uint64_t[]){8, 4, 0};
    expect_refusal("sizes must ascend");
    workloads[0].generate = NULL;
    expect_refusal(".generate");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_senseless_field_is_named)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
