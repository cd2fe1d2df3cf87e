/* --against and --against-cc. What each side runs shows in its counted work and its memory. */
#include "tests/shell.h"

#define COMMIT                                                                                  \
    "git add -A && git -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false " \
    "commit -qm step"
#define NEW_REPOSITORY "git init -q . && printf '/a\\n/log\\n' >.gitignore && "
#define QUICK " --rounds 1 --out a"
#define SORTING "\"$SOURCE/bench/examples/sorting.c\""

/* The counted work of the first strategy is greater than that of the second. */
static void expect_more_work(const char *more, const char *less)
{
    char line[300];
    (void)snprintf(line, sizeof line,
                   "awk -F, '$4 == \"%s\" { a = $11 } $4 == \"%s\" { b = $11 } END { exit !(b > 0 "
                   "&& a > b) }' a/samples.csv",
                   more, less);
    expect(line, 0, "");
}

static void each_side_of_the_library_has_its_own_headers(void **state)
{
    expect(
        NEW_REPOSITORY
        "cp -r \"$SOURCE/algorithms\" . && sed -i '/mower_tiles/d' algorithms/mower/list.c "
        "&& " COMMIT " && cp \"$SOURCE/algorithms/mower/list.c\" algorithms/mower && "
        "sed -i 's/^    cells->count = /for (volatile int i = 0; i < 999; i++) "
        "{}\\n&/' algorithms/mower/cells.h && "
        "git status --porcelain >../$$.status && cp .git/index ../$$.index && "
        "walkbench run mower --strategy hash,tiles --against HEAD --workload turns --size 16" QUICK
        " && "
        "cmp .git/index ../$$.index && git status --porcelain | cmp - ../$$.status; s=$?; rm -f "
        "../$$.*; exit $s",
        0, "tiles has no other build, so it is only timed");
    make_times_follow_work("a");
    expect("walkbench compare a", 0, "counted work");
    expect_more_work("hash", "hash@HEAD");
    expect(
        "grep -F \"run mower --strategy hash,tiles --against $(git rev-parse HEAD)\" a/README.md",
        0, "");
    expect_exactly("grep -c \"\\\"revision\\\": \\\"$(git rev-parse HEAD)\" a/run.json", "1\n");
}

static void a_problem_is_built_from_the_sources_of_its_revision(void **state)
{
    expect(NEW_REPOSITORY "mkdir -p src sub && echo 'enum { PASSES = 1 };' >src/tune.h && echo "
                          "'int old_only;' >src/old.c && "
                          "sed 's/bench.h>/&\\n#include \"tune.h\"/; s/^    qsort(input/for (int i "
                          "= 0; i < PASSES; i++) &/' " SORTING " >sub/p.c && " COMMIT
                          " && sed -i s/1/3/ src/tune.h && mv src/old.c src/new.c && cd sub && "
                          "walkbench run --problem p.c --cflags \"-I'$PWD/../src' ../src/*.c\" "
                          "--strategy qsort --against HEAD --size 16 --rounds 1 --out ../a",
           0, "qsort     HEAD");
    expect_more_work("qsort", "qsort@HEAD");
}

static void a_fault_that_the_commit_mends_does_not_fail_the_run(void **state)
{
    expect(NEW_REPOSITORY
           "sed 's/(int64_t)gap;/(int64_t)gap + 2;/' "
           "\"$SOURCE/algorithms/examples/shifts.c\" >shifts.c && " COMMIT
           " && sed -i 's/gap + 2;/gap;/' shifts.c && "
           "walkbench run --add shifts.c --against HEAD --workload laps --size 100" QUICK,
           0, "shifts@HEAD is WRONG");
    expect_printed("pairwise", false);
}

static void the_users_flags_win(void **state)
{
    expect("sed 's/bench.h>/&\\n#ifndef __OPTIMIZE__\\n#define malloc(n) malloc(9 * "
           "(n))\\n#endif/' " SORTING " >p.c; "
           "walkbench run --problem p.c --strategy radix --workload sorted --size 1000 "
           "--against-cc '" C_COMPILER " -O0' "
           "--against-cc '" C_COMPILER " -O1'" QUICK
           " && walkbench compare a --format csv 2>log | awk -F, 'NR > 1 { print ($11 > 30000) }' "
           "| xargs",
           0, "0 1 0\n");
    expect("rm -r a; CC='" C_COMPILER
           " -O0' walkbench run --problem p.c --strategy radix --size 1000" QUICK,
           0, "36.0 kB");
    expect("grep -E '^CC=.* -O0. walkbench run' a/README.md && grep -E '\"flags\": .* -O0\"' "
           "a/run.json",
           0, "");
}

static void the_library_can_be_built_again_without_a_checkout(void **state)
{
    must("walkbench run mower --strategy sort --workload turns --against-cc '" C_COMPILER
         " -O0' --size 99" QUICK);
    expect_more_work("sort@" C_COMPILER " -O0", "sort");
}

static void what_cannot_be_compared_is_bad_usage(void **state)
{
    expect("walkbench run mower --against HEAD", 2, "needs a git repository");
    expect(NEW_REPOSITORY "echo 'int x = ;' >p.c && " COMMIT " && cp " SORTING
                          " p.c && walkbench run --problem p.c --against absent",
           2, "no revision \"absent\"");
    expect("walkbench run --problem p.c --against HEAD", 2, "HEAD: ");
    expect("walkbench run mower --against HEAD", 2, "need a checkout of walkbench");

    expect("walkbench run --problem p.c --against-cc absent-compiler", 2, "absent-compiler");
    expect("walkbench run --problem p.c --against-cc -O0", 2, "starts with a compiler");
    expect_exactly("ls", "p.c\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(each_side_of_the_library_has_its_own_headers),
        SHELL_TEST(a_problem_is_built_from_the_sources_of_its_revision),
        SHELL_TEST(a_fault_that_the_commit_mends_does_not_fail_the_run),
        SHELL_TEST(the_users_flags_win),
        SHELL_TEST(the_library_can_be_built_again_without_a_checkout),
        SHELL_TEST(what_cannot_be_compared_is_bad_usage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
