/* --fail-slower passes only what it compared. */
#include "tests/project.h"

#define ONE_STRATEGY "sed -i 's/{\"plain\", plain}//' perf/race.c"

#define REAL_GATE "rm -rf a; walkbench run --rounds 8 --out a --against HEAD " FROM_SOURCE
#define FIFTY_PASSES "sed -i 's/PASSES = 1,/PASSES = 50,/' src/tally.c"

static void a_real_slowdown_fails_and_its_cure_passes(void **state)
{
    expect(FIFTY_PASSES " && " REAL_GATE "--strategy library --fail-slower 10", 1,
           "gate failed: for tally, library is");
    must(COMMIT " && git checkout -q HEAD~1 src");
    expect(REAL_GATE "--strategy library --fail-slower 10", 0, "gate passed");
}

static void the_same_code_passes_whatever_its_times(void **state)
{
    skip_if_sanitized();
    expect("echo '/* words */' >>src/tally.c; " REAL_GATE "--cflags -g --fail-slower 0", 0,
           "against HEAD, both sides compile to the same code");
    must("awk -F, -v OFS=, '$4 == \"library\" { $8 *= 9 } 1' a/samples.csv >new && mv new "
         "a/samples.csv");
    expect("walkbench compare a --fail-slower 0", 0, "gate passed");
}

static void the_last_line_names_what_neither_side_finished(void **state)
{
    must("sed -i 's/{\"plain\", plain}/{\"plain\", plain, .largest = 100}/' perf/race.c && " COMMIT
         " && " SLOW_DOWN);
    expect(GATE FROM_SOURCE "--size 100,1000 2>&1 | tail -n 1", 0,
           "gate passed, but it left out what has no time on both sides: plain at n = 1,000\n");
}

static void a_change_to_documents_passes_even_with_a_prebuilt_library(void **state)
{
    must("make -s && echo words >README.md");
    expect(GATE "--problem perf/race.c --cflags libtally.a", 0, "gate passed");
}

static void a_case_that_only_the_old_side_finished_fails(void **state)
{
    must("sed -i 's/return sum/if (numbers->count > 20000) usleep(900000); &/; 1i #include "
         "<unistd.h>' "
         "src/tally.c");
    expect(GATE FROM_SOURCE "--strategy library --size 10000,100000 --max-call 0.2", 1,
           "at n = 100,000, library@HEAD finished but library was skipped");
    expect_printed("1 not compared", true);
}

static void changed_answers_fail_and_neither_side_is_called_wrong(void **state)
{
    must(ONE_STRATEGY " && " COMMIT " && sed -i s/1009/1013/ src/tally.c");
    expect(GATE FROM_SOURCE, 1, "the answers changed between library@HEAD and library");
    expect_printed("WRONG", false);
    expect("walkbench compare a --fail-slower 1000000", 1, "the answers changed");
    expect("walkbench check --against HEAD " FROM_SOURCE, 1, "the answers changed");
}

static void only_the_strategy_that_broke_is_wrong(void **state)
{
    must("sed -i s/1009/1013/ src/tally.c");
    expect(GATE FROM_SOURCE, 1, "tally: library is WRONG");
    expect_exactly("grep ,wrong, a/samples.csv | cut -d, -f4", "library\n");
}

static void an_old_side_that_was_wrong_is_no_comparison(void **state)
{
    must("sed -i s/1009/1013/ src/tally.c && " COMMIT " && sed -i s/1013/1009/ src/tally.c");
    expect(RACE FROM_SOURCE, 0, "library@HEAD is WRONG");
    expect(GATE FROM_SOURCE, 1, "library@HEAD was wrong, so it cannot judge library");
}

static void a_removed_strategy_fails_unless_fewer_are_named(void **state)
{
    must(ONE_STRATEGY);
    expect(GATE FROM_SOURCE, 1, "gate failed: on tally, the strategy plain of HEAD is gone");
    expect("walkbench compare a --fail-slower 1000000", 1, "plain of HEAD is gone");
    expect(GATE FROM_SOURCE "--strategy library", 0, "gate passed");
}

static void a_renamed_strategy_fails_even_if_it_is_the_only_one(void **state)
{
    must(ONE_STRATEGY " && " COMMIT " && sed -i 's/\"library\"/\"renamed\"/' perf/race.c");
    expect(GATE FROM_SOURCE, 1, "the strategy library of HEAD is gone or renamed");
}

static void a_small_budget_leaves_a_gate_its_rounds(void **state)
{
    expect(SLOW_DOWN "; " GATE FROM_SOURCE "--budget 0.01", 0, "gate passed");
}

static void a_removed_workload_fails(void **state)
{
    must("sed -i 's/.make = make/.workloads = {{\"other\", make}}/' perf/race.c");
    expect(GATE FROM_SOURCE, 1, "the workload default of HEAD is gone");
    expect_work_ratio("library", "library@HEAD", 1);
}

static void an_easier_generator_hides_no_slowdown(void **state)
{
    must(SLOW_DOWN " && sed -i 's/SHARE = 1 /SHARE = 20 /' perf/race.c");
    must(RACE FROM_SOURCE);
    expect_the_slowdown();
}

static void a_harder_generator_is_no_slowdown(void **state)
{
    must("sed -i 's/SHARE = 1 /SHARE = 20 /' perf/race.c && " COMMIT
         " && git checkout -q HEAD~1 perf");
    expect(GATE FROM_SOURCE, 0, "gate passed");
    expect_work_ratio("library", "library@HEAD", 1);
}

static void a_generator_that_changed_in_a_header_hides_no_slowdown(void **state)
{
    must("echo 'enum { SHARE = 1 };' >perf/share.h && "
         "sed -i 's/^enum { SHARE.*/#include \"share.h\"/' perf/race.c && " COMMIT);
    must(SLOW_DOWN " && sed -i s/1/20/ perf/share.h && " RACE FROM_SOURCE);
    expect_the_slowdown();
}

#define CHANGE_THE_STRUCT "sed -i 's/size_t count;/size_t spare, count;/' src/tally.h"

static void a_library_may_change_its_structs(void **state)
{
    must(CHANGE_THE_STRUCT);
    expect(GATE FROM_SOURCE, 0, "gate passed");
    expect_work_ratio("library", "library@HEAD", 1);
}

static void an_old_side_that_cannot_take_todays_inputs_fails(void **state)
{
    must(CHANGE_THE_STRUCT " && sed -i 's/SHARE = 1 /SHARE = 20 /' perf/race.c");
    expect(GATE FROM_SOURCE, 1, "library@HEAD cannot take today's inputs");
    expect_printed("WRONG", false);
}

static void pointers_to_static_data_do_not_make_inputs_differ(void **state)
{
    must("sed -i 's/size_t count;/const char *name; &/' src/tally.h && "
         "sed -i 's/numbers->count = n/numbers->name = \"x\"; &/; s/= tally(input)/& + "
         "(*((struct numbers *)input)->name != 120)/' perf/race.c && " COMMIT);
    must("echo 'const char more[9000] = {1};' >>perf/race.c");
    expect(GATE FROM_SOURCE, 0, "gate passed");
}

static void the_last_line_names_a_strategy_that_is_new(void **state)
{
    must(ONE_STRATEGY " && " COMMIT " && git checkout -q HEAD~1 perf");
    expect(GATE FROM_SOURCE "2>&1 | tail -n 1", 0, "no time on both sides: plain\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PROJECT_TEST(a_real_slowdown_fails_and_its_cure_passes),
        PROJECT_TEST(the_same_code_passes_whatever_its_times),
        PROJECT_TEST(the_last_line_names_what_neither_side_finished),
        PROJECT_TEST(a_change_to_documents_passes_even_with_a_prebuilt_library),
        PROJECT_TEST(a_case_that_only_the_old_side_finished_fails),
        PROJECT_TEST(changed_answers_fail_and_neither_side_is_called_wrong),
        PROJECT_TEST(only_the_strategy_that_broke_is_wrong),
        PROJECT_TEST(an_old_side_that_was_wrong_is_no_comparison),
        PROJECT_TEST(a_removed_strategy_fails_unless_fewer_are_named),
        PROJECT_TEST(a_renamed_strategy_fails_even_if_it_is_the_only_one),
        PROJECT_TEST(a_small_budget_leaves_a_gate_its_rounds),
        PROJECT_TEST(a_removed_workload_fails),
        PROJECT_TEST(an_easier_generator_hides_no_slowdown),
        PROJECT_TEST(a_harder_generator_is_no_slowdown),
        PROJECT_TEST(a_generator_that_changed_in_a_header_hides_no_slowdown),
        PROJECT_TEST(a_library_may_change_its_structs),
        PROJECT_TEST(an_old_side_that_cannot_take_todays_inputs_fails),
        PROJECT_TEST(pointers_to_static_data_do_not_make_inputs_differ),
        PROJECT_TEST(the_last_line_names_a_strategy_that_is_new),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
