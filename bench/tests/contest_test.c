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
           "program fails the check");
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
    expect_printed("1 program fails the check", true);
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
    expect("rm t/1.in; walkbench run --rounds 1 --budget 1e-6 --out a --tests t --program 'sum.c "
           "off' --program sum.c",
           1, "is WRONG, and is not ranked. It failed in 1 case,");
    expect("grep ,3.in, a/samples.csv", 0, "unchecked");
}

static void a_lone_program_is_not_called_right(void **state)
{
    expect(CHECK "--program 'sum.c off' --budget 0.1", 0, "its answers there are unchecked");
    expect_printed("right on", false);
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
        expect_printed("program fails the check", false);
    }
}

static void a_tolerance_compares_numbers(void **state)
{
    must("mkdir t; echo 1 5 >t/1.in; echo 5 >t/1.out");
    expect(TESTS "'sum.c real'", 1, "use --tolerance 1e-6");
    expect(TESTS "'sum.c real' --tolerance 1e-6", 0, "right on 1 input");
    expect(TESTS "'sum.c real' --tolerance 1e-8", 1, "wrong answer");
    expect(TESTS "'echo nan' --tolerance 1", 1, "wrong answer");
}

static void a_checker_gets_the_input_the_output_and_the_answer(void **state)
{
    must("mkdir t; echo in >t/1.in; echo ans >t/1.out; echo '[ $(cat $1)$(cat $3) = inans ] || "
         "exit 3; grep -q a \"$2\" || { echo no a >&2; exit 2; }' | sed 's/cat \\($.\\)/cat "
         "\"\\1\"/g' >judge");
    expect(TESTS "'echo also' --checker 'sh judge'", 0, "right on");
    expect(TESTS "'echo else' --checker 'sh judge'", 1, "wrong answer, by the checker: no a");
}

static void tests_are_taken_as_they_really_come(void **state)
{
    must("mkdir -p t/sample t/secret; cd t; : >sample/1.in; : >sample/1.ans; echo junk >._1.in; "
         "printf '\\357\\273\\277a\\r\\nb\\r\\n' >secret/2.IN; printf '\\377\\376a\\0-\\0b\\0-\\0' "
         ">secret/2.out; "
         "echo c >secret/10.in; echo c- >secret/10.ans");
    expect(TESTS "\"tr '\\n' -\"", 0, "right on 3 inputs");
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
               is_installed ? "right" : "not installed");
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

static void each_round_of_a_run_has_a_new_input_and_the_first_is_kept(void **state)
{
    must("walkbench run --gen 'echo {n} {seed}' --program 'tee -a seen' --size 7 --rounds 3 --out "
         "a");
    expect_exactly("uniq seen", "7 1\n7 1001\n7 2001\n");
    expect_exactly("cat a/kept-inputs/*", "7 1\n");
}

/* Of eight rounds, only the third and the sixth have an input that costs `uneven` anything. */
#define UNEVEN_RACE(cost)                                                \
    "walkbench run --gen 'echo {n} {seed}' --rounds 8 --out a --size 1 " \
    "--program 'read n s; case $s in [25]001) " cost ";; esac; echo $s' --name uneven "

static void a_programs_time_and_its_limit_count_the_costly_inputs(void **state)
{
    expect(UNEVEN_RACE("sleep 0.8") "--time-limit 0.6", 1, "uneven is OVER the time limit");
    expect_exactly(
        "walkbench compare a --show times --format csv | awk -F, 'NR == 2 { print ($6 > 2e8) }'",
        "1\n");
}

static void a_memory_limit_holds_for_the_input_of_every_round(void **state)
{
    expect(UNEVEN_RACE("exec python3 -c \"len(60000000 * chr(1)); print($s)\"") "--memory-limit 40",
           1, "uneven is OVER the memory limit");
}

#define WRONG_LATER \
    "walkbench run --gen 'echo {seed}' --rounds 3 --out a --program 'sed s/2001/0/' "

static void the_majority_finds_who_is_wrong_on_a_later_input(void **state)
{
    expect(WRONG_LATER "--program cat --program 'cat -'", 1, "sed s/2001/0/ is WRONG");
    expect_printed("cat is WRONG", false);
    expect_exactly("cat a/kept-inputs/*", "1\n2001\n");
}

static void a_slow_reference_is_asked_again_only_where_outputs_differ(void **state)
{
    expect(WRONG_LATER "--program cat --reference 'sleep 0.3; tee -a asked'", 1,
           "sed s/2001/0/ is WRONG");
    expect_exactly("cat asked", "1\n2001\n");
}

static void programs_that_clash_side_by_side_are_not_blamed(void **state)
{
    expect("walkbench check --gen echo --reference cat --threads 2 --budget 0.3 --program 'mkdir "
           "lock && sleep 0.02 && rmdir lock && cat'",
           0, "right on");
}

static void the_example_works_and_leaves_no_scratch_file(void **state)
{
    must("cp -r \"$SOURCE\"/bench/examples/contest/* .; mkdir scratch");
    expect("TMPDIR=scratch walkbench check --tests tests --program tree.c --time-limit 100", 0,
           "right on 3 inputs");
    expect_exactly("ls scratch", "");
}

#define ONE_TEST "mkdir t; echo 3 >t/1.in; echo 3 >t/1.ans; "
#define ECHOES "walkbench check --gen 'echo {n} {seed}' --reference cat --budget 0.3 "

static void undefined_behaviour_fails_with_its_line_but_a_leak_does_not(void **state)
{
    expect(ONE_TEST TESTS "'unsafe.c past' >said", 1, "1 program fails");
    expect("cat said", 0, "undefined behaviour: heap-buffer-overflow, at unsafe.c:15");
    expect_printed("Shadow", false);
    expect("eval \"$(tail -n 1 said)\"", 1, "heap-buffer-overflow");
    expect(TESTS "'unsafe.c over' --program 'unsafe.c leak'", 1, "signed integer overflow");
    expect_printed("unsafe.c leak: right on 1 input", true);
    expect(TESTS "'unsafe.c past' --no-sanitize", 0, "right on 1 input");
}

static void one_wrong_answer_is_enough(void **state)
{
    expect(ECHOES
           "--program 'echo >>calls; if [ $(wc -l <calls) = 3 ]; then echo no; else cat; fi'",
           1, "wrong answer");
}

static void a_memory_limit_is_judged_on_the_plain_build(void **state)
{
    expect(ONE_TEST TESTS "'unsafe.c large' --program unsafe.c --memory-limit 4", 1,
           "unsafe.c large is OVER the memory limit of 4 MiB");
    expect_printed("unsafe.c is within the memory limit", true);
    expect(
        "walkbench run --rounds 1 --out a --tests t --program 'unsafe.c large' --memory-limit 32",
        1, "OVER the memory limit");
    expect("walkbench compare a", 0, "OVER the memory limit of 32 MiB");
}

static void a_limit_is_not_judged_on_toy_inputs(void **state)
{
    expect(ECHOES "--program cat --time-limit 100", 2, "--size");
    expect(ECHOES "--program cat --memory-limit 100", 2, "--size");
    expect(ECHOES "--program cat --time-limit 100 --size 5", 0, "within the time limit");
}

static void what_is_not_text_reaches_the_program_unchanged(void **state)
{
    must("mkdir t; printf '\\0\\1\\r\\n\\377' >t/1.in; cksum <t/1.in >t/1.ans");
    expect(TESTS "cksum", 0, "right on 1 input");
    expect("walkbench check --gen 'printf \"{seed}\\r\\n\"' --budget 0.1 --reference 'wc -c' "
           "--program \"tr -d '\\r' | wc -c\" >said",
           1, "");
    expect("eval \"$(tail -n 1 said)\"", 1, "wrong answer");
}

static void answers_that_cannot_be_paired_are_an_error(void **state)
{
    must("mkdir -p t/in t/out; echo 5 | tee t/in/1.in t/out/1.txt");
    expect(TESTS "'echo 6'", 2, "t/in/1.in has no answer, and t/out/1.txt has no test");
    expect("mv t/in/1.in t/1.In; mv t/out/1.txt t/1.Out; " TESTS "'echo 6'", 1, "wrong answer");
}

static void a_reference_that_never_works_is_an_error(void **state)
{
    must("mkdir t; seq 100 >t/1.in");
    expect(TESTS "cat --reference 'echo typo >&2; false'", 1, "the reference never gave an answer");
    expect_printed("typo", true);
    expect("walkbench run --rounds 1 --out a --tests t --program cat --reference false", 1,
           "the reference never gave an answer");
}

static void a_checkers_statuses_are_read_as_testlib_means_them(void **state)
{
    expect(ONE_TEST TESTS "'echo 2' --checker 'c() { cmp -s \"$2\" \"$3\" || exit 7; }; c'", 1,
           "wrong answer, by the checker");
    expect(TESTS "cat --checker 'printf \"panic\\n\\ngoroutine 1\" >&2; exit 2; :'", 1,
           "the checker failed");
    must("rm t/1.ans");
    expect(TESTS "'echo 2' --program cat --checker 'c() { grep -qx 3 \"$3\" || exit "
                 "3; grep -qx 3 \"$2\"; }; c'",
           1, "echo 2: wrong answer, by the checker");
}

static void helpers_get_a_file_and_a_large_stack(void **state)
{
    expect(
        "ulimit -Ss 8192; walkbench check --budget 0.1 --program cat --gen '[ -f /dev/stdout ] && "
        "{ [ $(ulimit -s) -ge 524288 ] || [ $(ulimit -s) = $(ulimit -Hs) ]; } && echo'",
        0, "it ran on");
}

static void flags_and_odd_names_reach_the_compiler(void **state)
{
    must(ONE_TEST "mkdir lib; echo '#define N 3' >lib/n.h; "
                  "printf '#include <cstdio>\\n#include <n.h>\\nint main() { printf(\"%%d\", N); "
                  "}' >'MY FILE.CPP'");
    expect(
        "walkbench run --rounds 2 --out a --tests t --program \"'MY FILE.CPP' x\" --cflags -Ilib",
        0, "the results are in");
    must("walkbench run --resume a");
    expect("echo '#define N 03 + 1' >lib/n.h; walkbench run --resume a", 2, "other code");
}

static void spelling_and_padding_are_no_wrong_answer(void **state)
{
    must("mkdir t; echo nan -inf >t/1.in; echo NaN -Infinity >t/1.ans");
    expect(TESTS "cat --tolerance 1e-6", 0, "right on");
    expect(TESTS "'echo nan inf' --tolerance 1e-6", 1, "token 2");
    expect(TESTS "'printf \"%3000000s\" \"\"; cat t/1.ans'", 0, "right on");
}

static void generators_with_like_names_keep_their_own_inputs(void **state)
{
    must("echo 'echo a $1' >\xc3\xa4.sh; echo 'echo b $1' >\xc3\xb6.sh");
    expect("walkbench run --rounds 1 --out a --gen 'sh \xc3\xa4.sh {n}' --gen 'sh \xc3\xb6.sh {n}' "
           "--size 9 "
           "--reference cat --program 'tr b c'",
           1, "is WRONG");
}

static void walkbenchs_own_trouble_blames_no_program(void **state)
{
    must("mkdir t; seq 9000 | tee t/1.in >t/1.ans");
    expect("ulimit -f 8; " TESTS "cat", 1, "File too large");
    expect_printed("cat:", false);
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
        CONTEST_TEST(each_round_of_a_run_has_a_new_input_and_the_first_is_kept),
        CONTEST_TEST(a_programs_time_and_its_limit_count_the_costly_inputs),
        CONTEST_TEST(a_memory_limit_holds_for_the_input_of_every_round),
        CONTEST_TEST(the_majority_finds_who_is_wrong_on_a_later_input),
        CONTEST_TEST(a_slow_reference_is_asked_again_only_where_outputs_differ),
        CONTEST_TEST(programs_that_clash_side_by_side_are_not_blamed),
        CONTEST_TEST(the_example_works_and_leaves_no_scratch_file),
        CONTEST_TEST(undefined_behaviour_fails_with_its_line_but_a_leak_does_not),
        CONTEST_TEST(one_wrong_answer_is_enough),
        CONTEST_TEST(a_memory_limit_is_judged_on_the_plain_build),
        CONTEST_TEST(a_limit_is_not_judged_on_toy_inputs),
        CONTEST_TEST(what_is_not_text_reaches_the_program_unchanged),
        CONTEST_TEST(answers_that_cannot_be_paired_are_an_error),
        CONTEST_TEST(a_reference_that_never_works_is_an_error),
        CONTEST_TEST(a_checkers_statuses_are_read_as_testlib_means_them),
        CONTEST_TEST(helpers_get_a_file_and_a_large_stack),
        CONTEST_TEST(flags_and_odd_names_reach_the_compiler),
        CONTEST_TEST(spelling_and_padding_are_no_wrong_answer),
        CONTEST_TEST(generators_with_like_names_keep_their_own_inputs),
        CONTEST_TEST(walkbenchs_own_trouble_blames_no_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
