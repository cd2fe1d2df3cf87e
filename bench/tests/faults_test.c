/* Wrong strategies, interruptions and failing disks: nothing passes unseen, and nothing is lost. */
#include "tests/shell.h"

#define TINY "--workload turns --size 2000 --rounds 6 --no-refine"
#define LONG_RUN                                                                              \
    "walkbench run mower --strategy hash,segments --workload turns --size 2000 --rounds 150 " \
    "--no-refine --out a"
#define AWAIT_SAMPLES \
    "until [ \"$(cat a/samples.csv 2>/dev/null | wc -l)\" -gt 20 ]; do sleep 0.01; done; "

/* Writes NAME.c for each of the faults: a strategy with that name and that fault. */
static void plant(const char *faults)
{
    must(formatted(
        "for f in %s; do sed \"s/getenv(.FAULT.)/\\\"$f\\\"/; s/\\\"mine\\\"/\\\"$f\\\"/\" "
        "\"$SOURCE/bench/tests/data/faults/mower.c\" >$f.c; done",
        faults));
}

static void a_wrong_strategy_is_reported_and_never_ranked(void **state)
{
    plant("lies");
    expect(
        "walkbench run --add lies.c --strategy pairwise,lies --workload turns,stairs --size 2000 "
        "--rounds 6 --out a",
        1, "lies is WRONG");
    expect_printed("walkbench gen mower --workload turns --size 500 --seed ", true);
    expect("walkbench compare a --format csv", 1, "mower,turns,2000,lies,wrong,,,,,,");
    /* It is right on a staircase, so it has a time there, but no speed-up and no verdict. */
    expect("grep -E '^mower,stairs,2000,lies,ok,[0-9.]+,,,,,' <(walkbench compare a --format csv)",
           0, "");
    expect("walkbench check --add lies.c --strategy hash,lies --size 2000", 1,
           "mower, lies: wrong: it answered -1");
    expect_printed("mower, hash: right on", true);
}

static void the_others_go_on_after_a_failure(void **state)
{
    plant("crashes crashes-late sleeps starves gorges");
    expect(
        "walkbench run $(printf -- '--add %s ' *.c) --strategy hash,sort --timeout 1 --out a " TINY,
        1, "crashes crashed");
    expect_exactly("{ walkbench compare a --format csv 2>log || :; } | tail -n +2 | cut -d, "
                   "-f4,5,15 | LC_ALL=C sort | xargs",
                   "crashes,crashed,0 crashes-late,crashed,0 gorges,declined,0 hash,ok,6 "
                   "sleeps,timeout,0 sort,ok,6 starves,crashed,0\n");
}

static void ctrl_c_prints_what_was_measured(void **state)
{
    expect("set -m; " LONG_RUN " & " AWAIT_SAMPLES
           "kill -INT -$!; wait $!; s=$?; kill -0 -$! 2>/dev/null && exit 99; exit $s",
           130, "mower, turns:");
    expect_printed("run --resume a", true);
    expect("walkbench compare a", 0, "The run is unfinished");
}

static void a_killed_run_opens_and_resumes(void **state)
{
    expect(LONG_RUN " & " AWAIT_SAMPLES "kill -9 $!; wait; cp a/samples.csv before; printf "
                    "mower,turns,64,ha >>a/samples.csv; walkbench compare a",
           0, "cut short");
    expect("walkbench run --resume a && cmp -n \"$(wc -c <before)\" before a/samples.csv", 0, "");
    expect_printed("unfinished", false);
    expect_exactly("wc -l <a/samples.csv; cut -d, -f4,5 a/samples.csv | sort | uniq -d", "451\n");
}

static void a_finished_run_resumes_to_no_change(void **state)
{
    must("walkbench run mower --strategy hash --out a " TINY);
    expect("cp a/samples.csv before; walkbench run --resume a && cmp before a/samples.csv", 0, "");
}

static void a_run_resumes_only_as_it_began(void **state)
{
    must("walkbench run mower --strategy hash --out a " TINY);
    expect("walkbench run --resume a --rounds 3", 2, "takes no other");
    expect("sed -i 's/\"cpu\": \"/&other /' a/run.json; walkbench run --resume a", 2,
           "different machine");
    expect("sed -i 's/\"fingerprint\": \"/&0/' a/run.json; walkbench run --resume a", 2,
           "different build");
}

static void an_earlier_run_is_never_overwritten(void **state)
{
    expect("cp -r \"$V1\" a; walkbench run mower --out a " TINY, 2, "holds an earlier run");
    expect("diff -r a \"$V1\"", 0, "");
    expect("echo mine >README.md; walkbench run mower --out . " TINY, 2,
           "would write over ./README.md");
}

static void a_failed_gnuplot_keeps_samples_and_old_charts(void **state)
{
    use_real_gnuplot();
    expect("PATH=\"$BUILD\" walkbench run mower --strategy hash --out a " TINY, 1,
           "install gnuplot");
    expect("walkbench plot a && cp -r a b", 0, "");
    expect("printf '#!/bin/sh\\necho half; echo broken >&2; exit 1' >gnuplot; chmod +x gnuplot; "
           "PATH=\"$PWD:$PATH\" walkbench plot a",
           1, "broken");
    expect("diff -r a b", 0, "");
}

static void a_full_disk_fails_every_command(void **state)
{
    static const char *const commands[] = {"--help",
                                           "--version",
                                           "list",
                                           "compare \"$V1\"",
                                           "compare \"$V1\" --format json",
                                           "gen snail --size 3",
                                           "solve mower <<<'1 N 1'",
                                           "solve snail <<<'99 1'",
                                           "solve snail --strategy walk <<<'99 1'",
                                           "check snail --size 3",
                                           "gbench --benchmark_list_tests",
                                           "run snail --size 3 --rounds 1"};
    for (size_t i = 0; i < COUNT(commands); i++) {
        char line[200];
        (void)snprintf(line, sizeof line, "walkbench %s >/dev/full", commands[i]);
        expect(line, 1, "cannot write standard output");
    }
}

static void a_file_that_cannot_grow_fails_the_run_and_still_opens(void **state)
{
    /* The limit is set on the running program, because its modules are larger than its samples. */
    expect(LONG_RUN " & " AWAIT_SAMPLES "prlimit --pid $! --fsize=12000; wait $!", 1,
           "cannot write a/samples.csv: File too large");
    expect("walkbench compare a", 0, "unfinished");
    expect("ulimit -f 12; " LONG_RUN "2", 1, "File too large");
}

static void a_file_in_place_of_a_folder_is_named(void **state)
{
    expect("touch file; walkbench run snail --out file/below", 1, "Not a directory");
    expect("cp -r \"$V1\" b; touch b/charts; walkbench plot b", 1, "Not a directory");
}

static void a_file_past_the_limit_is_refused_by_its_size(void **state)
{
    expect("cp -r \"$V1\" a; truncate -s 257M a/samples.csv; walkbench compare a", 2,
           "a/samples.csv: it is over the limit of 256 MiB");
}

static void a_closed_pipe_ends_quietly(void **state)
{
    expect_exactly("(walkbench solve snail <<<'999 1' || true) | head -c 6", "998001");
    expect_exactly(
        "trap '' PIPE; (walkbench gen mower --workload laps --size 9999999 || true) | head -c 0",
        "");
}

static void what_is_too_large_is_declined(void **state)
{
    expect("walkbench solve mower --strategy hash <<<'2 N 1000000000 S 1000000000'", 1,
           "too large for it; use --strategy");
    expect("walkbench solve mower --strategy pairwise <<<'1 N 100000000'", 1, "could take hours");
    expect_exactly("walkbench solve mower <<<'2 N 1000000000 S 1000000000'", "2\n");
#ifndef WALKBENCH_SANITIZED /* a sanitizer cannot start under such a limit */
    expect("ulimit -v 300000; walkbench solve mower --strategy hash <<<'1 N 100000000'", 1,
           "more memory than the machine can spare; use --strategy");
    expect("ulimit -v 300000; walkbench run snail --strategy rows --size 3,20001 --rounds 1", 0,
           "declined");
#endif
}

static void names_stay_text(void **state)
{
    use_real_gnuplot();
    expect("mkdir -- '-a `touch ran` 달팽이' && cd ./-a* && cp \"$V1\"/* . && name='`touch "
           "ran`_%s<|\\\\'\\''달팽이' && "
           "sed -i \"s/pairwise/$name/\" samples.csv && sed -i "
           "\"s/pairwise/${name//\\\\/\\\\\\\\}/\" run.json && cd .. && walkbench plot -- -a* && "
           "grep -hF '`touch ran`_%s&lt;|\\'\\''달팽이' ./-a*/charts/headline-mower.svg",
           0, "");
    expect_exactly("find . -name ran", "");
}

static void a_missing_font_gets_a_warning(void **state)
{
    use_real_gnuplot();
    must("mkdir -- -a && sed s/pairwise/달팽이/ \"$V1/run.json\" >-a/run.json && sed "
         "s/pairwise/달팽이/ \"$V1/samples.csv\" >-a/samples.csv");
    expect("echo '<fontconfig/>' >none; FONTCONFIG_FILE=$PWD/none walkbench plot --format png "
           "--workload turns -- -a*",
           0, "found no font with U+B2EC");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_wrong_strategy_is_reported_and_never_ranked),
        SHELL_TEST(the_others_go_on_after_a_failure),
        SHELL_TEST(ctrl_c_prints_what_was_measured),
        SHELL_TEST(a_killed_run_opens_and_resumes),
        SHELL_TEST(a_finished_run_resumes_to_no_change),
        SHELL_TEST(a_run_resumes_only_as_it_began),
        SHELL_TEST(an_earlier_run_is_never_overwritten),
        SHELL_TEST(a_failed_gnuplot_keeps_samples_and_old_charts),
        SHELL_TEST(a_full_disk_fails_every_command),
        SHELL_TEST(a_file_that_cannot_grow_fails_the_run_and_still_opens),
        SHELL_TEST(a_file_in_place_of_a_folder_is_named),
        SHELL_TEST(a_file_past_the_limit_is_refused_by_its_size),
        SHELL_TEST(a_closed_pipe_ends_quietly),
        SHELL_TEST(what_is_too_large_is_declined),
        SHELL_TEST(names_stay_text),
        SHELL_TEST(a_missing_font_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
