/* run --program. */
#include "tests/shell.h"

#define CSV "{ walkbench compare a --format csv 2>log || :; } | tail -n +2"
#define RUN "rm -rf a; walkbench run --rounds 2 --out a "

static void programs_race_within_the_judges_limits(void **state)
{
    /* The contestant crashes on any input outside them. */
    expect(RUN "mower --program 'contestant mower' --name mine --program 'walkbench solve mower'",
           0, "includes its start-up");
    expect_exactly(CSV " | cut -d, -f4,5,15 | sort -u", "mine,ok,2\nwalkbench solve mower,ok,2\n");
    expect_exactly(CSV " | grep -cE '^mower,turns,450,.*,,[0-9.]+,false,none,'", "2\n");
    expect("walkbench compare a --all", 0, "memory  start-up");

    expect("cp a/samples.csv before; walkbench run --resume a && cmp before a/samples.csv", 0, "");
}

static void a_built_in_strategy_runs_as_a_whole_process(void **state)
{
    expect(RUN "snail --strategy walk --program 'contestant snail' --name mine --size 9", 0, "");
    expect_exactly(CSV " | cut -d, -f3-5,12 | xargs",
                   "3,walk,ok,walk 3,mine,ok,walk 9,walk,ok,walk 9,mine,ok,walk\n");
    expect("grep 'as a whole walkbench solve' a/run.json && ! grep -F \"$BUILD\" a/run.json", 0,
           "");
}

static void peak_memory_is_the_programs_own(void **state)
{
    /* Its table of 4 MB is touched only at the larger size. */
    expect(RUN "snail --program 'contestant snail' --size 999", 0, "");
    expect_exactly(CSV " | awk -F, '{ print ($11 > 4000000), ($11 < 8000000) }'", "0 1\n1 1\n");
}

static void a_wrong_program_is_not_ranked(void **state)
{
    expect(
        RUN
        "mower --workload turns --program 'contestant mower no-start' --name lazy --strategy hash",
        1, "lazy is WRONG, and is not ranked");
    expect_printed("walkbench check mower --program", true);
    expect_exactly(CSV " | grep ,lazy, | cut -d, -f10 | sort -u", "\n");
    expect(RUN "mower --workload turns --program 'contestant mower no-start' --strategy hash "
               "--skip-origin",
           0, "");
    expect(RUN "snail --size 3 --program yes", 1, "it passed the limit of 256 MiB");
}

static void every_timed_output_is_checked(void **state)
{
    /* Right for the first try, the 44 edge cases and the check, and then silent. */
    expect(
        RUN
        "snail --size 3 --program 'echo >>calls; [ $(wc -l <calls) -gt 47 ] || contestant snail'",
        1, "is WRONG");
    expect("grep -c ,wrong-answer$ a/samples.csv && [ $(wc -l <calls) = 48 ]", 0, "");
}

static void a_failure_beyond_the_limits_keeps_the_rank_below(void **state)
{
    expect("echo 'read -r n; read -r m; ((n > 999)) || contestant snail <<<\"$n $m\"' >mine; " RUN
           "snail --program 'bash mine' --name mine --strategy rows --size 9,1001",
           1,
           "mine keeps its rank within the judge's limits, but fails, first on \"square\" at N = "
           "1,001");
    expect_exactly(CSV " | grep ,mine, | cut -d, -f3,5,10 | xargs",
                   "3,ok,unclear 9,ok,unclear 1001,wrong,\n");
}

static void a_program_may_start_many_threads(void **state)
{
    expect(RUN "snail --size 3 --program 'contestant snail many-threads'", 0, "the results are in");
}

static void a_crashed_programs_standard_error_is_shown(void **state)
{
    expect(RUN "snail --size 3 --program 'echo $((6 * 7)) went wrong >&2; exit 3'", 1,
           "42 went wrong");
}

static void programs_may_use_files(void **state)
{
    expect("echo mine >mowing.out; " RUN "mower --workload turns --files mowing --strategy hash "
           "--program 'echo chatter; contestant mower <mowing.in >mowing.out'",
           0, "");
    expect_exactly("cat mowing.out; ls mowing*", "mine\nmowing.out\n");
    expect(RUN "mower --workload turns --files mowing --program true", 1, "it wrote no mowing.out");
}

static void options_that_do_not_fit_are_refused(void **state)
{
    expect(RUN "snail --name java --program true", 2, "--name follows");
    expect(RUN "snail --program 'pyton3 mine.py'", 2, "not found");
    expect(RUN "--program true --strategy hash", 2, "name an operation");
    expect(RUN "snail --files a", 2, "--files goes with --program");
    expect(RUN "mower --skip-origin", 2, "--skip-origin goes with --program");
    expect(RUN "snail --program true --strategy memset", 2, "only a yardstick");
    expect(RUN "mower --program true --workload long", 2, "outside the judge's limits");
    expect_exactly("ls", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(programs_race_within_the_judges_limits),
        SHELL_TEST(a_built_in_strategy_runs_as_a_whole_process),
        SHELL_TEST(peak_memory_is_the_programs_own),
        SHELL_TEST(a_wrong_program_is_not_ranked),
        SHELL_TEST(every_timed_output_is_checked),
        SHELL_TEST(a_failure_beyond_the_limits_keeps_the_rank_below),
        SHELL_TEST(a_program_may_start_many_threads),
        SHELL_TEST(a_crashed_programs_standard_error_is_shown),
        SHELL_TEST(programs_may_use_files),
        SHELL_TEST(options_that_do_not_fit_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
