/* check --program treats a program as a judge does, and helps when it fails. */
#include "tests/shell.h"

#define SNAIL "echo 3 6 >in; walkbench check snail --input in --program "

static void right_programs_pass_whatever_their_spacing(void **state)
{
    expect("walkbench check mower --program 'contestant mower'", 0, "Its slowest took");
    expect("walkbench check snail --program 'contestant snail'", 0, "right on");
    expect("walkbench check mower --program 'contestant mower no-start' --skip-origin", 0,
           "right on");
}

static void no_limits_goes_beyond_the_judge(void **state)
{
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
           0, "right on");
    expect_exactly("ls here; cat here/mowing.out", "go\nmowing.out\nmine\n");
    expect("walkbench check mower --files mowing --program true", 1, "it wrote no mowing.out");
    expect("echo 1 N 1 >in; walkbench check mower --input in --files mowing --program 'yes "
           ">mowing.out'",
           1, "endless output");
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

static void the_output_is_a_file(void **state)
{
    expect(SNAIL "'[ -f /dev/stdout ] && contestant snail'", 0, "right on");
}

static void the_stack_is_large(void **state)
{
    must("echo 3 6 >in");
    expect("ulimit -Ss 8192; program='[ $(ulimit -s) -ge 524288 ] || [ $(ulimit -s) = $(ulimit "
           "-Hs) ] && contestant snail'; walkbench check snail --input in --program \"$program\" "
           "&& walkbench run snail --size 3 --rounds 1 --program \"$program\"",
           0, "right on");
}

static void only_the_answers_own_stream_is_judged(void **state)
{
    expect("echo 1 N 1 >in; walkbench check mower --input in --files mowing --program 'seq 900000; "
           "seq 900000 >&2; contestant mower <mowing.in >mowing.out'",
           0, "right on");
}

static void every_program_is_checked(void **state)
{
    expect(SNAIL "false --program 'contestant snail'", 1, "1 program fails the check");
    expect_printed("\n\ncontestant snail: right on", true);
    expect_printed("walkbench check snail --program false --input walkbench-failure", true);
}

static void the_excerpts_mark_the_difference(void **state)
{
    expect("echo 99 1 >in; walkbench check snail --input in --program 'contestant snail | sed "
           "\"70s/ 1620 / 7 /\"'",
           1, "     70 | ...");
    expect_printed(" 1621 7 1619", true);
    expect_printed("      1 | ", false);
    expect(SNAIL "'printf \"\\357\\273\\277\"; contestant snail'", 1, "but is \"<U+FEFF>9\"");
    expect(SNAIL "'printf \"9\\t\\0\\377\\r\\n\"'", 1,
           "      1 | 9\\t\\x00<not UTF-8>\\r\n        |    ^\n");
}

static void both_ends_of_standard_error_are_shown(void **state)
{
    expect(SNAIL "'echo first >&2; seq 90000 >&2; echo the last line >&2; false'", 1,
           "its standard error:\n    first\n");
    expect_printed("    90000\n    the last line\n", true);
}

static void a_forgotten_start_is_named_only_if_it_explains_all(void **state)
{
    expect("walkbench check mower --size 8 --program 'contestant mower no-start'", 1,
           "With --skip-origin");
    expect("walkbench check mower --size 8 --program 'contestant mower' --skip-origin", 1,
           "Without --skip-origin");
    expect("walkbench check mower --size 8 --program 'echo -1'", 1, "wrong answer");
    expect_printed("skip-origin", false);
}

static void a_program_that_wants_other_streams_is_told_so(void **state)
{
    expect("walkbench check mower --program 'contestant mower <mowing.in >mowing.out'", 1,
           "Use --files mowing.");
    expect("walkbench check mower --program 'exec 2>&-; contestant mower <mowing.in >mowing.out'",
           1, "Use --files mowing.");
    expect("walkbench check snail --program 'contestant snail <my-task.in >my-task.out'", 1,
           "Use --files my-task.");
    expect("walkbench check mower --files mowing --program 'contestant mower'", 1,
           "Leave out --files");
    expect("walkbench check mower --program 'contestant mower <mowing.in'", 1,
           "If the program reads mowing.in");
    expect("walkbench check mower --program 'echo 7 >mowing.out'", 1, "Use --files mowing.");
    expect("walkbench check mower --program 'echo System.in >&2; false'", 1, "crash");
    expect_printed("--files", false);
}

static void right_tokens_on_wrong_lines_pass_with_a_note(void **state)
{
    expect(SNAIL "'contestant snail | xargs'", 0, "Token 4 is on the wrong line");
    expect(SNAIL "'contestant snail | sed \"s/$/ \\r/\"; echo'", 0, "right on");
    expect_printed("wrong line", false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(right_programs_pass_whatever_their_spacing),
        SHELL_TEST(no_limits_goes_beyond_the_judge),
        SHELL_TEST(every_flaw_is_caught),
        SHELL_TEST(a_failure_is_shrunk_saved_and_replayed),
        SHELL_TEST(files_are_served_in_a_scratch_folder),
        SHELL_TEST(a_crash_a_hang_and_a_flood_leave_nothing_behind),
        SHELL_TEST(the_output_is_a_file),
        SHELL_TEST(the_stack_is_large),
        SHELL_TEST(only_the_answers_own_stream_is_judged),
        SHELL_TEST(every_program_is_checked),
        SHELL_TEST(the_excerpts_mark_the_difference),
        SHELL_TEST(both_ends_of_standard_error_are_shown),
        SHELL_TEST(a_forgotten_start_is_named_only_if_it_explains_all),
        SHELL_TEST(a_program_that_wants_other_streams_is_told_so),
        SHELL_TEST(right_tokens_on_wrong_lines_pass_with_a_note),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
