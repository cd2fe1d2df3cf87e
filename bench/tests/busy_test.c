/* Runs on one core, which a busy loop shares. */
#include "tests/shell.h"

#define MEEK "\"$SOURCE/bench/tests/data/problems/meek.c\""

static void run_beside_a_busy_loop(const char *options, const char *words)
{
    expect(formatted("taskset -pc \"$(awk '{ print $39 }' /proc/self/stat)\" $$ >log; "
                     "while :; do :; done & trap 'kill $!' EXIT; walkbench run --out a %s",
                     options),
           0, words);
}

static void a_functions_time_and_deadline_leave_out_its_waits(void **state)
{
    run_beside_a_busy_loop("--problem " MEEK " --max-call 0.2 --rounds 1", "the results are in");
    assert_in_range((uint64_t)sample_number("a", "meek", "elapsed_ns"), 5e5, 2e8);
}

static void so_do_a_programs(void **state)
{
    must("echo 1 >in && cc -DONLINE_JUDGE " MEEK " -o meek");
    run_beside_a_busy_loop("--input in --program ./meek --time-limit 0.2 --rounds 1",
                           "within the time limit");
    expect_printed("noisy", false);
}

static void a_disturbed_pipeline_neither_wins_nor_loses(void **state)
{
    must("echo 1 >in");
    run_beside_a_busy_loop("--input in --program 'cat | cat' --name piped --program cat --rounds 6",
                           "the time of piped is noisy");
    expect("walkbench compare a --format json | grep -E '\"(winner\": true|faster|slower)'", 1, "");
    expect("walkbench compare a --fail-slower 5", 1, "so it cannot judge");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_functions_time_and_deadline_leave_out_its_waits),
        SHELL_TEST(so_do_a_programs),
        SHELL_TEST(a_disturbed_pipeline_neither_wins_nor_loses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
