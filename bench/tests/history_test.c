/* --against with a range of commits. */
#include "tests/shell.h"

#define HISTORY "\"$SOURCE/bench/tests/data/make_history\" "
#define RUN "walkbench run --problem history.c --against base..HEAD --size 1000 --rounds 6 "

static void each_change_is_named_and_other_commits_are_stepped_over(void **state)
{
    use_real_gnuplot();
    must("SUBJECT='`x` @you <b>' " HISTORY
         "6 1:PERCENT=50 2:comment 3:broken 4:PERCENT=0 5:SEED=1 6:SEED=0; echo mine >>steps.h");
    expect(RUN "--out ../$$.a && mv ../$$.a a", 0, "for not building");
    expect_exactly("git status --porcelain -uno", " M steps.h\n");
    make_times_follow_work("a");
    expect_exactly("walkbench compare a --show history --format csv | tail -n +2 | cut -d, "
                   "-f3,5,13 | cut -d' ' -f4 | grep -v ^2, | xargs",
                   "0,baseline, 1,slower,1 3,no-build, 4,faster,2 5,other-answers, 6,same,2\n");
    expect("walkbench compare a", 0, "(\"`x` @you <b> 1\") made hash 1.50x slower");
    expect_printed("One of ", true);
    expect("walkbench compare a --format markdown", 0, "\\`x\\` @<!---->you &lt;b&gt; 1");
    expect("walkbench plot a && grep '`x` @you' a/charts/history.svg", 0, "`x` @you");
#ifndef WALKBENCH_SANITIZED /* its objects hold their folder's name */
    expect_exactly("grep -c '\"state\": \"measured' a/run.json", "4\n");
#endif
}

static void a_long_range_is_halved_and_can_be_resumed(void **state)
{
    must(HISTORY "24 11:PERCENT=300");
    expect(RUN "--out a & while [ ! -e a/history.json ] && kill -0 $!; do sleep 0.01; done; kill "
               "$!; wait $!",
           130, "--resume a");
    expect("walkbench run --resume a", 0, "were not built");
    make_times_follow_work("a");
    expect("walkbench compare a", 0, "(\"step 11\") made hash");
    expect_printed("One of", false);
}

static void what_is_no_range_is_refused(void **state)
{
    must(HISTORY "1");
    expect("walkbench run --problem history.c --against HEAD..base", 2, "with its older end first");
    expect("walkbench run --problem history.c --against absent..HEAD", 2, "has no range");
    expect("walkbench check --problem history.c --against base..HEAD", 2, "It is for run");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(each_change_is_named_and_other_commits_are_stepped_over),
        SHELL_TEST(a_long_range_is_halved_and_can_be_resumed),
        SHELL_TEST(what_is_no_range_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
