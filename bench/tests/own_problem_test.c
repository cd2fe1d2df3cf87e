/* --problem and --cflags. */
#include "tests/shell.h"

#define SORTING "\"$SOURCE/bench/examples/sorting.c\""
#define PROBLEMS "\"$SOURCE/bench/tests/data/problems\""
#define CSV "{ walkbench compare a --format csv 2>log || :; } | tail -n +2"

static void one_file_gets_checked_times_and_memory(void **state)
{

    expect("walkbench run --problem " SORTING
           " --size 64,250,1000,4000 --rounds 1 --out a | tee said",
           0, "sorting, random\n");
    expect_exactly(CSV " | grep -c ',ok,.*,false,,,false,none,'", "24\n");
    /* glibc rounds the 4,000 bytes up, and the sanitizer does not. */
    expect(CSV " | grep -E ',random,1000,radix,.*,400[08],qsort,'", 0, "");
}

static void growth_needs_no_claim(void **state)
{
    must("walkbench run --problem " SORTING " --size 64,250,1000,4000 --rounds 1 --out a >said");
    make_times_follow_work("a");
    expect_exactly(
        "walkbench compare a --show growth --format csv | grep insertion | cut -d, -f2,5,6,8",
        "random,,n^2,false\nsorted,,n,false\n");
}

static void its_report_speaks_of_no_contest(void **state)
{
    use_real_gnuplot();
    must("walkbench run --problem " SORTING " --size 64,250,1000,4000 --rounds 1 --out a >said");
    must("grep insertion a/report.html && grep insertion a/charts/sorting-sorted-time.svg");
    must("walkbench list --problem " SORTING " >>said && walkbench check --problem " SORTING
         " --size 1,9 >>said");
    must("for v in times growth crossovers; do walkbench compare a --show $v || exit; done >>said");
    expect("grep -iE 'judge|yardstick' said a/README.md a/report.html a/charts/*.svg", 1, "");
}

static void only_the_function_with_a_bug_is_blamed(void **state)
{
    static const char *const bugs[][2] = {
        {"s/qsort(input, n,/qsort(input, n > 100 ? 100 : n,/", "qsort\n"},
        {"s/size_t i = 1; i < n;/size_t i = 1; i < n - (n > 100);/", "insertion\n"},
        {"s/shift < 32/shift < (n > 100 ? 24 : 32)/", "radix\n"},
    };
    for (size_t i = 0; i < COUNT(bugs); i++) {
        char line[400];
        /* insertion is too slow at the last size, where the other two are left alone. */
        (void)snprintf(line, sizeof line,
                       "rm -rf a; sed '%s' " SORTING
                       " >bug.c; walkbench run --problem bug.c --workload random "
                       "--size 50,400000 --max-call 0.5 --rounds 1 --out a | tee said",
                       bugs[i][0]);
        expect(line, 1, "is WRONG");
        expect_exactly(CSV " | grep ,wrong, | cut -d, -f4 | sort -u", bugs[i][1]);
        expect_exactly("{ walkbench check --problem bug.c --size 50,101,317 2>log || :; } | grep "
                       "-oP '\\w+(?=: wrong)'",
                       bugs[i][1]);
    }
    expect("eval \"$(grep 'walkbench check' said)\"", 1, "radix: wrong");
}

static void a_problem_may_test_its_own_answers(void **state)
{
    expect("cp \"$SOURCE/bench/examples/summing.c\" .; walkbench check --problem summing.c --size "
           "1,7,64000",
           0, "compensated: right on");
    expect("sed -i 's/count - count \\/ 2)/count \\/ 2)/' summing.c; walkbench check --problem "
           "summing.c --size 33",
           1, "pairwise: wrong: .is_right refused its answer");
    expect_printed("1 strategy fails", true);
    expect("sed -i 's/double sum = 0;/&abort();/' summing.c; walkbench check --problem summing.c "
           "--size 3",
           1, "while .is_right was");
}

static void an_input_may_hold_pointers(void **state)
{
    expect("walkbench run --problem " PROBLEMS "/tree.c --rounds 3 --out a", 1,
           "it wrote to its input");
    expect_exactly(CSV " | cut -d, -f3-5,15 | xargs",
                   "3,loop,ok,3 3,recursion,ok,3 3,vandal,wrong,0 50,loop,ok,3 50,recursion,ok,3 "
                   "50,vandal,wrong,0 700,loop,ok,3 700,recursion,ok,3 700,vandal,wrong,0\n");
}

static void work_in_place_gets_a_fresh_input_every_time(void **state)
{
    expect("walkbench run --problem " PROBLEMS
           "/tree.c --cflags -DREMOVE --rounds 3 --out a | tee said",
           1, ".is_right refused its answer");
    expect("eval \"$(grep 'walkbench check' said)\"", 1, "vandal: wrong: .is_right refused");
    expect_exactly(CSV " | cut -d, -f4,5,15 | sort -u | xargs",
                   "loop,ok,3 recursion,ok,3 vandal,wrong,0\n");
}

#define RUN_FAULTY \
    "rm -rf a; walkbench run --problem " PROBLEMS "/faulty.c --timeout 1 --rounds 2 --out a"

static void a_generators_fault_is_not_a_strategys(void **state)
{
    static const char *const faults[][2] = {{"generator-crashes", "Aborted"},
                                            {"generator-exits", "it exited with status 0"},
                                            {"generator-hangs", "no answer in 1 s"},
                                            {"generator-is-static", "new memory from malloc"}};
    for (size_t i = 0; i < COUNT(faults); i++) {
        assert_int_equal(setenv("FAULT", faults[i][0], 1), 0);
        expect(RUN_FAULTY, 1,
               "the workload default could not be used, first at n = 200: the generator failed");
        expect("grep ,300,one, a/samples.csv", 0, faults[i][1]);
        expect_exactly(CSV " | cut -d, -f5 | xargs", "ok ok skipped skipped skipped skipped\n");
        expect("walkbench check --problem " PROBLEMS "/faulty.c --timeout 1", 1,
               "faulty: the generator failed");
    }
    expect("export FAULT=generator-is-greedy; " RUN_FAULTY, 0, "declined");
}

static void a_generator_that_changes_a_global_gets_a_warning(void **state)
{
    expect("export FAULT=generator-is-unseeded; " RUN_FAULTY, 0, "");
    expect_printed("changes a global", false);
    expect("export FAULT=generator-changes-a-global; " RUN_FAULTY, 0,
           "the generator changes a global");
    expect("FAULT=generator-changes-a-global walkbench check --problem " PROBLEMS "/faulty.c", 0,
           "changes a global");
}

static void of_two_strategies_the_faulty_one_is_blamed(void **state)
{
    static const char *const faults[][2] = {

        {"no-answer", "it wrote no answer"},
        {"overruns", "it wrote outside its answer"},
        {"tires", "it was right at first"},
        {"hangs", "already at size 200"}};
    for (size_t i = 0; i < COUNT(faults); i++) {
        assert_int_equal(setenv("FAULT", faults[i][0], 1), 0);
        expect(RUN_FAULTY, 1, "faulty: two ");
        expect_printed("faulty: one ", false);
        expect("cat a/samples.csv", 0, faults[i][1]);
    }
    expect("export FAULT=first-is-silent; " RUN_FAULTY, 1, "it wrote no answer");
    expect_printed("faulty: two ", false);
    expect("export FAULT=first-keeps-state; " RUN_FAULTY, 1, "it gave two answers to one input");
    expect_printed("faulty: two ", false);
    expect("export FAULT=no-answers; " RUN_FAULTY, 1, "faulty: one is WRONG");
}

static void a_bad_file_says_what_is_wrong_with_it(void **state)
{
    static const char *const edits[][2] = {
        {"s/free(spare)/free(spear)/", "spear"},
        {"/\\.name = /d", "a problem: it needs a .name"},
        {"/\\.workloads = /d", "it needs a .make, or .workloads"},
        {"/\\.strategies = /d", "it needs .strategies"},
        {"s/\"radix\", radix_sort/\"radix\"/", "strategy \"radix\": it needs"},
        {"s/\"radix\"/\"qsort\"/", "two strategies are named \"qsort\""},
        {"s/radix_sort}/radix_sort, \"n^4\"}/", "no class for a .claim is named \"n^4\""},
        {"s/\\.in_place/.sizes = {9, 4}, &/", ".sizes must ascend"},
        {"s/\\.in_place/.make = make_random, &/", "both a .make and .workloads"},
        {"s/^const struct wb_problem.*/#if 0/; $a #endif", "must define one problem"},
        {"s/\\.in_place/.answer_bytes = 64, &/", "must be a function of n"},
        {"s/abort()/elsewhere()/", "undefined reference to `elsewhere"},
    };
    for (size_t i = 0; i < COUNT(edits); i++) {
        char line[400];
        (void)snprintf(line, sizeof line,
                       "sed '%s' " SORTING " >bad.c; walkbench run --problem bad.c", edits[i][0]);
        expect(line, 2, edits[i][1]);
    }
    expect("walkbench list --problem absent.c", 2, "cannot read absent.c");
    expect("walkbench run --problem " SORTING " --add x.c", 2, "does not go with --problem");
    expect("walkbench run --problem " SORTING " --cflags '$(touch ran)'", 2, "a command");
    expect_exactly("ls", "bad.c\n");
}

static void a_strategy_may_have_a_largest_n(void **state)
{
    expect("sed 's/insertion_sort}/insertion_sort, .largest = 9}/' " SORTING " >mine.c; "
           "walkbench run --problem mine.c --workload sorted --size 9,10 --rounds 1 --out a",
           0, "");
    expect_exactly(CSV " | grep insertion | cut -d, -f3,5 | xargs", "9,ok 10,declined\n");
}

static void cflags_reach_into_a_real_project(void **state)
{
    expect(
        "mkdir -p 'my project/core' && cd my* && echo 'void order(uint32_t *, size_t);' "
        ">core/list.h && "
        "sed -n '/^#include <std/p; /bench.h/p; /^static int compare/,/^}/p' " SORTING
        " >order.c && "
        "echo 'void order(uint32_t *a, size_t n) { qsort(a, n, 4, compare); }' >>order.c && cd .. "
        "&& "
        "sed 's|bench.h>|&\\n#include \"core/list.h\"|; s/qsort(input.*/order(input, n);/' " SORTING
        " >mine.c && "
        "walkbench run --problem mine.c --cflags \"-I'my project' 'my project'/*.c -lm\" --size 9 "
        "--rounds 1 --out a",
        0, "sorting, random\n");
    expect("walkbench run --resume a", 0, "");
    expect("sed -i 's/n, 4/n, 2 + 2/' my*/order.c; walkbench run --resume a", 2,
           "different set of strategies");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(one_file_gets_checked_times_and_memory),
        SHELL_TEST(growth_needs_no_claim),
        SHELL_TEST(its_report_speaks_of_no_contest),
        SHELL_TEST(only_the_function_with_a_bug_is_blamed),
        SHELL_TEST(a_problem_may_test_its_own_answers),
        SHELL_TEST(an_input_may_hold_pointers),
        SHELL_TEST(work_in_place_gets_a_fresh_input_every_time),
        SHELL_TEST(a_generators_fault_is_not_a_strategys),
        SHELL_TEST(a_generator_that_changes_a_global_gets_a_warning),
        SHELL_TEST(of_two_strategies_the_faulty_one_is_blamed),
        SHELL_TEST(a_bad_file_says_what_is_wrong_with_it),
        SHELL_TEST(a_strategy_may_have_a_largest_n),
        SHELL_TEST(cflags_reach_into_a_real_project),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
