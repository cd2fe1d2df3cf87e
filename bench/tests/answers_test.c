/* C++ answers are compared as their own == would, and a fault is its maker's. */
#include "tests/shell.h"

#define PROBLEM "--problem \"$SOURCE/bench/tests/data/problems/structs.cc\" --cflags '-O0 -DKIND="
#define GATE(flag)                                                                              \
    "walkbench run --size 9 --rounds 6 --fail-slower 1000000 --out a --against-cc '" C_COMPILER \
    " " flag "' " PROBLEM

static void each_fault_is_charged_to_its_maker_at_its_smallest_size(void **state)
{
    expect("walkbench check --size 4,200 " PROBLEM "1'", 1, "2 strategies fail");
    expect_printed("p, padded: right on", true);
    expect_printed("p, small: right on", true);
    expect_printed("p, throws: crashed: it threw an exception", true);
    expect_printed("p, late: wrong: most strategies agree with right", true);
    expect_printed("--size 37 ", true);
}

static void an_aggregate_is_compared_between_builds(void **state)
{
    expect("walkbench check --size 9 --against-cc '" C_COMPILER " -O1' --against-cc '" C_COMPILER
           " -DSIGN=-1' " PROBLEM "3'",
           1, "2 strategies fail");
    expect_printed("-DSIGN=-1: the answers changed", true);
    expect_printed("p, alike: right on", true);
}

static void a_gate_asks_for_a_digest_where_nothing_else_can_compare(void **state)
{
    expect(GATE("-O1") "2'", 1, "give the problem a .digest");
    expect("walkbench check --size 9 --tune SIGN=1,2 " PROBLEM "2'", 1,
           "give the problem a .digest");
    expect("walkbench check --size 9 --against-cc '" C_COMPILER " -O1' " PROBLEM "8'", 0,
           "-O1: right on");
}

static void a_test_needs_no_equals_no_copy_and_no_exceptions(void **state)
{
    expect("walkbench check --size 9 " PROBLEM "4 -fno-exceptions -std=c++17'", 0,
           "edges: right on");
}

static void a_mistake_gets_one_sentence(void **state)
{
    static const char *const mistakes[] = {"must change its input", "must take one argument",
                                           "cannot be compared"};
    for (size_t i = 0; i < COUNT(mistakes); i++) {
        expect(formatted("walkbench check " PROBLEM "%zu'", 5 + i), 2, mistakes[i]);
        assert_true(strncmp(printed, "walkbench: structs.cc:", 22) == 0 &&
                    !strchr(printed, '\n')[1]);
    }
}

static void strategies_that_share_a_variable_are_not_blamed_for_it(void **state)
{
    expect("walkbench check --size 9 " PROBLEM "9'", 0, "p, before: right on");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(each_fault_is_charged_to_its_maker_at_its_smallest_size),
        SHELL_TEST(an_aggregate_is_compared_between_builds),
        SHELL_TEST(a_gate_asks_for_a_digest_where_nothing_else_can_compare),
        SHELL_TEST(a_test_needs_no_equals_no_copy_and_no_exceptions),
        SHELL_TEST(a_mistake_gets_one_sentence),
        SHELL_TEST(strategies_that_share_a_variable_are_not_blamed_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
