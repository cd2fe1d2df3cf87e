/* What the releases did, and every later one must. They wrote the files in data/released, so those
 * are never made again. Later releases may add to them: columns, options and charts. */
#include "tests/shell.h"

#define RELEASED "r=$SOURCE/bench/tests/data/released; "

/* Runs the line for each released format: $run is its stored folder, and $said what was printed. */
#define EACH_FORMAT(line)                                                                        \
    RELEASED "for said in \"$r\"/v*; do run=$SOURCE/bench/results/tests/data/${said##*/}; " line \
             "; done"

static void every_option_is_still_offered(void **state)
{
    expect_exactly(RELEASED "while read -r command option; do walkbench $command --help | "
                            "grep -c -e \"^  $option \" ; done <\"$r/options.txt\" | sort -u",
                   "1\n");
}

static void a_stored_folder_gives_the_same_csv(void **state)
{
    /* Each old line must start a new one, which may go on with more columns. The changelog's step
     * is taken: the column "equivalent" is gone, and "same" was among the "unclear". */
    expect_exactly(
        "same() { file=$said/$1.csv; shift; walkbench compare \"$run\" --format csv \"$@\" "
        "2>log | sed s/,same,/,unclear,/ >new; "
        "paste -d '\\n' <(sed -E 's/,equivalent,/,/; s/,(true|false)(,[^,]*,false)$/\\2/' "
        "\"$file\") new | while IFS= read -r old && IFS= read "
        "-r now; do "
        "[[ $old && $now, == \"$old\",* ]] || echo \"$old became $now\"; done; }; " EACH_FORMAT(
            "same times; same crossovers --show crossovers; same growth --show growth; "
            "same against-hash --baseline hash --min-effect 20; wc -l <new"),
        "28\n32\n");
}

static void a_stored_folder_gives_the_same_json(void **state)
{
    /* Every old field and value must come in the old order. */
    expect_exactly("fields() { grep -oE '\"[a-z_]+\": (\"[^\"]*\"|[^ ,]+)' \"$1\" | "
                   "sed '/\"equivalent\"/d; s/\"same\"/\"unclear\"/'; }; " EACH_FORMAT(
                       "for view in times crossovers growth; do "
                       "walkbench compare \"$run\" --show $view --format json >new 2>log; "
                       "diff <(fields \"$said/$view.json\") <(fields new) | sed -n '/^</p'; "
                       "done; fields new | grep -c '\"strategy\"'"),
                   "5\n3\n");
}

static void a_stored_folder_keeps_its_charts(void **state)
{
    expect_exactly(
        EACH_FORMAT(
            "rm -rf a; cp -r \"$run\" a; walkbench plot a 2>log && [ -s a/report.html ] || exit; "
            "LC_ALL=C ls a/charts | LC_ALL=C comm -13 - \"$said/charts.txt\""),
        "");
}

static void a_stored_failure_keeps_its_exit_status(void **state)
{
    expect("walkbench compare \"$V1/../v2\"", 1, "off-by-two is WRONG");
}

static void a_format_3_folder_keeps_its_causes(void **state)
{
    expect_exactly("walkbench compare \"$V1/../v3\" --format csv 2>log | tail -n +2 | cut -d, "
                   "-f3,4,15,21 | xargs",
                   "100,one,6,none 100,two,6,warm-only 1000,one,6,none 1000,two,6,warm-only\n");
}

static void a_format_4_folder_keeps_its_set_up_and_rates(void **state)
{
    expect_exactly(
        "walkbench compare \"$V1/../v4\" --format csv | tail -n +2 | cut -d, -f4,22,23 | xargs",
        "map,56072,82.48125 unordered_map,33008,19.17188 sorted_vector,8064,82.05644\n");
}

static void a_format_5_folder_keeps_its_first_calls_and_noise(void **state)
{
    expect("walkbench compare \"$V1/../v5\"", 0, "the first call of two takes");
    expect_printed("the time of two is noisy", true);
}

static void a_new_run_keeps_the_columns_of_samples_csv(void **state)
{
    expect_exactly(RELEASED
                   "walkbench run snail --strategy rows --size 3 --rounds 2 --out a &>log; "
                   "old=$(head -n 1 \"$V1/samples.csv\"); "
                   "[[ $(head -n 1 a/samples.csv), == \"$old\",* ]] && "
                   "cut -d, -f1-6,9,10,12,13 a/samples.csv | tail -n +2 | LC_ALL=C sort",
                   "snail,square,3,rows#twin,1,2,3,0,,ok\nsnail,square,3,rows#twin,2,2,3,0,,ok\n"
                   "snail,square,3,rows,1,2,3,0,,ok\nsnail,square,3,rows,2,2,3,0,,ok\n");
}

static void gbench_keeps_its_cases(void **state)
{
    expect_exactly(RELEASED "walkbench gbench --benchmark_list_tests 2>log | sort >new; "
                            "while read -r cell sizes; do printf \"$cell/%s/real_time\\n\" $sizes; "
                            "done <\"$r/gbench.txt\" | sort | comm -23 - new",
                   "");
}

static void a_format_4_folder_keeps_its_builds(void **state)
{
    expect("walkbench compare \"$V1/../v4-tuned\"", 0, "merge: CUTOFF=8 is fastest");
    expect("walkbench compare \"$V1/../v4-against\" --fail-slower 10", 1, "slower than hash@base");
    expect_printed("hash is 2.61x faster than hash@gcc -O0", true);
    expect("walkbench compare \"$V1/../v4-range\" --fail-slower 10", 1,
           "for history, hash is 2.01x slower");
    expect_printed("(\"step 2\"), hash is 2", true);
    expect_printed("Stepped over, for not building", true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(every_option_is_still_offered),
        SHELL_TEST(a_stored_folder_gives_the_same_csv),
        SHELL_TEST(a_stored_folder_gives_the_same_json),
        SHELL_TEST(a_stored_folder_keeps_its_charts),
        SHELL_TEST(a_stored_failure_keeps_its_exit_status),
        SHELL_TEST(a_format_3_folder_keeps_its_causes),
        SHELL_TEST(a_format_4_folder_keeps_its_set_up_and_rates),
        SHELL_TEST(a_format_5_folder_keeps_its_first_calls_and_noise),
        SHELL_TEST(a_new_run_keeps_the_columns_of_samples_csv),

        SHELL_TEST(gbench_keeps_its_cases),
        SHELL_TEST(a_format_4_folder_keeps_its_builds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
