/* Each command, as its users meet it. */
#include "tests/shell.h"

#define SMALL_RUN                                                                               \
    "walkbench run mower --strategy pairwise,hash --workload turns --size 500,1000 --rounds 6 " \
    "--no-refine"

static void every_command_has_help_with_an_example(void **state)
{
    expect(
        "for c in run compare plot list solve draw gen check gbench; do walkbench $c --help | grep "
        "\"^example: walkbench $c \" || exit 1; done",
        0, "");
    expect("walkbench --version", 0, "walkbench 1.");
    expect("walkbench", 2, "usage:");
}

static void a_mistyped_command_line_says_what_is_wrong(void **state)
{
    expect("walkbench rnu", 2, "did you mean \"run\"?");
    expect("walkbench run --stratgy hash", 2, "did you mean \"--strategy\"?");
    expect("walkbench run --rounds", 2, "--rounds needs a value");
    expect("walkbench run --out --full", 2, "--out needs a value before --full");
}

static void a_repeated_option_adds_to_a_list_or_replaces_a_value(void **state)
{
    expect("walkbench gen snail --size 3 --size 5", 0,
           "--size takes one value, so \"5\" replaces \"3\"");
    expect_exactly(
        "walkbench check snail --strategy rows --strategy walk --size 3 --size 5 | cut -d: -f1",
        "snail, rows\nsnail, walk\n");
}

static void list_describes_the_strategies(void **state)
{
    expect("walkbench list mower", 0, "hash table of last visits");
}

static void solve_speaks_the_judges_format(void **state)
{
    expect_exactly("echo 6 N 10 E 2 S 3 W 4 S 5 E 8 | walkbench solve mower", "10\n");
    expect_exactly("echo 2 N 1 S 1 >in; walkbench solve mower in --strategy pairwise", "2\n");
    expect_exactly("walkbench solve mower in --skip-origin", "-1\n");
    expect_exactly("echo 3 6 | walkbench solve snail", "9 2 3\n8 1 4\n7 6 5\n3 2\n");
    expect_exactly("echo 3 6 | walkbench solve snail --trailing-space --strategy walk",
                   "9 2 3 \n8 1 4 \n7 6 5 \n3 2\n");
    expect("printf '2\\nN 1\\nX 1\\n' >bad; walkbench solve mower bad", 2,
           "bad:3: \"X\" is not a direction");
    expect_exactly("echo 4294967295 18446744065119617025 | walkbench solve snail-locate", "1 1\n");
    expect("walkbench solve mower absent", 2, "cannot read absent");
    expect("walkbench solve mower in --strategy hsah", 2,
           "no mower strategy is named \"hsah\"; did you mean \"hash\"?");
    expect("walkbench solve snail in --skip-origin", 2, "--skip-origin is for mower");
    expect("echo 3 6 | walkbench solve snail --strategy memset", 2, "only a yardstick");
}

static void gen_is_seeded_and_feeds_solve(void **state)
{
    expect("g() { walkbench gen mower --workload turns --size 500 --seed $1; }; cmp <(g 4) <(g 4) "
           "&& ! cmp -s <(g 4) <(g 5)",
           0, "");
    expect_exactly("walkbench gen mower --workload laps --size 2000 | walkbench solve mower",
                   "100\n");
    expect_exactly("walkbench gen snail --workload square --size 4 2>log | sed -n 1p", "5\n");
    expect("walkbench gen mower --size 4", 2, "needs --workload");
}

static void run_leaves_its_samples_and_charts_in_a_folder(void **state)
{
    use_real_gnuplot();
    expect(SMALL_RUN, 0, "mower, turns:");
    must("cd results/*/charts && grep '</svg>' headline-mower.svg && grep '</svg>' "
         "mower-turns-time.svg");
    expect_exactly("grep -c ,ok, results/*/samples.csv", "36\n");
}

static void compare_prints_every_format(void **state)
{
    must(SMALL_RUN);
    expect("walkbench compare --format csv", 0,
           "operation,workload,size,strategy,status,median_ns,speedup,speedup_low,speedup_high,"
           "verdict,peak_bytes");
    expect_printed("mower,turns,500,hash,ok,", true);
    expect_printed("twin", false);
    expect("walkbench compare --format json", 0, "\"strategy\": \"pairwise\"");
    expect("walkbench compare --format markdown", 0, "| steps | strategy |");
}

static void compare_takes_any_baseline_of_the_run(void **state)
{
    must(SMALL_RUN);
    expect("walkbench compare --baseline hash --format csv | grep ,hash,ok", 0, ",baseline,");
    expect("walkbench compare --baseline grid", 2, "no strategy of this run");
}

static void plot_draws_the_charts_again(void **state)
{
    must(SMALL_RUN);
    expect("rm -r results/*/charts && walkbench plot && ls results/*/charts", 0,
           "headline-mower.svg");
}

static void run_json_names_no_private_path(void **state)
{
    must(SMALL_RUN);
    expect("grep -F -e \"$SCRATCH\" -e \"$SOURCE\" -e \"\\\"$(uname -n)\\\"\" results/*/run.json",
           1, "");
}

static void plot_draws_every_kind_in_every_format(void **state)
{
    use_real_gnuplot();
    expect(
        "cp -r \"$V1\" a; walkbench plot a --format png && walkbench plot a --format pdf && cd "
        "a/charts && "
        "ls "
        "{headline-snail,mower-{winners,speedups,memory,turns-{time,cost,path}}}.{svg,png,pdf,gp}",
        0, "");
    expect("cd a/charts; gnuplot -d mower-winners.gp 2>/dev/null | cmp - mower-winners.svg", 0, "");
    expect("grep -c memory.svg a/README.md", 0, "1\n"); /* the snail's has nothing to show */
}

static void the_html_report_needs_no_other_file(void **state)
{
    use_real_gnuplot();
    must("cp -r \"$V1\" a && walkbench plot a");
    expect("grep -oE '(src|href)=.{5}' a/report.html | grep -vE 'href=.?#'", 1, "");
}

static void plot_draws_a_part_in_a_folder_of_its_own(void **state)
{
    use_real_gnuplot();
    must("cp -r \"$V1\" a && walkbench plot a");
    expect("cp a/README.md before; walkbench plot a --strategy hash --workload turns && cmp before "
           "a/README.md && cd a/charts/only-hash-turns && "
           "grep -q hash mower-turns-time.svg && ! grep -l pairwise *.svg",
           0, "");
    expect("walkbench plot a --strategy hash --workload square", 2, "none of those");
}

/* The charts are left out: their bytes depend on gnuplot's version. */
static void the_reference_report_follows_from_its_samples(void **state)
{
    use_real_gnuplot();
    expect("r=$SOURCE/results/reference; cp \"$r\"/{run.json,samples.csv} . && walkbench plot . && "
           "diff README.md \"$r/README.md\" && diff <(cat charts/*.gp) <(cat \"$r\"/charts/*.gp)",
           0, "");
}

static void the_reference_run_is_under_10_mb(void **state)
{
    expect("du -sk --apparent-size \"$SOURCE/results/reference\" | { read -r size _; ((size < "
           "9765)); }",
           0, "");
}

static void sizes_double_and_names_may_repeat(void **state)
{
    expect("walkbench run snail --strategy rows,rows --size 4..20 --rounds 1 --no-refine --out a",
           0, "too few rounds");
    expect_exactly("walkbench compare a --format csv | grep ',rows#2,' | cut -d, -f3 | xargs",
                   "5 9 17 21\n");
}

static void a_selection_of_nothing_is_bad_usage(void **state)
{
    expect("walkbench run snail --strategy hash", 2, "no snail strategy");
    expect("walkbench run --strategy hash --workload square", 2, "match nothing");
    expect("walkbench run snail --size 70000", 2, "match nothing");
    expect("walkbench run --size 9..3", 2, "smaller end first");
    expect("walkbench run --rounds 0", 2, "--rounds takes");
    expect("walkbench compare", 2, "there is no run");
    expect_exactly("ls", "");
}

static void a_slow_strategy_is_skipped_and_the_rest_check_each_other(void **state)
{
    expect("walkbench run mower --strategy pairwise,hash --workload turns --size 400000 --max-call "
           "0.5 --rounds 1",
           0, "skipped");
    expect_printed("stand-in baseline", true);
    expect("grep ,hash,.*,ok,.*,none$ results/*/samples.csv", 0, "");
}

static void check_finds_the_strategies_agreed(void **state)
{
    expect("walkbench check --size 1,9,317", 0, "mower, hash: right on");
    expect("walkbench check mower --skip-origin --size 16", 0, "mower, segments: right on");
}

static void gbench_is_googles_own_runner(void **state)
{
    expect("walkbench gbench --benchmark_list_tests", 0, "mower/turns/hash/1000/real_time");
    expect_printed("mower/turns/pairwise/100000/", false);
    expect("walkbench gbench --benchmark_filter=snail/square/rows/15/ --benchmark_format=json", 0,
           "\"real_time\":");
    expect("walkbench gbench --benchmark_repetitions=-1", 2, "has a bad value");
    expect("walkbench gbench --benchmark_min_time=soon", 2, "has a bad value");
    expect("walkbench gbench --benchmark_format=xml", 2, "has a bad value");
    expect("walkbench gbench --benchmark_filter=nothing", 2, "no case matches");
    expect("walkbench gbench --benchmark_filter=snail/square/rows/15/ --benchmark_out=/dev/full", 1,
           "cannot write");
    expect("walkbench-liar gbench --benchmark_filter=mower/laps/hash/16/", 1,
           "it answered -1, not 4");
}

static void googles_variables_do_not_reach_run(void **state)
{
    expect("BENCHMARK_FILTER=x BENCHMARK_LIST_TESTS=1 BENCHMARK_OUT=leak BENCHMARK_REPETITIONS=3 "
           "V=3 " SMALL_RUN " --out a",
           0, "");
    expect_exactly("ls; grep -c ,ok, a/samples.csv", "a\n36\n");
}

static void counted_work_names_planted_classes(void **state)
{
    must("walkbench run --problem \"$SOURCE/bench/tests/data/problems/growth.c\" --size 256..8192 "
         "--rounds 1 --no-refine --out a");
    make_times_follow_work("a");
    expect("walkbench compare a", 0, "boaster claims O(n), but its work grows as n log n");
    expect_exactly("walkbench compare a --show growth --format csv | tail -n +2 | cut -d, "
                   "-f6,8 | paste -sd' '",
                   "1,false sqrt n,false n,false n,false n log n,false n^2,false n log n,true\n");
}

static void auto_is_timed_but_never_named_the_winner(void **state)
{
    expect("walkbench run mower --strategy pairwise,auto --workload stairs --size 1000 --rounds 6",
           0, "Use auto: no ranked strategy is clearly faster");
    expect_printed("is fastest", false);
    expect_exactly("walkbench compare --format csv 2>log | grep ,auto, | cut -d, -f5,16,17,20",
                   "ok,false,false,true\n");
}

/* With its quick names alone, `hash` would do 25 times the work on the first staircase. */
static void a_periodic_staircase_is_no_more_work_than_another(void **state)
{
    expect_exactly(
        "for east in 593 500; do printf \"E $east N 2833 %.0s\" {1..100} >$east; done; "
        "walkbench run mower --strategy hash,tiles --input 593 500 --rounds 1 --out a "
        "&>log; work() { grep \"^mower,$1,.*,$2,\" a/samples.csv | cut -d, -f11; }; "
        "for s in hash tiles; do (($(work 593 $s) < 2 * $(work 500 $s))) && echo $s; done",
        "hash\ntiles\n");
}

static void the_gate_exits_1_on_a_clear_slowdown(void **state)
{
    expect("cp -r \"$V1\" a; walkbench compare a --baseline hash --fail-slower 10", 1,
           "gate failed: for mower, pairwise is");
    expect("walkbench compare a --baseline pairwise --fail-slower 500", 0, "");
}

static void peak_bytes_are_those_of_the_call(void **state)
{
    expect("walkbench run mower --strategy pairwise --workload stairs --size 100 --rounds 1 "
           ">/dev/null; walkbench compare --format csv",
           0, ",baseline,1212,");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(every_command_has_help_with_an_example),
        SHELL_TEST(a_mistyped_command_line_says_what_is_wrong),
        SHELL_TEST(a_repeated_option_adds_to_a_list_or_replaces_a_value),
        SHELL_TEST(list_describes_the_strategies),
        SHELL_TEST(solve_speaks_the_judges_format),
        SHELL_TEST(gen_is_seeded_and_feeds_solve),
        SHELL_TEST(run_leaves_its_samples_and_charts_in_a_folder),
        SHELL_TEST(compare_prints_every_format),
        SHELL_TEST(compare_takes_any_baseline_of_the_run),
        SHELL_TEST(plot_draws_the_charts_again),
        SHELL_TEST(run_json_names_no_private_path),
        SHELL_TEST(plot_draws_every_kind_in_every_format),
        SHELL_TEST(the_html_report_needs_no_other_file),
        SHELL_TEST(plot_draws_a_part_in_a_folder_of_its_own),
        SHELL_TEST(the_reference_report_follows_from_its_samples),
        SHELL_TEST(the_reference_run_is_under_10_mb),
        SHELL_TEST(sizes_double_and_names_may_repeat),
        SHELL_TEST(a_selection_of_nothing_is_bad_usage),
        SHELL_TEST(a_slow_strategy_is_skipped_and_the_rest_check_each_other),
        SHELL_TEST(check_finds_the_strategies_agreed),
        SHELL_TEST(gbench_is_googles_own_runner),
        SHELL_TEST(googles_variables_do_not_reach_run),
        SHELL_TEST(counted_work_names_planted_classes),
        SHELL_TEST(auto_is_timed_but_never_named_the_winner),
        SHELL_TEST(a_periodic_staircase_is_no_more_work_than_another),
        SHELL_TEST(the_gate_exits_1_on_a_clear_slowdown),
        SHELL_TEST(peak_bytes_are_those_of_the_call),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
