/* --against with a range of commits. */
#include "tests/shell.h"

#define HISTORY "\"$SOURCE/bench/tests/data/make_history\" "
#define COMMIT "git add -A && git commit -qm "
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
    expect("walkbench compare a", 0, "(\"`x` @you <b> 1\"), hash is 1.5x slower than before");
    expect_printed("After one of ", true);
    expect("walkbench compare a --format markdown", 0, "\\`x\\` @<!---->you &lt;b&gt; 1");
    expect("walkbench plot a && grep '`x` @you' a/charts/history.svg", 0, "`x` @you");
#ifndef WALKBENCH_SANITIZED /* its code depends on its folder's name */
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
    expect("walkbench compare a", 0, "(\"step 11\"), hash is");
    expect_printed("One of", false);
}

static void what_is_no_range_is_refused(void **state)
{
    must(HISTORY "1");
    expect("walkbench run --problem history.c --against HEAD..base", 2, "with its older end first");
    expect("walkbench run --problem history.c --against absent..HEAD", 2, "has no range");
    expect("walkbench check --problem history.c --against base..HEAD", 2, "It is for run");
}

static void a_gate_judges_the_two_ends(void **state)
{
    must(HISTORY "3 1:PERCENT=5000 2:PERCENT=250000 3:PERCENT=5000");
    expect(RUN "--fail-slower 10 --out .git/a", 1, "gate failed: for history, hash is");
    expect_printed("slower than hash@", true);
    must("git tag -f base HEAD~2 && sed -i 's/PERCENT.*/PERCENT 0/' steps.h && " COMMIT "cured");
    expect(RUN "--fail-slower 10 --out a", 0, "gate passed");
    expect_printed("(\"step 2\"), hash is", true);
}

static void small_steps_add_up_and_the_total_comes_first(void **state)
{
    must(HISTORY "4 1:PERCENT=4 2:PERCENT=8 3:PERCENT=12 4:PERCENT=16 && " RUN "--out a");
    make_times_follow_work("a");
    expect("walkbench compare a --fail-slower 10", 1, "for history, hash is 1.16x slower");
    expect_printed("No single commit clearly changed", true);
    expect("walkbench compare a | sed -n 1p", 0, "history: hash is 1.16x slower than hash@");
}

static void a_range_that_changes_no_code_passes(void **state)
{
    skip_if_sanitized();
    must(HISTORY "2 1:comment 2:comment");
    expect(RUN "--fail-slower 0 --out a", 0, "both sides compile to the same code");
}

static void a_base_with_other_answers_or_names_fails_a_gate(void **state)
{
    must(HISTORY "2 1:SEED=1");
    expect(RUN "--fail-slower 1000000 --out .git/a", 1, "the answers changed between");
    expect_printed("(\"step 1\") mended or changed the answers of hash", true);
    must("git tag -f base && sed -i 's/\"hash\"/\"other\"/' history.c && " COMMIT "rename");
    expect(RUN "--fail-slower 1000000 --out a", 1, "is gone or renamed");
}

static void the_commits_after_a_broken_base_are_searched(void **state)
{
    must(HISTORY "32 0:broken 2:PERCENT=5000");
    expect(RUN "--fail-slower 10 --out a", 2, "does not compile");
    expect(RUN "--out a", 0, "(\"step 2\"), hash is");
    expect("walkbench compare a --fail-slower 10", 1, "nothing was compared with");
}

static void a_branch_is_set_against_the_base_that_it_has_merged(void **state)
{
    must(HISTORY
         "1 0:PERCENT=300 1:PERCENT=0 && git branch trunk && git checkout -qb branch base && "
         "touch README && " COMMIT "words && git merge -q --no-commit trunk && "
         "sed -i 's/PERCENT.*/PERCENT 100/' steps.h && " COMMIT "merge && git tag -f base trunk");
    must(RUN "--out a");
    make_times_follow_work("a");
    expect("walkbench compare a --fail-slower 10", 1, "for history, hash is 2x slower");
    expect_printed("hash is 2x slower than before", true);
    expect_printed("After one of ", true);
}

static void a_range_that_a_shallow_clone_cuts_is_refused_with_the_cure(void **state)
{
    must("mkdir origin && cd origin && " HISTORY "4 && git branch old base && cd .. && "
         "git clone -q --depth 2 --no-single-branch \"file://$PWD/origin\" clone");
    expect("cd clone && " RUN "--out ../a 2>../log; cat ../log", 0,
           "this shallow clone cuts the range");
    expect("cd clone && eval \"$(sed 's/.*with: //' ../log)\" && " RUN "--out ../a", 0,
           "4 commits after");
}

static void a_run_leaves_alone_a_folder_that_another_has_claimed(void **state)
{
    must(HISTORY "1 && mkdir a");
    expect("flock a " RUN "--out a", 2, "another run is still writing a");
    expect_exactly("ls a", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(each_change_is_named_and_other_commits_are_stepped_over),
        SHELL_TEST(a_long_range_is_halved_and_can_be_resumed),
        SHELL_TEST(what_is_no_range_is_refused),
        SHELL_TEST(a_gate_judges_the_two_ends),
        SHELL_TEST(small_steps_add_up_and_the_total_comes_first),
        SHELL_TEST(a_range_that_changes_no_code_passes),
        SHELL_TEST(a_base_with_other_answers_or_names_fails_a_gate),
        SHELL_TEST(the_commits_after_a_broken_base_are_searched),
        SHELL_TEST(a_branch_is_set_against_the_base_that_it_has_merged),
        SHELL_TEST(a_range_that_a_shallow_clone_cuts_is_refused_with_the_cure),
        SHELL_TEST(a_run_leaves_alone_a_folder_that_another_has_claimed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
