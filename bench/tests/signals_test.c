/* Stopping, hanging up and killing walkbench, and meddling with its folder. */
#include "tests/shell.h"

#define AWAIT_IDS "until [ -s ids ]; do sleep 0.01; done; "

/* One of its processes leaves its group. In a race it waits until the samples are being taken. */
#define LINGERER                                                                                   \
    "mkdir -p tmp; export TMPDIR=$PWD/tmp; rm -rf a ids; lingerer=\"[ -e '$PWD/a' ] || [ \\$race " \
    "= no ] || exit 1; setsid sleep 60 & echo \\$! \\$\\$ >'$PWD/ids'; sleep 60; :\"; "
#define CHECK \
    "race=no walkbench check mower --files x --timeout 60 --program \"$lingerer\" &>log & "
#define RACE \
    "race=yes walkbench run mower --files x --timeout 60 --program \"$lingerer\" --out a &>log & "
#define LIST_SURVIVORS                                                                           \
    "for id in $(<ids); do for _ in {1..1000}; do [ -e /proc/$id ] || break; sleep 0.01; done; " \
    "[ ! -e /proc/$id ] || { echo $id lives; kill $id; }; done; "

#define LONG_RUN \
    "walkbench run mower --strategy hash --workload turns --size 2000 --rounds 60 --out a"
#define AWAIT_SAMPLES \
    "until [ \"$(cat a/samples.csv 2>/dev/null | wc -l)\" -gt 9 ]; do sleep 0.01; done; "

static void time_spent_stopped_is_no_hang(void **state)
{
    /* The program cannot end until walkbench has been stopped for longer than the timeout. */
    expect("echo 3 6 >in; walkbench check snail --input in --timeout 2 --program 'echo $$ >ids; "
           "until [ -e go ]; do sleep 0.01; done; contestant snail' & " AWAIT_IDS
           "kill -STOP $!; sleep 2.5; kill -CONT $!; sleep 0.2; touch go; wait -f $!",
           0, "right on");
}

static void a_closed_terminal_leaves_no_process_or_scratch_folder(void **state)
{
    expect_exactly(LINGERER CHECK AWAIT_IDS "kill -HUP $!; wait $!; echo $?; " LIST_SURVIVORS
                                            "ls tmp",
                   "130\n");
    expect_exactly(LINGERER RACE AWAIT_IDS "kill -HUP $!; wait $!; echo $?; " LIST_SURVIVORS
                                           "ls tmp",
                   "130\n");
}

static void nohup_outlives_the_terminal(void **state)
{
    expect("nohup " LONG_RUN " & " AWAIT_SAMPLES "kill -HUP $! && wait $!", 0,
           "the results are in");
}

static void not_even_kill_9_leaves_a_program_running(void **state)
{
    expect_exactly("set -m; exec 2>shell-log; " LINGERER CHECK AWAIT_IDS
                   "kill -9 -$!; wait; " LIST_SURVIVORS,
                   "");
    expect_exactly("set -m; exec 2>shell-log; " LINGERER RACE AWAIT_IDS
                   "kill -9 -$!; wait; " LIST_SURVIVORS,
                   "");
}

static void resume_takes_the_lock_before_it_reads(void **state)
{
    expect("cp -r \"$V1\" a; echo damage >>a/samples.csv; flock a/samples.csv walkbench run "
           "--resume a",
           2, "another run is still writing");
    expect("walkbench run --resume absent", 2, "No such file");
}

static void a_folder_deleted_during_the_run_is_a_failure(void **state)
{
    expect(LONG_RUN " & " AWAIT_SAMPLES "rm -r a; wait $!", 1, "a/samples.csv was deleted");
    expect_printed("the results are in", false);
    expect(LONG_RUN " & " AWAIT_SAMPLES "rm a/run.json; wait $!", 1, "a/run.json was deleted");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(time_spent_stopped_is_no_hang),
        SHELL_TEST(a_closed_terminal_leaves_no_process_or_scratch_folder),
        SHELL_TEST(nohup_outlives_the_terminal),
        SHELL_TEST(not_even_kill_9_leaves_a_program_running),
        SHELL_TEST(resume_takes_the_lock_before_it_reads),
        SHELL_TEST(a_folder_deleted_during_the_run_is_a_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
