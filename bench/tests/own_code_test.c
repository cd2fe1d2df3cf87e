/* --add, --input and --program. */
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
    expect(COPY_HASH "'my copy.c'; sed -i 's/visit - earlier/visit - earlier + 2/' my*.c; "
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
    expect(
        COPY_HASH
        "mine.c; sed -i 's/<string.h>/&\\n#include <stdlib.h>/; s/wb_allocate(context, capacity, "
        "[^)]*)/calloc(capacity + 250000, 4)/; s/wb_release(context, "
        "table.slots)/free(table.slots)/' mine.c; "
        "walkbench run --add mine.c --strategy mine" QUICK,
        0, "1.01 MB");
}

static void a_bad_file_says_what_is_wrong_with_it(void **state)
{
    expect(COPY_HASH
           "a.c; sed -i 's/answer(shortest)/answer(shortes)/' a.c; walkbench run mower --add a.c",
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
    expect("echo 1 X 5 >bad; walkbench run mower --input in bad", 2, "bad:1: ");
    expect(": >empty; walkbench run mower --input empty", 2, "empty:1: ");
    expect("walkbench run --input in", 2, "one operation");
}

static void right_programs_pass_whatever_their_spacing(void **state)
{
    expect("walkbench check mower --program 'contestant mower'", 0, "Its slowest took");
    expect("walkbench check snail --program 'contestant snail'", 0, "The program is right");
    expect("walkbench check mower --program 'contestant mower no-start' --skip-origin", 0,
           "is right");
    expect("walkbench check mower --program 'contestant mower' --no-limits", 1, "crash: Aborted");
}

static void every_flaw_is_caught(void **state)
{
    static const char *const flaws[][2] = {
        {"mower no-start", "\n    2\n    N 1\n    S 1\n"},
        {"mower no-last-cell", "\n    2\n"},
        {"mower first-visit", "wrong answer"},
        {"mower latest-gap", "wrong answer"},
        {"mower earliest-gap", "wrong answer"},
        {"mower zero-for-none", "\n    1\n    N 1\n"},
        {"mower small-infinity", "should be \"1000\""},
        {"mower narrow-key", "wrong answer"},
        {"mower no-sign", "wrong answer"},
        {"mower short-north", "crash"},
        {"mower short-east", "crash"},
        {"mower short-south", "crash"},
        {"mower short-west", "crash"},
        {"mower mid-sized", "goes:\n    13\n"},
        {"snail no-centre", "goes:\n    3\n    1\n"},
        {"snail no-corner", "goes:\n    3\n    9\n"},
        {"snail no-left-leg", "goes:\n    5\n"},
        {"snail swapped", "goes:\n    3\n    2\n"},
        {"snail short-cells", "goes:\n    183\n    1\n"},
        {"snail one-more", "should be the end of the output"},
    };
    for (size_t i = 0; i < COUNT(flaws); i++) {
        char line[200];
        (void)snprintf(line, sizeof line, "walkbench check %.5s --program 'contestant %s'",
                       flaws[i][0], flaws[i][0]);
        expect(line, 1, flaws[i][1]);
    }
}

static void a_failure_is_shrunk_saved_and_replayed(void **state)
{
    expect("printf '7 N 4 N 5 E 7 S 3 S 6 W 9 W 8' >in; walkbench check mower --program "
           "'contestant mower no-start' --input in >said",
           1, "");
    expect_exactly("xargs <walkbench-failure-*.in", "2 E 1 W 1\n");
    expect("eval \"$(tail -n 1 said)\"", 1, "should be \"2\", but is \"-1\"");
}

static void files_are_served_in_a_scratch_folder(void **state)
{
    expect("mkdir -p bin here; cp \"$BUILD/contestant\" bin; cd here; echo mine >mowing.out; echo "
           "'exec ../bin/contestant mower <mowing.in >mowing.out' >go; "
           "walkbench check mower --files mowing --program 'test -d ../bin && sh go' --size 8",
           0, "is right");
    expect_exactly("ls here; cat here/mowing.out", "go\nmowing.out\nmine\n");
    expect("walkbench check mower --files mowing --program true", 1, "it wrote no mowing.out");
    expect("walkbench check mower --files mowing --program 'yes >mowing.out'", 1, "endless output");
}

static void a_crash_a_hang_and_a_flood_leave_nothing_behind(void **state)
{
    expect("walkbench check snail --program 'echo oops >&2; exit 4'", 1,
           "crash: it exited with status 4");
    expect_printed("oops", true);
    expect("walkbench check snail --program yes", 1, "endless output");
    expect("walkbench check snail --program absent-program", 2, "cannot run the program");
    expect("walkbench check snail --timeout 0.5 --program 'setsid sleep 60 & echo $! $$ >>ids; "
           "exec sleep 60'",
           1, "hang: ");
    expect_exactly("for id in $(<ids); do [ ! -e /proc/$id ] || echo $id lives; done", "");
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
        SHELL_TEST(right_programs_pass_whatever_their_spacing),
        SHELL_TEST(every_flaw_is_caught),
        SHELL_TEST(a_failure_is_shrunk_saved_and_replayed),
        SHELL_TEST(files_are_served_in_a_scratch_folder),
        SHELL_TEST(a_crash_a_hang_and_a_flood_leave_nothing_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
