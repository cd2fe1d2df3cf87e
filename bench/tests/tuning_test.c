/* C++ problems, set-up, rates and --tune. */
#include "tests/shell.h"

#define VALUES \
    "--problem \"$SOURCE/bench/tests/data/problems/values.cc\" --size 500 --cflags '-O0 -DKIND="
#define EXAMPLE(file) "--problem \"$SOURCE/bench/examples/" file "\" "

static void cpp_answers_are_values_and_an_exception_shows_its_message(void **state)
{
    expect("walkbench run --rounds 1 --out a " VALUES "1'", 1, "it threw an exception: no luck");
    expect_exactly(
        "{ walkbench compare a --format csv || :; } 2>log | tail -n +2 | cut -d, -f4,5 | xargs",
        "forward,ok backward,ok short,wrong throws,crashed prepared,ok\n");
    assert_in_range((uint64_t)sample_number("a", "prepared", "prepared_bytes"), 50000, 51000);
    assert_in_range((uint64_t)sample_number("a", "prepared", "peak_bytes"), 5000, 49000);
    assert_true(sample_number("a", "forward", "bytes") == 3500 &&
                sample_number("a", "forward", "work") > 500);
}

static void a_type_of_the_users_is_compared_with_its_own_operator(void **state)
{
    expect("walkbench check " VALUES "2'", 1, "values, wrong: wrong");
    expect_printed("1 strategy fails", true);
}

static void a_strategy_that_returns_nothing_works_in_place(void **state)
{
    expect("walkbench check " VALUES "3'", 0, "stable: right on");
}

static void answers_that_cannot_be_compared_need_a_test(void **state)
{
    expect("walkbench check " VALUES "4'", 2, "every strategy must return the same type");
    expect("walkbench check " VALUES "5'", 2, "these answers cannot be compared");
    expect("walkbench check " VALUES "6'", 0, "plain: right on");
}

static void steps_in_a_loop_are_refused(void **state)
{
    expect("walkbench check --problem \"$SOURCE/bench/tests/data/problems/loop.cc\" --cflags -O0",
           2, "not taken in a loop");
}

static void values_of_one_macro_do_not_outvote_each_other(void **state)
{
    expect("walkbench check --problem \"$SOURCE/bench/tests/data/problems/blocks.c\" --size 50 "
           "--tune BLOCK=1,4,16",
           1, "the strategies disagree");
    expect_printed(": wrong", false);
}

static void rates_follow_from_the_time_and_answers_may_differ(void **state)
{
    expect("walkbench run " EXAMPLE("hashes.c") "--size 1000 --rounds 1 --per byte --out a", 0,
           "B/s");
    expect_printed("No answer was checked", true);
    must("awk -F, -v OFS=, 'NR > 1 { $7 = 1; $8 = 250 } 1' a/samples.csv >new && mv new "
         "a/samples.csv");
    expect("walkbench compare a --format csv", 0, ",unchecked,0,0.25,4000000000,");
    expect("walkbench compare a --per byte", 0, " 4.00 GB/s");
    expect("walkbench compare a --per item", 0, " 0.250 ns");
    expect("walkbench compare \"$V1\" --per byte", 2, "gives its .bytes");
}

static void tuning_names_the_best_value_and_draws_them_all(void **state)
{
    use_real_gnuplot();
    expect("walkbench run " EXAMPLE(
               "merge_sort.c") "--tune CUTOFF=8,1000 --size 1000 --rounds 6 --out a",
           0, "merge@CUTOFF=1000");
    make_times_follow_work("a");
    expect("walkbench compare a", 0, "merge: CUTOFF=8 is fastest. CUTOFF=8 is");
    expect_printed("faster than CUTOFF=1000", true);
    expect("grep -c '>CUTOFF=1000<' a/charts/merge-sort-tuning.svg", 0, "1\n");
}

static void a_macro_that_changes_nothing_is_an_error(void **state)
{
    expect("walkbench check " EXAMPLE("merge_sort.c") "--tune CUT=1..2", 2,
           "never uses that macro");
    expect("walkbench check " EXAMPLE("merge_sort.c") "--tune CUTOFF=8", 2, "two values or more");
}

#define MACRO \
    "walkbench run --problem \"$SOURCE/bench/tests/data/problems/macro.c\" --rounds 1 --out a "

static void values_that_do_not_compile_are_stepped_over(void **state)
{
    expect(MACRO "--tune STEP=1,16", 2, "STEP is out of range");
    expect(MACRO "--tune STEP=1,2,8,16", 0, "Stepped over, for not building: STEP=1, STEP=16.");
}

static void a_strategy_that_the_macro_leaves_alone_is_timed_once(void **state)
{
    skip_if_sanitized();
    must(MACRO "--tune STEP=2,8");
    expect_exactly("walkbench compare a --format csv 2>log | cut -d, -f4 | xargs",
                   "strategy tuned@STEP=2 tuned@STEP=8 fixed\n");
}

static void each_value_has_its_own_bytes(void **state)
{
    must(MACRO "--tune STEP=2,8 --cflags -DBYTES");
    assert_true(sample_number("a", "fixed@STEP=2", "bytes") == 200 &&
                sample_number("a", "fixed@STEP=8", "bytes") == 800);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(cpp_answers_are_values_and_an_exception_shows_its_message),
        SHELL_TEST(a_type_of_the_users_is_compared_with_its_own_operator),
        SHELL_TEST(a_strategy_that_returns_nothing_works_in_place),
        SHELL_TEST(answers_that_cannot_be_compared_need_a_test),
        SHELL_TEST(steps_in_a_loop_are_refused),
        SHELL_TEST(values_of_one_macro_do_not_outvote_each_other),
        SHELL_TEST(rates_follow_from_the_time_and_answers_may_differ),
        SHELL_TEST(tuning_names_the_best_value_and_draws_them_all),
        SHELL_TEST(a_macro_that_changes_nothing_is_an_error),
        SHELL_TEST(values_that_do_not_compile_are_stepped_over),
        SHELL_TEST(a_strategy_that_the_macro_leaves_alone_is_timed_once),
        SHELL_TEST(each_value_has_its_own_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
