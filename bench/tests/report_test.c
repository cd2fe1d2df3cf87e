/* The answer, the views of compare, slides and drawings. */
#include "tests/shell.h"

#define REFERENCE "r=$SOURCE/results/reference; "

static void each_problem_of_the_reference_run_fits_one_screen(void **state)
{
    expect(
        REFERENCE
        "walkbench compare \"$r\" | tee said && awk -v RS= -F '\\n' 'NF > 24 { exit 1 }' said && "
        "(($(LC_ALL=C.UTF-8 wc -L <said) <= 100 && $(wc -l <\"$r/README.md\") <= 400))",
        0, "A better idea is hash");
    expect_printed("A better idea is formula", true);
    expect_printed("Use auto", true);
    expect_printed("fastest or tied on", true);
}

static void a_yardstick_that_solves_nothing_is_shown_only_if_named(void **state)
{
    expect_exactly(REFERENCE "{ walkbench compare \"$r\" --all; cat \"$r/README.md\" "
                             "\"$r\"/charts/*.gp; } | { grep -c std-sort || :; }",
                   "0\n");
    expect(REFERENCE "walkbench compare \"$r\" --format csv --size 1000", 0, ",std-sort,");
    expect(REFERENCE
           "walkbench compare \"$r\" --strategy sweep,std-sort --workload long --size 1000",
           0, "[std-sort]");
}

static void compare_takes_a_part_of_a_run(void **state)
{
    expect_exactly(
        REFERENCE "walkbench compare \"$r\" --strategy hash,tiles --workload stairs --size "
                  "1000..1001,4 --format csv 2>log | tail -n +2 | cut -d, -f2-4,12 | xargs",
        "stairs,4,hash,hash stairs,4,tiles,hash stairs,1000,hash,hash stairs,1000,tiles,hash\n");
    expect(REFERENCE "walkbench compare \"$r\" --workload turn", 2, "did you mean \"turns\"");
    expect(REFERENCE "walkbench compare \"$r\" --size 123456789", 2, "at those sizes");
    expect(REFERENCE "walkbench compare \"$r\" --size 1000..100", 2, "smaller end first");
    expect(REFERENCE "walkbench compare \"$r\" --workload turns --baseline walk", 2,
           "the baseline walk did not run");
    expect(REFERENCE "walkbench compare \"$r\" --workload long", 0, "declined");
    expect(REFERENCE "walkbench compare \"$r\" --strategy hash", 0, "hash table of last");
    expect_printed("fastest", false);
}

static void the_reach_follows_the_time_limit(void **state)
{
    expect_exactly(REFERENCE "reach() { walkbench compare \"$r\" --show reach --strategy pairwise "
                             "--workload turns --time-limit $1 --format csv 2>log | tail -n 1 | "
                             "cut -d, -f6; }; reach 0.001; reach 1000",
                   "time\nguess\n");

    expect("walkbench compare \"$V1\" --time-limit 2 --format csv", 2, "goes with --show reach");
}

static void the_reach_uses_every_size(void **state)
{
    expect_exactly(REFERENCE
                   "reach() { walkbench compare \"$r\" --show reach --workload turns \"$@\"; }; "
                   "diff <(reach) <(reach --size 4..64) && reach | grep -c '^pairwise '",
                   "1\n");
}

static void one_command_makes_a_slide(void **state)
{
    use_real_gnuplot();
    expect_exactly(
        "walkbench plot \"$V1\" --chart headline-mower --title 'A `touch ran` talk' --dimensions "
        "1600x900 --font-size 24 --out slide.png && od -An -tu1 -j16 -N8 slide.png | xargs; ls",
        "0 0 6 64 0 0 3 132\nslide.png\n");
    expect("walkbench plot \"$V1\" --chart mower-winners --title 'A `b` 100%' --out a.svg && cat "
           "a.svg",
           0, "A `b` 100%");
    expect("walkbench plot \"$V1\" --chart snail-speedups --out a.PDF && head -c 4 a.PDF", 0,
           "%PDF");
}

/* On "laps", grid takes the least. */
static void the_memory_title_says_on_which_workload_it_holds(void **state)
{
    expect("walkbench run mower --strategy grid,hash --workload laps,stairs --size 1000 --rounds 1 "
           "--out r >/dev/null && cat r/charts/mower-memory.gp",
           0, "more memory than grid on \\042stairs");
}

static void a_slide_that_cannot_be_made_says_why(void **state)
{
    expect("walkbench plot \"$V1\" --chart headline-mover --out a.png", 2,
           "did you mean \"headline-mower\"");
    expect("walkbench plot \"$V1\" --chart headline-mower --out a.jpg", 2, ".svg, .png or .pdf");
    expect("walkbench plot \"$V1\" --chart headline-mower --dimensions 16:9 --out a.png", 2,
           "as in 1600x900");
    expect("walkbench plot \"$V1\" --chart headline-mower --format pdf --out a.png", 2,
           "--format does not go with --chart");
    expect("walkbench plot \"$V1\" --chart headline-mower --dimensions 800x600 --font-size 48 "
           "--out a.svg",
           0, "has room for --font-size");
    expect("walkbench plot \"$V1\" --title mine", 2, "goes with --chart");
}

static void draw_marks_the_answer(void **state)
{
    use_real_gnuplot();
    expect("echo 6 N 10 E 2 S 3 W 4 S 5 E 8 | walkbench draw mower --out a.svg && cat a.svg", 0,
           "times 7 and 17");
    expect("echo 3 6 | walkbench draw snail --out a.svg && cat a.svg", 0, "row 3, column 2");
    expect("echo 0 | walkbench draw mower --out a.svg && cat a.svg", 0, "No cell is visited twice");
    expect("echo 4294967295 1 | walkbench draw snail-locate --out a.svg && cat a.svg", 0,
           "simplified");
    expect("walkbench gen mower --workload long --size 100000 | walkbench draw mower --out a.svg "
           "&& grep -o simplified a.svg",
           0, "");
    expect("echo 1 X 1 | walkbench draw mower --out b.svg", 2, "is not a direction");
    must("[ ! -e b.svg ]");
}

static void a_failure_of_a_program_is_drawn(void **state)
{
    use_real_gnuplot();
    expect("walkbench check mower --size 8 --program 'contestant mower no-start'", 1,
           "The input is drawn in");
    expect("cat walkbench-failure-*.svg", 0, "times 0 and 2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(each_problem_of_the_reference_run_fits_one_screen),
        SHELL_TEST(a_yardstick_that_solves_nothing_is_shown_only_if_named),
        SHELL_TEST(compare_takes_a_part_of_a_run),
        SHELL_TEST(the_reach_follows_the_time_limit),
        SHELL_TEST(the_reach_uses_every_size),
        SHELL_TEST(one_command_makes_a_slide),
        SHELL_TEST(the_memory_title_says_on_which_workload_it_holds),
        SHELL_TEST(a_slide_that_cannot_be_made_says_why),
        SHELL_TEST(draw_marks_the_answer),
        SHELL_TEST(a_failure_of_a_program_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
