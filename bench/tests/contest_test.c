/* Programs for any problem: --gen, --tests, --reference, --checker and --time-limit. */
#include "tests/shell.h"

#define CHECK "walkbench check --gen 'gen.c {n} {seed}' "
#define RUN "walkbench run --rounds 2 --out a --gen 'gen.c {n} {seed}' "
#define TESTS "walkbench check --tests t --program "

static int enter_with_sources(void **state)
{
    return enter_scratch(state) || shell("cp \"$SOURCE\"/bench/tests/data/contest/* .");
}

#define CONTEST_TEST(test) cmocka_unit_test_setup_teardown(test, enter_with_sources, leave_scratch)

static void a_rare_fault_is_found_at_its_smallest_size_and_replayed(void **state)
{
    expect(CHECK "--reference sum.c --program 'sum.c rare' --size 50 --budget 0 >said", 1,
           "the program failed");
    expect_exactly("head -n 1 walkbench-failure-*.in", "3\n");
    expect("eval \"$(tail -n 1 said)\"", 1, "wrong answer: token 1 should be");
}

static void a_generator_with_no_size_gets_the_seed_and_is_shrunk_by_length(void **state)
{
    expect(
        "walkbench check --gen gen.c --seed 7 --reference sum.c --program 'sum.c off' --budget 1",
        1, "the input of \"gen.c ");
    expect_exactly("head -n 1 walkbench-failure-*.in", "2\n");
}

static void the_majority_names_the_wrong_program(void **state)
{
    expect(CHECK
           "--program 'sum.c off' --program sum.c --program 'sum.c plain' --size 2 --budget 0.2",
           1, "Most programs agree with sum.c");
    expect_printed("1 of the 3 programs failed", true);
}

static void with_no_majority_no_program_is_wrong(void **state)
{
    expect(CHECK "--program 'sum.c off' --program sum.c --size 2 --budget 0.2", 1,
           "no answer has a majority");
    expect_printed("wrong answer", false);
}

static void a_known_answer_comes_before_a_dispute_and_decides_no_other_test(void **state)
{
    must("mkdir t; for i in 1 2 3; do echo 2 1 1 >t/$i.in; done; echo 2 >t/2.out");
    expect(TESTS "'sum.c off' --program sum.c", 1, "token 1 should be \"2\", but is \"3\"");
    expect_printed("did not show again", false);
    expect("rm t/1.in; walkbench run --rounds 1 --budget 1e-6 --out a --tests t --program 'sum.c "
           "off' --program sum.c",
           1, "is WRONG, and is not ranked. It failed in 1 case,");
    expect("grep ,3.in, a/samples.csv", 0, "unchecked");
}

static void a_lone_program_is_not_called_right(void **state)
{
    expect(CHECK "--program 'sum.c off' --budget 0.1", 0, "its answers there are unchecked");
    expect_printed("is right", false);
}

static void a_slow_reference_is_used_where_it_can_be(void **state)
{
    expect(RUN "--reference 'sum.c small-only' --program sum.c --size 10,30,90 --timeout 0.5", 0,
           "not used from size 30 up");
    expect_exactly("awk -F, '$4 == \"sum.c\" { print $3 FS $NF }' a/samples.csv | sort -u | xargs",
                   "10,none 30,unchecked 90,unchecked\n");
}

static void a_helpers_failure_is_never_the_programs(void **state)
{
    static const char *const faults[][2] = {
        {"--gen 'echo oops >&2; false'", "the generator failed: it exited with status 1"},
        {"--gen 'sleep 9 #' --timeout 0.1", "the generator failed: no answer in"},
        {"--gen true", "it printed nothing"},
        {"--gen 'echo 1 #'", "printed the same input"},
        {"--gen echo --reference false", "the reference failed"},
        {"--gen echo --reference cat --checker 'exit 3'",
         "the checker failed: it exited with status 3"},
        {"--gen echo --reference cat --checker false", "it refuses even the right answer"},
    };
    for (size_t i = 0; i < COUNT(faults); i++) {
        expect(formatted("walkbench check --program cat %s", faults[i][0]), 1, faults[i][1]);
        expect_printed("the program failed", false);
    }
}

static void a_tolerance_compares_numbers(void **state)
{
    must("mkdir t; echo 1 5 >t/1.in; echo 5 >t/1.out");
    expect(TESTS "'sum.c real'", 1, "use --tolerance 1e-6");
    expect(TESTS "'sum.c real' --tolerance 1e-6", 0, "is right on 1 input");
    expect(TESTS "'sum.c real' --tolerance 1e-8", 1, "wrong answer");
    expect(TESTS "'echo nan' --tolerance 1", 1, "wrong answer");
}

static void a_checker_gets_the_input_the_output_and_the_answer(void **state)
{
    must("mkdir t; echo in >t/1.in; echo ans >t/1.out; echo '[ $(cat $1)$(cat $3) = inans ] || "
         "exit 3; grep -q a \"$2\" || { echo no a >&2; exit 2; }' | sed 's/cat \\($.\\)/cat "
         "\"\\1\"/g' >judge");
    expect(TESTS "'echo also' --checker 'sh judge'", 0, "is right");
    expect(TESTS "'echo else' --checker 'sh judge'", 1, "wrong answer, by the checker: no a");
}

static void tests_are_taken_as_they_really_come(void **state)
{
    must("mkdir -p t/sample t/secret; cd t; : >sample/1.in; : >sample/1.ans; echo junk >._1.in; "
         "printf '\\357\\273\\277a\\r\\nb\\r\\n' >secret/2.IN; printf '\\377\\376a\\0-\\0b\\0-\\0' "
         ">secret/2.out; "
         "echo c >secret/10.in; echo c- >secret/10.ans");
    expect(TESTS "\"tr '\\n' -\"", 0, "is right on 3 inputs");
    expect("walkbench run --rounds 1 --out a --tests t --program \"tr '\\n' -\" | grep -o "
           "'^s[a-z]*/[^ ]*' | xargs",
           0, "sample/1.in secret/2.IN secret/10.in\n");
    expect(TESTS "cat", 1, "--input t/secret/2.IN");
}

static void what_is_too_large_or_missing_is_refused_at_once(void **state)
{
    expect("mkdir t; " TESTS "cat", 2, "is not a folder of tests");
    expect("truncate -s 300M t/1.in; " TESTS "cat", 2, "over the limit of 256 MiB");
    expect(CHECK "--program absent.cpp", 2, "cannot read absent.cpp");
    expect("echo 'int main(' >bad.c; " CHECK "--program bad.c", 2, "bad.c does not compile");
    expect("CC=absent " CHECK "--program sum.c", 2, "not installed");
    expect("walkbench check mower --gen echo --program cat", 2, "take no operation");
    expect("walkbench check --gen echo --program cat --size 9", 2, "--size needs a --gen with {n}");
}

static void each_language_that_is_installed_is_compiled_and_run(void **state)
{
    static const char *const sources[][2] = {{"c++", "twice.cpp"},       {"python3", "twice.py"},
                                             {"javac", "any name.java"}, {"node", "twice.js"},
                                             {"rustc", "twice.rs"},      {"go", "twice.go"}};
    must("mkdir t; echo 21 >t/1.in; echo 42 >t/1.out; ls >before");
    for (size_t i = 0; i < COUNT(sources); i++) {
        const bool is_installed = shell(formatted("command -v %s", sources[i][0])) == 0;
        expect(formatted(TESTS "'%s'", sources[i][1]), is_installed ? 0 : 2,
               is_installed ? "is right" : "not installed");
    }
    expect_exactly("ls | diff - before", "");
}

static void a_time_limit_decides_the_exit_status(void **state)
{
    must("mkdir t; echo 1 5 >t/1.in; echo 5 >t/1.out");
    expect(TESTS "sum.c --time-limit 1000", 0, "within the time limit of 1000 s");
    expect(TESTS "sum.c --time-limit 1e-9", 1, "OVER the time limit");
    expect(RUN "--program sum.c --size 9,99 --time-limit 1000", 0, "of memory, on gen at n = 99");
    expect("rm -r a; " RUN
           "--program 'sum.c small-only' --size 9,99 --time-limit 0.2 --max-call 0.2",
           1, "OVER the time limit of 0.2 s");
}

static void a_generator_that_ignores_its_seed_is_run_once_for_each_input(void **state)
{
    expect("walkbench run --gen 'echo {n} $$ | tee -a made' --program cat --program 'cat -' --size "
           "1,2 --rounds 3 --out a",
           0, "the results are in");
    expect_exactly("sed -i '$d' a/samples.csv; walkbench run --resume a >log 2>&1; cat "
                   "a/kept-inputs/* | diff - made",
                   "");
}

static void programs_that_clash_side_by_side_are_not_blamed(void **state)
{
    expect("walkbench check --gen echo --reference cat --threads 2 --budget 0.3 --program 'mkdir "
           "lock && sleep 0.02 && rmdir lock && cat'",
           0, "is right");
}

static void the_example_works_and_leaves_no_scratch_file(void **state)
{
    must("cp -r \"$SOURCE\"/bench/examples/contest/* .; mkdir scratch");
    expect("TMPDIR=scratch walkbench check --tests tests --program tree.c --time-limit 100", 0,
           "is right on 3 inputs");
    expect_exactly("ls scratch", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONTEST_TEST(a_rare_fault_is_found_at_its_smallest_size_and_replayed),
        CONTEST_TEST(a_generator_with_no_size_gets_the_seed_and_is_shrunk_by_length),
        CONTEST_TEST(the_majority_names_the_wrong_program),
        CONTEST_TEST(with_no_majority_no_program_is_wrong),
        CONTEST_TEST(a_known_answer_comes_before_a_dispute_and_decides_no_other_test),
        CONTEST_TEST(a_lone_program_is_not_called_right),
        CONTEST_TEST(a_slow_reference_is_used_where_it_can_be),
        CONTEST_TEST(a_helpers_failure_is_never_the_programs),
        CONTEST_TEST(a_tolerance_compares_numbers),
        CONTEST_TEST(a_checker_gets_the_input_the_output_and_the_answer),
        CONTEST_TEST(tests_are_taken_as_they_really_come),
        CONTEST_TEST(what_is_too_large_or_missing_is_refused_at_once),
        CONTEST_TEST(each_language_that_is_installed_is_compiled_and_run),
        CONTEST_TEST(a_time_limit_decides_the_exit_status),
        CONTEST_TEST(a_generator_that_ignores_its_seed_is_run_once_for_each_input),
        CONTEST_TEST(programs_that_clash_side_by_side_are_not_blamed),
        CONTEST_TEST(the_example_works_and_leaves_no_scratch_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
