/* Whatever an added strategy does, only it is blamed, by the true cause, in run and check alike. */
#include "tests/shell.h"

#define FAULTS "\"$SOURCE/bench/tests/data/faults\""

struct fault {
    const char *name, *status, *cause;
};

/* `choice` names two built-in strategies, and one case. */
static void expect_blame(const char *operation, const char *choice, struct fault fault)
{
    const bool harmless = strcmp(fault.status, "ok") == 0;
    char words[300], line[500], statuses[40];
    (void)snprintf(words, sizeof words, "%s --add " FAULTS "/%s.c %s", operation, operation,
                   choice);
    assert_int_equal(setenv("FAULT", fault.name, 1), 0);
    (void)snprintf(line, sizeof line, "rm -rf a; walkbench run %s --rounds 2 --out a", words);
    expect(line, harmless ? 0 : 1, "the results are in");
    expect("grep ,mine, a/samples.csv", 0, fault.cause);
    (void)snprintf(statuses, sizeof statuses, "ok ok %s\n", fault.status);
    expect_exactly(
        "{ walkbench compare a --format csv 2>log || :; } | tail -n +2 | cut -d, -f5 | xargs",
        statuses);
    (void)snprintf(line, sizeof line, "walkbench check %s | tr -s ' \\n' ' '", words);
    expect(line, harmless ? 0 : 1, harmless ? "mine: right on" : fault.cause);
    expect_printed("1 strategy fails", !harmless);
}

static void the_input_the_heap_and_the_process_are_its_own(void **state)
{
    static const struct fault faults[] = {
        {"writes-to-input", "wrong", "it wrote to its input"},
        {"writes-to-path", "wrong", "it wrote to its input"},
        {"tires", "wrong", "after more calls it answered 12345"},
        {"counts-on-zeros", "wrong", "it answered"},
        {"exits", "crashed", "it exited with status 0"},
        {"kills-its-parent", "crashed", "it was killed"},
        {"signals-its-group", "crashed", "Terminated"},
        {"frees-twice", "crashed", "on the input"},
        {"leaves-a-thread", "ok", ",ok,"},
    };
    for (size_t i = 0; i < COUNT(faults); i++)
        expect_blame("mower", "--strategy hash,sort --workload turns --size 100", faults[i]);
}

static void a_table_is_checked_after_the_timed_calls_and_has_guards(void **state)
{
    static const struct fault faults[] = {
        {"fills-twice", "wrong", "after more calls its table is wrong"},
        {"one-cell-more", "wrong", "it wrote outside the table"},
        {"rows-more", "wrong", "it wrote outside the table"},
        {"one-cell-before", "wrong", "it wrote outside the table"},
    };
    for (size_t i = 0; i < COUNT(faults); i++)
        expect_blame("snail", "--strategy rings,rows --size 1001", faults[i]);
}

static void a_stream_is_real_and_its_own(void **state)
{
    static const struct fault faults[] = {
        {"prints-twice", "wrong", "after more calls it wrote no answer"},
        {"closes", "wrong", "it closed its stream"},
        {"uses-the-descriptor", "ok", ",ok,"},
    };
    for (size_t i = 0; i < COUNT(faults); i++)
        expect_blame("snail-print", "--strategy digits,simd --size 1001", faults[i]);
}

#define RUN_MOWER \
    "walkbench run --add " FAULTS "/mower.c --strategy hash --workload turns --size 16 --rounds 1"

static void no_constructor_runs_in_the_parent(void **state)
{
    expect("FAULT=constructor-crashes " RUN_MOWER, 2,
           "fails as it is loaded, before any call: Abort");
    expect("FAULT=constructor-hangs " RUN_MOWER " --timeout 0.2", 2, "no answer in 0.2 s");
    expect("FAULT=constructor-meddles " RUN_MOWER " --out a 2>log && ls a", 0, "report.html");
    expect_printed("mower, turns\n", true);
    expect_printed("hello", false);
}

static void no_process_outlives_its_sample(void **state)
{
    must("FAULT=leaves-a-process " RUN_MOWER " && [ -s ids ]");
    expect_exactly("for id in $(<ids); do [ ! -e /proc/$id ] || echo $id lives; done", "");
}

static void a_dead_loop_is_not_flagged(void **state)
{
    /* The samples are made up, since no test depends on a measured time. */
    expect("walkbench run snail-locate --strategy formula --size 63,251,999 --rounds 1 --out a && "
           "awk -F, -v OFS=, 'NR > 1 { $7 = 1; $8 = 20; $11 = $3 * $3 } 1' a/samples.csv >new && "
           "mv new a/samples.csv && walkbench compare a --show growth --format csv",
           0, "formula,N,1,unclear,0,false");
}

static void a_yardstick_too_slow_for_an_input_is_skipped(void **state)
{
    expect("echo 4 E 9000000 N 9000000 W 9000000 S 9000000 >square; walkbench run mower --input "
           "square --strategy sweep,std-map --max-call 0.1 --timeout 0.1 --out a",
           0, "");
    expect("walkbench compare a --format csv", 0, "std-map,skipped");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(the_input_the_heap_and_the_process_are_its_own),
        SHELL_TEST(a_table_is_checked_after_the_timed_calls_and_has_guards),
        SHELL_TEST(a_stream_is_real_and_its_own),
        SHELL_TEST(no_constructor_runs_in_the_parent),
        SHELL_TEST(no_process_outlives_its_sample),
        SHELL_TEST(a_dead_loop_is_not_flagged),
        SHELL_TEST(a_yardstick_too_slow_for_an_input_is_skipped),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
