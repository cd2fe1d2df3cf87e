#include "tests/support.h"

#include "check/case_check.h"

static const struct fingerprint right[] = {{{1}}, {{2}}}, wrong[] = {{{7}}, {{8}}};
static const struct voters none = {0};

static void one_that_was_outvoted_starts_no_dispute_where_few_have_answered(void **state)
{
    struct voter at[] = {{right, 2}, {right, 1}, {wrong, 2}};
    assert_null(vote((struct voters){at, 3}, none, 1));
    assert_null(objector((struct voters){at, 3}, 1, &at[0]));
    assert_ptr_equal(objector((struct voters){at + 1, 2}, 0, &at[1]), &at[2]);
}

static void tuned_builds_that_agree_have_one_vote(void **state)
{
    struct voter at[] = {{wrong, 1, .plain_name = "a"},
                         {wrong, 1, .plain_name = "a"},
                         {wrong, 1, .plain_name = "a"},
                         {right, 1, .plain_name = "b"},
                         {right, 1}};
    assert_null(vote((struct voters){at, 4}, none, 0));
    assert_ptr_equal(vote((struct voters){at, 5}, none, 0), &at[3]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_that_was_outvoted_starts_no_dispute_where_few_have_answered),
        cmocka_unit_test(tuned_builds_that_agree_have_one_vote),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
