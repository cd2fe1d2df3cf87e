/* The user's own files, a score, --param, and commands with no input. */
#include "tests/shell.h"

#define RUN "rm -rf a; walkbench run --out a "
#define LINES "--problem \"$SOURCE/bench/tests/data/problems/lines.c\" "
#define ONCE RUN LINES "--rounds 1 --strategy whole "
#define EXAMPLE(file) "--problem \"$SOURCE/bench/examples/" file "\" "

static void each_file_is_a_workload_of_its_own_bytes(void **state)
{
    must(
        "printf '\\357\\273\\277\\r\\n\\0\\n' >odd.txt && mkdir sub && printf 'A\\n' >sub/odd.txt");
    must(ONCE "--cflags -DFILES_ONLY --per byte --input odd.txt sub/odd.txt <(echo B)");
    expect_columns("size score", "2 650.0\n1 75.0\n1 76.0\n");
    expect("cut -d, -f2 a/samples.csv | uniq | xargs", 0, "odd.txt odd.txt#2");
    expect("grep -c ',odd.txt,.*,7,[0-9]*,,650,' a/samples.csv", 0, "2");
}

static void a_file_that_cannot_be_used_is_refused_with_the_cause(void **state)
{
    must("printf bad >bad && printf crash >crash && printf x >unended && : >empty && "
         "truncate -s 257M large");
    expect(ONCE "--input absent", 2, "cannot read absent: No such file");
    expect(ONCE "--input .", 2, "Is a directory");
    expect(ONCE "--input large", 2, "over the limit of 256 MiB");
    expect(ONCE "--input empty", 2, "empty is empty");
    expect(ONCE "--input bad", 2,
           "bad: the .read of lines failed: it gave no input, and said: line 1 is bad");
    expect(ONCE "--input crash", 2, "crash: the .read of lines failed: Aborted");
    expect(ONCE "--input unended", 2, "set n to 0");
    expect(ONCE "--cflags -DFILES_ONLY", 2, "give it files with --input");
    expect(RUN EXAMPLE("hashes.c") "--input bad", 2, "hashes has no .read");
    expect("test ! -e a", 0, "");
}

static void a_file_that_has_changed_is_not_resumed(void **state)
{
    must("echo A >in && " ONCE "--input in && walkbench run --resume a " LINES "&& echo B >in");
    expect("walkbench run --resume a " LINES, 2, "different set of strategies or inputs");
}

static void a_score_marks_the_unbeaten_and_recommends_nobody(void **state)
{
    use_real_gnuplot();
    expect(RUN LINES "--strategy nothing,whole,wasteful --size 50 --rounds 6", 0,
           "with total 50, which is 50 higher.");
    expect_printed("no worse the other: wasteful.", true);
    expect_printed("Use ", false);
    expect_columns("strategy score unbeaten",
                   "nothing 0.0 True\nwhole 50.0 True\nwasteful 49.0 False\n");
    expect("grep -m1 -o 'charts/[^)]*' a/README.md", 0, "charts/lines-tradeoff.svg");
    expect("grep -c 'wasteful: .*, total 49' a/charts/lines-tradeoff.svg", 0, "1");
}

static void a_score_that_is_no_number_is_that_strategys_failure(void **state)
{
    expect(RUN LINES "--strategy whole,lost --size 9 --rounds 1", 1, "its total is not a number");
    expect_columns("status score", "ok 9.0\nwrong None\n");
    expect("walkbench check " LINES "--strategy lost", 1, "its total is not a number");
}

/* The slow one answers only a few of the inputs, whose sums differ. */
static void scores_are_means_over_the_same_inputs(void **state)
{
    must(RUN LINES "--strategy whole,wasteful --size 2000 --rounds 1");
    assert_true(sample_number("a", "whole", "score") ==
                sample_number("a", "wasteful", "score") + 1);
}

static void a_score_that_has_become_worse_is_told_and_fails_a_gate(void **state)
{
    must(RUN LINES "--strategy whole --size 9,90 --rounds 6 --against-cc 'cc -DEXTRA=900'");
    expect("walkbench compare a --fail-slower 5", 1, "at worst, whole has 100x lower total than");
    expect_printed("at n = 9: 9 against 909", true);
    expect_printed("gate failed: whole has worse total", true);
}

static void the_cpp_example_compresses_a_file_and_unpacks_it(void **state)
{
    must("head -c 2550 /dev/zero | tr '\\0' a >as");
    must(RUN EXAMPLE("compress.cc") "--rounds 1 --strategy runs --input as \"$SOURCE/README.md\"");
    expect("walkbench compare a --workload as --format csv", 0, ",41,");
}

static void cpp_has_a_reader_beside_a_generator_and_its_parameters(void **state)
{
    must("cp \"$SOURCE/bench/tests/data/problems/words.cc\" . && printf 'a b c' >in");
    must(RUN "--problem words.cc --rounds 1 --input in --workload default --size 4 --param M=2 "
             "--param P=0.5");
    expect_columns("workload size score cause", "M=2/P=0.5 4 8.5 unchecked\nin 3 3.0 unchecked\n");
}

static void parameters_are_crossed_for_the_workloads_that_read_them(void **state)
{
    must("echo >in && " ONCE "--size 5 --param WIDTH=1..2 --param LEVEL=0.5,1 --param MORE=7 "
         "--workload default --input in");
    expect_columns("workload size score", "WIDTH=1/LEVEL=0.5 5 25.0\nWIDTH=1/LEVEL=1 5 50.0\n"
                                          "WIDTH=2/LEVEL=0.5 5 50.0\nWIDTH=2/LEVEL=1 5 100.0\n"
                                          "in/MORE=7 8 10.0\n");
    expect("walkbench run --resume a " LINES, 0, "");
    expect("walkbench check " EXAMPLE("find.c") "--param M=1,3 --workload M=3", 0,
           "horspool: right");
}

static void a_generator_command_gets_its_parameters(void **state)
{
    must(RUN "--gen 'echo {n} {KIND}' --param KIND=up,down --size 1 --program cat --rounds 1");
    expect_exactly("cat a/kept-inputs/* | sort", "1 down\n1 up\n");
    expect_columns("workload", "gen/KIND=up\ngen/KIND=down\n");
    expect("walkbench check --gen 'echo {n} {K}' --param K=1 --reference cat --program rev | "
           "grep -m1 'walkbench check' | bash",
           1, "wrong answer");
    expect(RUN "--gen 'echo {K}' --param 'K=a;b' --program cat", 2, "only numbers and plain words");
    expect(RUN "--gen 'echo {n}' --param n=1 --program cat", 2, "not --param");
}

static void a_parameter_that_cannot_be_used_is_refused(void **state)
{
    expect(ONCE "--param WIDHT=1", 2, "no workload of this run reads --param WIDHT");
    expect(ONCE "--param MORE=1", 2, "no workload of this run reads --param MORE");
    expect(RUN "mower --param M=1", 2, "no workload of this run reads");
    expect(ONCE "--param WIDTH=1,2.5", 2, "WIDTH=2.5: wb_param takes a whole number");
    expect(ONCE "--param LEVEL=1,high,2", 2, "LEVEL=high: wb_param takes only numbers");
    expect(ONCE "--param WIDTH", 2, "takes a name and its values");
    expect(ONCE "--param WIDTH=1 --param WIDTH=2", 2, "gives WIDTH twice");
    expect(ONCE "--param WIDTH=1..128 --param LEVEL=1..256", 2, "up to 64 values or combinations");
}

static void several_macros_are_crossed_and_each_must_matter(void **state)
{
    must(ONCE "--size 4 --tune SKIP=1,2 --tune EXTRA=0,10");
    expect_columns("strategy score", "whole@SKIP=1/EXTRA=0 4.0\nwhole@SKIP=1/EXTRA=10 14.0\n"
                                     "whole@SKIP=2/EXTRA=0 2.0\nwhole@SKIP=2/EXTRA=10 12.0\n");
    skip_if_sanitized();
    expect(ONCE "--tune SKIP=1,2 --tune IDLE=1,2", 2, "--tune IDLE changes nothing");
}

static void plain_commands_are_timed_and_not_compared(void **state)
{
    expect(RUN "--program 'echo $$' --name quick --program 'sleep 0.4' --name slow --rounds 1", 0,
           "The programs' outputs were not compared.");
    expect_columns("status startup_ns", "ok None\nok None\n");
    assert_true(sample_number("a", "slow", "elapsed_ns") >= 4e8);
    expect(RUN "--program true --program false --rounds 1", 1, "it exited with status 1");
    expect_printed("walkbench check", false);
    expect("walkbench check --program true", 2, "name an operation");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(each_file_is_a_workload_of_its_own_bytes),
        SHELL_TEST(a_file_that_cannot_be_used_is_refused_with_the_cause),
        SHELL_TEST(a_file_that_has_changed_is_not_resumed),
        SHELL_TEST(a_score_marks_the_unbeaten_and_recommends_nobody),
        SHELL_TEST(a_score_that_is_no_number_is_that_strategys_failure),
        SHELL_TEST(scores_are_means_over_the_same_inputs),
        SHELL_TEST(a_score_that_has_become_worse_is_told_and_fails_a_gate),
        SHELL_TEST(the_cpp_example_compresses_a_file_and_unpacks_it),
        SHELL_TEST(cpp_has_a_reader_beside_a_generator_and_its_parameters),
        SHELL_TEST(parameters_are_crossed_for_the_workloads_that_read_them),
        SHELL_TEST(a_generator_command_gets_its_parameters),
        SHELL_TEST(a_parameter_that_cannot_be_used_is_refused),
        SHELL_TEST(several_macros_are_crossed_and_each_must_matter),
        SHELL_TEST(plain_commands_are_timed_and_not_compared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
