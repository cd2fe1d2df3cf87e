/* Google Benchmark suites, which are raced as they are. odd_suite.cc is the usual one. */
#include "tests/shell.h"

#define RUN "rm -rf a; walkbench run --out a "
#define OLD_AND(changes) "--suite odd-suite --suite 'NEW=" changes " odd-suite' "
#define GATE RUN "--rounds 6 --fail-slower 5 "
#define BUILT "--suite bench --build make "
#define COMMIT "git add -A && git commit -qm step"

static void times_and_rates_are_the_benchmarks_own(void **state)
{
    expect(RUN "--suite 'odd-suite --benchmark_filter=stated/[12]' --rounds 1", 0,
           "No answer was checked");
    expect_columns("operation workload size median_ns ns_per_item bytes_per_second peak_bytes",
                   "stated manual_time 1 1000000.0 100000.0 5000000.0 None\n"
                   "stated manual_time 2 2000000.0 200000.0 2500000.0 None\n");
}

static void each_habit_of_a_suite_gives_the_right_time(void **state)
{
    expect(RUN
           "twice twice#2 threaded aggregated lazy needs_gpu fitted --suite odd-suite --rounds 1",
           0, "needs_gpu has no time at n = 8, as it skips itself: no GPU.");
    expect_columns("strategy median_ns ns_per_item cause", "needs_gpu None None self-skipped\n"
                                                           "fitted 5000000.0 None unchecked\n"
                                                           "fitted None None self-skipped\n"
                                                           "threaded 3000000.0 None unchecked\n"
                                                           "aggregated 7000000.0 None unchecked\n"
                                                           "lazy 1000000.0 None unchecked\n"
                                                           "twice 4000000.0 None unchecked\n"
                                                           "twice#2 9000000.0 None unchecked\n");
}

static void only_instances_of_a_template_and_named_families_are_ranked(void **state)
{
    expect(RUN "--suite 'odd-suite --benchmark_filter=\"count|short|long\"' --rounds 6", 0,
           "count<1, char *[2]> is fastest at every size");
    expect_printed("than long", false);
    expect_printed("Loading", false);
    expect_printed("Use ", false);
    expect(RUN "--suite odd-suite --strategy long,short --rounds 6", 0, "faster than long");
    expect(RUN "--suite odd-suite --strategy 'count<1, char *[2]>' --size 150..999 --rounds 1", 0,
           "");
    expect_columns("operation size", "count 200\n");
}

static void instances_that_handle_different_amounts_are_not_ranked(void **state)
{
    expect(RUN "copy --suite odd-suite --rounds 6", 0, "None is ranked.");
    expect_columns("winner verdict", "False baseline\nFalse None\n");
}

static void a_benchmark_without_the_count_for_a_rate_keeps_its_time(void **state)
{
    expect(RUN "count stated --suite odd-suite --rounds 6 --per byte", 0, "s against ");
    expect_printed("B/s against", false);
}

static void what_its_main_prints_hides_no_benchmark(void **state)
{
    expect(RUN "--suite 'NEW=unended odd-suite --benchmark_filter=lazy' --rounds 1", 0, "");
    expect_columns("strategy median_ns", "lazy 1000000.0\n");
    expect(RUN "--suite 'f() { odd-suite \"$@\" | sed \"2s/^/oh /\"; }; f'", 2,
           "but runs no such benchmark");
}

static void each_family_is_drawn_over_its_sizes(void **state)
{
    use_real_gnuplot();
    must(RUN "count --suite odd-suite --rounds 1");
    expect("grep -o 'charts/[^)]*' a/README.md", 0, "charts/count-default-time.svg");
    expect("grep -c 'count&lt;400, int' a/charts/count-default-time.svg", 0, "");
    expect("ls a/charts | grep memory", 1, "");
    must(RUN "--suite odd-suite --strategy 'count<400, int>' --rounds 1");
    expect("grep -o 'charts/[^)]*' a/README.md", 0, "charts/count-default-time.svg");
}

static void the_summary_lists_what_changed_with_the_largest_first(void **state)
{
    expect(GATE "stated twice lazy " OLD_AND("slower") "| tr -s ' '", 1,
           "Of 5 cases: 2 slower, 3 same.\n"
           "strategy workload size before now change 95% interval\n"
           "stated manual_time 3 3.00 ms 9.00 ms 3x slower 3.00x to 3.00x\n"
           "stated manual_time 2 2.00 ms 4.00 ms 2x slower 2.00x to 2.00x\n");
    expect_printed("gate failed: for stated", true);
    expect_printed("their source need not be why", true);
    expect_printed("lazy manual_time", false);
    expect_printed("lazy is", false);
    expect("walkbench compare a --format markdown | sed '/<details>/q'", 0, "| **3x slower** |");
}

static void noisy_times_get_one_warning(void **state)
{
    must(RUN "stated twice lazy --rounds 1 " OLD_AND(""));
    must("awk -F, -v OFS=, 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i } "
         "NR > 1 { $at[\"noisy\"] = 1 } 1' a/samples.csv >new && mv new a/samples.csv");
    expect("walkbench compare a", 0, "Noisy too: lazy, twice.");
    expect_exactly("walkbench compare a | grep -c 'is noisy'", "1\n");
}

static void a_benchmark_that_is_gone_skipped_or_broken_fails_a_gate(void **state)
{
    expect(GATE "lazy old_name " OLD_AND("renamed"), 1, "its suite has no such benchmark");
    expect(GATE "lazy fragile " OLD_AND("skips"), 1, "it skips itself: not today");
    expect(GATE "lazy fragile " OLD_AND("crashes"), 1,
           "--benchmark_filter='^fragile/manual_time$'");
    expect(GATE "fragile --timeout 0.5 --max-call 0.5 " OLD_AND("hangs"), 1, "fragile hung");
}

static void one_that_is_new_or_that_both_skip_is_only_named(void **state)
{
    expect(GATE "lazy new_name needs_gpu " OLD_AND("renamed"), 0, "gate passed, but it left out");
    expect_printed("needs_gpu at n = 8", true);
    expect_printed("new_name on", true);
    expect(GATE "needs_gpu " OLD_AND(""), 1, "everything was skipped");
}

static void what_is_no_suite_is_refused_with_the_cause(void **state)
{
    must("printf '#!/bin/sh\\ncase $* in *^\\\\$*) ;; *list*) echo a;; *) for last; do :; done; "
         "echo \"$JSON\" >\"${last#*=}\";; esac\\n' >'a fake' && chmod +x 'a fake'");
    expect(RUN "--suite absent", 2, "absent: ");
    expect(RUN "--suite true", 2, "lists no benchmark");
    expect(RUN "--suite 'odd-suite --benchmark_filter=none'", 2, "Failed to match");
    expect(RUN "--suite echo", 2, "It is no Google Benchmark program");
    expect("export JSON='{\"benchmarks\": ['; " RUN "--suite 'a fake'", 2,
           "wrote broken JSON for a: ");
    expect("export JSON='{\"benchmarks\": [{\"run_name\": \"a\"}]}'; " RUN "--suite 'a fake'", 2,
           "a row lacks");
    expect(RUN "--suite 'f() { [ $# = 2 ] || seq -f a%g 5001; }; f'", 2, "over 5000 benchmarks");
    expect("test ! -e a", 0, "");
}

static void options_that_a_suite_cannot_follow_are_refused(void **state)
{
    expect(RUN "--suite odd-suite --against HEAD", 2, "needs --build");
    expect(RUN "--suite odd-suite --tune A=1,2", 2, "brings its own code");
    expect(RUN OLD_AND("") "--build make", 2, "run once for each");
    expect(RUN "--suite odd-suite --strategy lazzy", 2, "did you mean \"lazy\"?");
}

static void a_run_is_resumed_unless_its_program_has_changed(void **state)
{
    must("cp \"$BUILD/odd-suite\" suite && " RUN "stated --suite suite --rounds 3 && "
         "sed -i '8,$d' a/samples.csv");
    expect("walkbench run --resume a", 0, "");
    expect_columns("rounds", "3\n3\n3\n");
    expect("echo 'exec odd-suite \"$@\"' >suite && walkbench run --resume a", 2, "other code");
}

/* Its program is a stand-in, which links in no time and passes on to the real suite. */
static int enter_project(void **state)
{
    return enter_scratch(state) ||
           shell("cp -r \"$SOURCE/bench/tests/data/suites/project\" . && cd project && "
                 "git init -q . && " COMMIT) ||
           chdir("project");
}

static void each_side_is_built_in_its_own_copy(void **state)
{
    must("make -s && sed -i 's/\"same\"/\"slower\"/' bench.c && touch bench");
    expect(GATE "stated " BUILT "--against HEAD", 1, "stated is 3x slower than stated@HEAD");
    expect_printed("ready-made", false);
    expect(GATE "stated " BUILT "--against-cc 'cc -DCHANGE=\\\"none\\\"'", 1, "3x slower");
}

static void the_rounds_take_the_program_at_several_places(void **state)
{
    must("export PLACES=$SCRATCH/places; " RUN "lazy " BUILT "--rounds 5");
    expect_exactly("sort -u \"$SCRATCH/places\" | wc -l", "5\n");
    must("rm \"$SCRATCH/places\"; export PLACES=$SCRATCH/places; " RUN
         "lazy --suite 'cd out && ./bench' --build 'mkdir -p out && cc bench.c -o out/bench' "
         "--rounds 2");
    expect_exactly("sort -u \"$SCRATCH/places\" | wc -l", "2\n");
    expect(RUN "lazy --suite out/bench --build 'mkdir out && cc bench.c -o out/bench' --rounds 2",
           0, "did not link the suite again");
    expect_columns("rounds", "2\n");
}

static void the_places_differ_in_how_far_apart_functions_are(void **state)
{
    must("export PLACES=$SCRATCH/places; " RUN
         "lazy --suite bench --build 'make LDFLAGS=-Wl,--gc-sections' --rounds 12");
    must("test \"$(cut -d' ' -f2 \"$SCRATCH/places\" | sort -u | wc -l)\" -ge 3");
}

static void a_suite_never_races_itself(void **state)
{
    must("make -s && sed -i 's/\"same\"/\"slower\"/' bench.c");
    expect(GATE "--suite \"$PWD/bench\" --build make --against HEAD", 2, "it would race itself");
    expect(GATE "--suite bench --build \"cc '$PWD/bench.c' -o bench\" --against HEAD", 2,
           "opened the working tree's bench.c");
    expect(GATE "--suite \"cat bench.c >/dev/null && '$PWD/bench'\" --build make --against HEAD", 2,
           "it would race itself");
    expect(GATE "lazy --suite bench --suite ./bench", 0, "are the same program");
}

static void a_range_names_the_commit_among_several_families(void **state)
{
    must("git tag base && echo 1 >note && " COMMIT " && sed -i 's/\"same\"/\"slower\"/' bench.c && "
         "git commit -qam culprit && echo 2 >note && " COMMIT);
    expect(RUN "lazy stated " BUILT "--against base..HEAD --rounds 6", 0,
           "(\"culprit\"), stated is 3x slower than before");
    expect_printed("), lazy is", false);
}

#define PROJECT_TEST(test) cmocka_unit_test_setup_teardown(test, enter_project, leave_scratch)

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(times_and_rates_are_the_benchmarks_own),
        SHELL_TEST(each_habit_of_a_suite_gives_the_right_time),
        SHELL_TEST(only_instances_of_a_template_and_named_families_are_ranked),
        SHELL_TEST(instances_that_handle_different_amounts_are_not_ranked),
        SHELL_TEST(a_benchmark_without_the_count_for_a_rate_keeps_its_time),
        SHELL_TEST(what_its_main_prints_hides_no_benchmark),
        SHELL_TEST(each_family_is_drawn_over_its_sizes),
        SHELL_TEST(the_summary_lists_what_changed_with_the_largest_first),
        SHELL_TEST(noisy_times_get_one_warning),
        SHELL_TEST(a_benchmark_that_is_gone_skipped_or_broken_fails_a_gate),
        SHELL_TEST(one_that_is_new_or_that_both_skip_is_only_named),
        SHELL_TEST(what_is_no_suite_is_refused_with_the_cause),
        SHELL_TEST(options_that_a_suite_cannot_follow_are_refused),
        SHELL_TEST(a_run_is_resumed_unless_its_program_has_changed),
        PROJECT_TEST(each_side_is_built_in_its_own_copy),
        PROJECT_TEST(the_rounds_take_the_program_at_several_places),
        PROJECT_TEST(the_places_differ_in_how_far_apart_functions_are),
        PROJECT_TEST(a_suite_never_races_itself),
        PROJECT_TEST(a_range_names_the_commit_among_several_families),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
