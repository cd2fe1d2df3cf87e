/* --add and --input. */
#include "tests/shell.h"

#define QUICK " --workload turns --size 250 --rounds 6 --no-refine"
#define COPY_HASH "cp \"$SOURCE/algorithms/mower/hash.c\" "

static void an_added_file_gets_all_that_a_built_in_one_does(void **state)
{
    use_real_gnuplot();
    expect("walkbench run mower --add \"$SOURCE/algorithms/examples/shifts.c\" --strategy hash "
           "--workload stairs --size 125..2000 --rounds 1 --no-refine --out a",
           0, "shifts");
    expect("walkbench compare a --show growth --format csv", 0,
           "mower,stairs,shifts,steps,n^2,n^2,");
    expect("grep shifts a/charts/mower-stairs-time.svg && ! grep -F \"$SOURCE\" a/run.json", 0, "");
}

static void a_copy_of_any_built_in_strategy_compiles_and_is_right(void **state)
{
    expect("while read -r f; do files+=(--add \"$f\"); done < <(grep -rl '^const struct "
           ".*_strategy .* = {' "
           "\"$SOURCE\"/algorithms/{mower,snail} --include='*.c'); "
           "walkbench check \"${files[@]}\" --size 9",
           0, "snail-print, simd#2: right on");
    expect_printed("warning", false);
}

static void an_edited_copy_runs_its_own_code(void **state)
{
    expect(COPY_HASH "'my copy.c'; sed -i 's/? shortest :/? shortest + 2 :/' my*.c; "
                     "walkbench run mower --add my*.c --strategy hash" QUICK,
           1, "my copy is WRONG");
    expect("walkbench check mower --add my*.c --strategy hash --size 4", 1,
           "my copy: wrong: it answered 4, not 2, on the input \"2 N 1 S 1\"");
}

/* Each of these is right on one fresh call with a long generated path. */
static void a_lucky_first_call_earns_no_rank(void **state)
{
    static const char *const edits[][3] = {
        {"mower/grid.c", "/memset(/d", "mine is WRONG"},
        {"examples/shifts.c", "s/time = gap;/time = gap + 1;/", "on the input \"2 N 1 S 1\""},
        {"examples/shifts.c", "s/= search(cells, steps)/& + 2 * !context->heap/", "right at first"},
        {"examples/shifts.c",
         "s/    walk(path/if (steps > 1500 \\&\\& steps < 2000) __builtin_trap(); &/",
         "crashed in 1 case"},
    };
    for (size_t i = 0; i < COUNT(edits); i++) {
        char line[400];
        (void)snprintf(line, sizeof line,
                       "sed '%s' \"$SOURCE/algorithms/%s\" >mine.c; walkbench run --add mine.c "
                       "--strategy hash --workload turns --size %d --rounds 1",
                       edits[i][1], edits[i][0], i == 3 ? 100000 : 1000);
        expect(line, 1, edits[i][2]);
    }
}

static void plain_malloc_counts_as_memory(void **state)
{
    expect(COPY_HASH "mine.c; sed -i '1i #include <stdlib.h>\ns/^    int32_t shortest/void "
                     "*volatile more = calloc(250000, 4); free(more);&/' mine.c; "
                     "walkbench run --add mine.c --strategy mine" QUICK,
           0, "1.01 MB");
}

static void a_bad_file_says_what_is_wrong_with_it(void **state)
{
    expect(COPY_HASH "a.c; sed -i 's/? shortest :/? shortes :/' a.c; walkbench run mower --add a.c",
           2, "a.c does not compile");
    expect_printed("shortes", true);
    expect(COPY_HASH "b.c; sed -i 's/\"steps\"/\"T\"/' b.c; walkbench check --add b.c", 2,
           "the variable \"steps\" or");
    expect("echo 'int main(void) { return 0; }' >c.c; walkbench check --add c.c", 2,
           "defines no strategy");
    expect(COPY_HASH "d.c; walkbench run snail --add d.c", 2, "a strategy for mower");
    expect("CC=absent walkbench run --add d.c", 1, "needs a C compiler");
}

static void a_comment_changes_nothing_and_a_header_ends_a_resume(void **state)
{
    expect(COPY_HASH "mine.c; echo 'enum { X };' >mine.h; echo '#include \"mine.h\"' >>mine.c; "
                     "walkbench run --add mine.c --strategy mine --out a" QUICK,
           0, "");
    expect("echo '/* const struct mower_strategy old = {0}; */' >>mine.c; walkbench run --resume a",
           0, "");
    expect("echo 'enum { Y };' >mine.h; walkbench run --resume a", 2,
           "different set of strategies");
}

static void own_inputs_are_timed_and_a_resumed_run_knows_them(void **state)
{
    expect("mkdir sub; echo 2 N 5 S 1 >in; echo 4 N 1000000000 E 9 S 5 W 10 >sub/in; walkbench run "
           "mower --input in \"$PWD/sub/in\" --strategy segments,sweep,grid --rounds 2 --out a",
           0, "mower, in#2");
    expect("walkbench compare a --format csv", 0, "mower,in#2,1000000024,grid,declined");
    expect("mv sub other; mkdir sub; cp in sub; walkbench run --resume a", 2,
           "different set of strategies or inputs");
    expect("walkbench run --resume a --input in other/in", 0, "");
}

static void a_bad_input_file_is_refused(void **state)
{
    must("echo 2 N 5 S 1 >in");
    expect("echo 1 X 5 >bad; walkbench run mower --input in bad", 2, "bad:1: ");
    expect(": >empty; walkbench run mower --input empty", 2, "empty:1: ");
    expect("walkbench run --input in", 2, "name an operation");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(an_added_file_gets_all_that_a_built_in_one_does),
        SHELL_TEST(a_copy_of_any_built_in_strategy_compiles_and_is_right),
        SHELL_TEST(an_edited_copy_runs_its_own_code),
        SHELL_TEST(a_lucky_first_call_earns_no_rank),
        SHELL_TEST(plain_malloc_counts_as_memory),
        SHELL_TEST(a_bad_file_says_what_is_wrong_with_it),
        SHELL_TEST(a_comment_changes_nothing_and_a_header_ends_a_resume),
        SHELL_TEST(own_inputs_are_timed_and_a_resumed_run_knows_them),
        SHELL_TEST(a_bad_input_file_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
