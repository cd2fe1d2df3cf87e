/* Ordinary code that a short sample, a count or a vote could misjudge. */
#include "tests/shell.h"

static void run_with(const char *habit, const char *options, int status, const char *words)
{
    expect(
        formatted(
            "walkbench run --problem \"$SOURCE/bench/tests/data/problems/habits.c\" "
            "--cflags \"-DHABIT='\\\"%s\\\"'\" --rounds 1 --no-refine --out a %s 2>&1 | tee said",
            habit, options),
        status, words);
}

static void a_cost_that_one_input_in_20_pays_is_in_every_sample(void **state)
{
    run_with("rare-input", "--size 4000", 0, "");
    assert_true(sample_number("a", "two", "calls") >= 200);
}

static void a_cost_that_one_call_in_1000_pays_is_in_every_sample(void **state)
{
    run_with("rare-call", "--size 40", 0, "");
    assert_true(sample_number("a", "two", "calls") >= 5000);
}

static void a_costly_first_call_is_reported_and_the_strategy_is_ranked(void **state)
{
    run_with("table", "--size 1000", 0, "the first call of two takes");
    assert_true(sample_number("a", "two", "work") < 2 * sample_number("a", "one", "work"));
    expect_printed("There is no race", false);
}

static void run_gains(const char *strategy, const char *sizes)
{
    expect(formatted("walkbench run --problem \"$SOURCE/bench/tests/data/problems/gains.c\" "
                     "--strategy %s --size %s --rounds 3 --no-refine --out a",
                     strategy, sizes),
           0, "the results are in");
}

static void a_prepared_structure_is_new_for_every_call(void **state)
{
    run_gains("used-up", "4,64000");
    expect("walkbench check --problem \"$SOURCE/bench/tests/data/problems/gains.c\"", 0,
           "used-up: right on");
}

static void a_structure_that_is_only_read_is_used_again(void **state)
{
    run_gains("read-only", "64000");
    assert_true(sample_number("a", "read-only", "calls") > 1);
}

static void a_cache_of_answers_is_never_timed_on_an_input_that_it_has_seen(void **state)
{
    run_gains("cached,plain", "64000");
    assert_true(sample_number("a", "cached", "calls") == 1);
    assert_true(sample_number("a", "plain", "calls") > 1);
}

static void a_cache_does_not_gain_where_only_the_size_matters(void **state)
{
    run_gains("cached,plain --workload same", "100");
    assert_true(sample_number("a", "cached", "calls") == 1);
    assert_true(sample_number("a", "cached", "work") > 100);
    assert_true(sample_number("a", "plain", "calls") > 1);
}

static void sleep_is_part_of_a_call(void **state)
{
    run_with("sleep", "--size 100000", 0, "");
    assert_true(sample_number("a", "two", "elapsed_ns") > 1e6); /* it sleeps for 20 times that */
}

static void a_generator_may_ask_for_the_size_of_a_block_and_call_a_library_late(void **state)
{
    run_with("curious-generator", "--size 9", 0, "the results are in");
    expect_printed("global", false);
}

static void a_slow_call_gets_fewer_inputs_and_has_not_hung(void **state)
{
    run_with("fixed-cost", "--size 4 --timeout 2", 0, "");
    expect("grep ,two, a/samples.csv", 0, ",ok,");
}

static void exponential_time_is_named_and_then_skipped(void **state)
{
    run_with("exponential", "--size 8,12,16,20,64", 0, "work ~ 2^n");
    expect("grep ,64,two, a/samples.csv", 0, ",too-slow");
}

static void a_leak_is_not_timed(void **state)
{
    run_with("leak", "--size 9", 0, "two is not timed");
    expect("grep ,two, a/samples.csv", 0, ",leaks");
}

static void release_frees_each_answer(void **state)
{
    run_with("release", "--size 9", 0, "");
    expect("grep ,two, a/samples.csv", 0, ",none");
}

static void static_arrays_count_as_memory(void **state)
{
    run_with("static", "--size 9", 0, "");
    assert_in_range((uint64_t)sample_number("a", "two", "peak_bytes"), 950000, 4300000);
}

static void the_stack_is_large_and_counts_as_memory(void **state)
{
    run_with("stack", "--size 99999", 0, "");
    assert_in_range((uint64_t)sample_number("a", "two", "peak_bytes"), 15000000, 19000000);
}

static void mapped_pages_count_as_memory_once_touched(void **state)
{
    run_with("mapped", "--size 9", 0, "");
#ifndef WALKBENCH_SANITIZED /* its malloc maps pages itself */
    assert_in_range((uint64_t)sample_number("a", "two", "peak_bytes"), 950000, 4300000);
#endif
}

static void a_large_calloc_leaves_its_pages_untouched(void **state)
{
    run_with("sparse", "--size 9", 0, "the results are in");
}

#define NOTES "walkbench run --problem \"$SOURCE/bench/tests/data/problems/notes.c\" --out a "

static void each_round_has_the_code_at_another_place(void **state)
{
    expect(NOTES "--strategy code --size 1000 --rounds 4 && [ $(sort -u code | wc -l) -ge 4 ]", 0,
           "the results are in");
}

static void the_heap_is_the_same_whatever_loading_left_in_it(void **state)
{
#ifdef WALKBENCH_SANITIZED
    skip();
#endif
    must("for holes in 0 9; do walkbench run mower --add "
         "\"$SOURCE/bench/tests/data/faults/heap_place.c\" "
         "--cflags -DHOLES=$holes --strategy noting --workload turns --size 4000 --rounds 1 --out "
         "a$holes; "
         "tail -n 1 places >place$holes; done");
    expect("grep . place0 && cmp place0 place9", 0, "\n");
}

static void a_small_change_to_a_large_input_is_undone_for_every_call(void **state)
{
    expect(NOTES "--strategy marks --size 1000 --rounds 1", 0, "the results are in");
}

static void a_file_is_timed_one_call_at_a_time(void **state)
{
    must("walkbench gen mower --workload turns --size 5000 >path; "
         "walkbench run mower --strategy hash --input path --rounds 2 --out a");
    assert_true(sample_number("a", "hash", "calls") == 1);
}

static void the_call_on_a_file_meets_no_page_fault(void **state)
{
    must("echo hi >file; walkbench run --problem "
         "\"$SOURCE/bench/tests/data/problems/fresh_pages.c\" "
         "--input file --rounds 3 --out a");
    assert_true(sample_number("a", "touch", "elapsed_ns") < 20e6);
}

static void a_stack_overflow_is_named(void **state)
{
    run_with("endless-recursion", "--size 9", 1, "it overflowed its stack");
}

static void work_in_a_library_gives_no_class(void **state)
{
    run_with("library", "--size 25,100,400", 0, "");
    assert_true(sample_number("a", "two", "uncounted_percent") > 50);
    expect("walkbench compare a --show growth --format csv", 0, "two,n,,unclear,");
}

static void work_in_an_archive_gives_no_class(void **state)
{
    must("cp -r \"$SOURCE/bench/tests/data/project/.\" . && cc -Iinclude -c src/tally.c && "
         "ar rc libtally.a tally.o");
    must("walkbench run --problem perf/race.c --cflags libtally.a --size 4000 --rounds 1 --out a");
    assert_true(sample_number("a", "library", "uncounted_percent") > 50);
    expect("grep -c \",plain,.*,ok,,,\" a/samples.csv", 0, "1\n");
}

static void a_lost_thread_pool_is_named(void **state)
{
    run_with("pool", "--size 9 --timeout 0.2", 1,
             "threads that were started before its first call");
}

static void printing_is_shown_once_and_threads_reach_openmp(void **state)
{
    run_with("prints", "--size 9 --threads 7", 0, "two printed this");
    expect_exactly("grep -c '^    7 threads' said", "12\n");
}

static void with_no_majority_nobody_is_wrong(void **state)
{
    run_with("rounding", "--size 9", 1,
             "one has 0.30000000000000004 and two has 0.29999999999999999");
    expect_printed("WRONG", false);
    expect("walkbench compare a", 1, "disagree");
}

static void a_generator_that_overruns_its_block_is_at_fault(void **state)
{
    run_with("short-block", "--size 9", 1,
             "the generator failed: it wrote past the end of a block");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_cost_that_one_input_in_20_pays_is_in_every_sample),
        SHELL_TEST(a_cost_that_one_call_in_1000_pays_is_in_every_sample),
        SHELL_TEST(a_costly_first_call_is_reported_and_the_strategy_is_ranked),
        SHELL_TEST(a_prepared_structure_is_new_for_every_call),
        SHELL_TEST(a_structure_that_is_only_read_is_used_again),
        SHELL_TEST(a_cache_of_answers_is_never_timed_on_an_input_that_it_has_seen),
        SHELL_TEST(a_cache_does_not_gain_where_only_the_size_matters),
        SHELL_TEST(sleep_is_part_of_a_call),
        SHELL_TEST(a_generator_may_ask_for_the_size_of_a_block_and_call_a_library_late),
        SHELL_TEST(a_slow_call_gets_fewer_inputs_and_has_not_hung),
        SHELL_TEST(exponential_time_is_named_and_then_skipped),
        SHELL_TEST(a_leak_is_not_timed),
        SHELL_TEST(release_frees_each_answer),
        SHELL_TEST(static_arrays_count_as_memory),
        SHELL_TEST(the_stack_is_large_and_counts_as_memory),
        SHELL_TEST(mapped_pages_count_as_memory_once_touched),
        SHELL_TEST(a_large_calloc_leaves_its_pages_untouched),
        SHELL_TEST(each_round_has_the_code_at_another_place),
        SHELL_TEST(the_heap_is_the_same_whatever_loading_left_in_it),
        SHELL_TEST(a_small_change_to_a_large_input_is_undone_for_every_call),
        SHELL_TEST(a_file_is_timed_one_call_at_a_time),
        SHELL_TEST(the_call_on_a_file_meets_no_page_fault),
        SHELL_TEST(a_stack_overflow_is_named),
        SHELL_TEST(work_in_a_library_gives_no_class),
        SHELL_TEST(work_in_an_archive_gives_no_class),
        SHELL_TEST(a_lost_thread_pool_is_named),
        SHELL_TEST(printing_is_shown_once_and_threads_reach_openmp),
        SHELL_TEST(with_no_majority_nobody_is_wrong),
        SHELL_TEST(a_generator_that_overruns_its_block_is_at_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
