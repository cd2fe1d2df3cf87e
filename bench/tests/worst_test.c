/* --find-worst. What it finds shows in the counted work, which has no noise. */
#include "tests/shell.h"

#define TEXTBOOK "--problem \"$SOURCE/bench/tests/data/problems/textbook.c\" "
#define FIND "walkbench run --find-worst --rounds 1 --no-refine --size 64,250,1000 " TEXTBOOK

static void quadratic_work_is_found_and_sound_claims_stand(void **state)
{
    expect(FIND "--cflags -DKIND=SORTS --strategy first,heap --search 1 --out a", 0,
           "the results are in");
    make_times_follow_work("a");
    expect("walkbench compare a --show growth --format csv | cut -d, -f2,3,6,8", 0,
           "worst-for-first,first,n^2,");
    expect_exactly(
        "walkbench compare a --show growth --format csv | grep ,heap, | cut -d, -f8 | sort -u",
        "false\n");
    /* Each size has an input of its own, so their slope says nothing of another strategy. */
    expect_exactly("walkbench compare a --show growth --format csv | grep -c ,worst-for-first,",
                   "1\n");
    /* With the time alone, as for code that is mostly in a library. */
    must("cp -r a b && awk -F, -v OFS=, 'NR > 1 { $15 = 90 } 1' a/samples.csv >b/samples.csv");
    expect("walkbench compare b --show growth --format csv | cut -d, -f2,3,6,8", 0,
           "worst-for-first,first,unclear,true");
    expect("walkbench compare a", 0, "for heap. That does not prove that there is none");
}

#define PRIME_TABLE "--problem \"$SOURCE/bench/tests/data/problems/prime_table.c\" "

/* Its generator also aborts if the search gives wb_random_real a 0. */
static void a_prime_stride_is_found_and_a_changed_generator_is_noticed(void **state)
{
    expect("walkbench run " PRIME_TABLE "--find-worst --search 0.1 --rounds 1 --out a", 0,
           "rise in steps of 1,493");
    must("walkbench check " PRIME_TABLE "--worst-from a");
    expect_printed("has changed", false);
    expect("walkbench run " PRIME_TABLE "--worst-from a --cflags -DSCALE=3 --rounds 1 --out b", 0,
           "the generator has changed, so worst-for-count is no longer");
}

static void a_generators_shuffle_is_undone(void **state)
{
    /* The second takes remainders, so its draws show no bounds. */
    for (int draw = 3; draw <= 4; draw++) {
        must(formatted("rm -rf a; " FIND "--cflags '-DKIND=UNIONS -DDRAW=%d' --strategy unranked "
                       "--search 1 --out a",
                       draw));
        expect("grep -o '\"pattern\".*' a/run.json", 0, "undo a shuffle");
        assert_true(sample_number("a", "unranked", "work") > 200000);
    }
}

static void no_rival_is_called_on_a_path_that_is_too_long_for_it(void **state)
{
    must("walkbench run mower --strategy pairwise,segments --workload long --size 64 --find-worst "
         "--search 0.2 --rounds 1 --out a");
    expect_printed("stopped", false);
}

static void the_same_seed_finds_the_same_inputs_and_a_later_run_can_use_them(void **state)
{
    must("for out in a b; do " FIND
         "--cflags -DKIND=SETS --strategy mask --search 0.3 --out $out; grep -o '\"inputs\".*' "
         "$out/kept-inputs/worst.json >$out.draws; done");
    expect("grep -c draws a.draws && cmp a.draws b.draws", 0, "1\n");
    expect("walkbench run " TEXTBOOK "--cflags -DKIND=SETS --strategy mask --worst-from a "
           "--workload worst-for-mask --rounds 1 --out c",
           0, "the results are in");
    assert_true(sample_number("c", "mask", "work") == sample_number("a", "mask", "work"));
    assert_true(sample_number("c", "mask", "work") > 100000);
    expect_printed("than usual", false); /* the code may have been mended since */
    expect("walkbench run " TEXTBOOK "--cflags -DKIND=SETS --strategy mask --worst-from a "
           "--workload worst-for-mask --size 250,300 --rounds 1 --out d",
           0, "worst-for-mask has only the sizes 64, 250, 1000");
    expect_exactly("tail -n +2 d/samples.csv | cut -d, -f3 | sort -u", "250\n");
    expect("walkbench run snail --worst-from a", 2, "are for another problem");
    expect("echo [1] >a/kept-inputs/worst.json; walkbench run snail --worst-from a", 2,
           "is damaged");
}

static void a_wrong_answer_or_a_crash_that_it_meets_is_a_failure(void **state)
{
    expect(FIND "--cflags -DKIND=FAULTS --strategy largest,wrong --search 0.2 --out a", 1,
           "wrong is WRONG");
    expect_printed("--worst-from a --workload worst-for-", true);
    expect("walkbench compare a", 1, "--worst-from a ");
    expect("cat a/README.md", 0, "--worst-from RESULTS-FOLDER");
    expect(FIND "--cflags -DKIND=FAULTS --strategy crashes --search 0.2 --out b", 1,
           "crashes crashed in 1 case, first on \"worst-for-crashes\"");
    expect_printed("where crashes failed", true);
}

static void work_in_a_library_is_said_not_to_be_searched(void **state)
{
    expect(FIND "--cflags -DKIND=FAULTS --strategy library --search 0.02 --out a", 0,
           "library could not be searched");
}

static void the_mowers_inputs_can_be_resumed_and_written(void **state)
{
    expect("walkbench run mower --strategy boxes --workload long --size 64 --find-worst --search "
           "0.1 --rounds 2 --out a",
           0, "worst-for-boxes");
    expect("cp a/samples.csv before; sed -i '$d' a/samples.csv; walkbench run --resume a && [ $(wc "
           "-l <before) = $(wc -l <a/samples.csv) ]",
           0, "worst-for-boxes");
    expect_exactly(
        "walkbench gen mower --worst-from a --workload worst-for-boxes --size 64 | sed -n '1p;$='",
        "64\n65\n");
}

static void auto_keeps_up_on_laps_of_a_diamond(void **state)
{
    for (int stair = 1; stair <= 256; stair *= 16) {
        must(formatted("rm -rf a; awk 'BEGIN { for (i = 0; i < 6400; i++) print substr(\"NESW\", "
                       "(int(i / 200) + i %% 2) %% 4 + 1, 1), %d }' >path && walkbench run mower "
                       "--strategy auto,tiles,boxes --input path --rounds 1 --out a",
                       stair));
        assert_true(sample_number("a", "auto", "work") < 2 * sample_number("a", "tiles", "work"));
        assert_true(sample_number("a", "auto", "work") < 2 * sample_number("a", "boxes", "work"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(quadratic_work_is_found_and_sound_claims_stand),
        SHELL_TEST(a_prime_stride_is_found_and_a_changed_generator_is_noticed),
        SHELL_TEST(a_generators_shuffle_is_undone),
        SHELL_TEST(no_rival_is_called_on_a_path_that_is_too_long_for_it),
        SHELL_TEST(the_same_seed_finds_the_same_inputs_and_a_later_run_can_use_them),
        SHELL_TEST(a_wrong_answer_or_a_crash_that_it_meets_is_a_failure),
        SHELL_TEST(work_in_a_library_is_said_not_to_be_searched),
        SHELL_TEST(the_mowers_inputs_can_be_resumed_and_written),
        SHELL_TEST(auto_keeps_up_on_laps_of_a_diamond),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
