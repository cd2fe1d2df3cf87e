/* The experiments after a run. How often they find a cause is for scripts/calibrate. */
#include "tests/shell.h"

#define CAUSES "\"$SOURCE/bench/tests/data/problems/causes.c\""

static void a_library_function_is_named_with_its_line_and_source(void **state)
{
    skip_if_sanitized(); /* which puts its own strlen in between */
    /* As Windows saves it, and by a path that must stay private. */
    must("mkdir secret && sed 's/$/\\r/' " CAUSES " >secret/mine.c");
    expect(
        "walkbench run --problem \"$PWD/secret/mine.c\" --cflags -DKIND=LIBRARY --size 250,16000 "
        "--rounds 6 --out a",
        0, "of its time inside strlen");
    expect_exactly(
        "line=$(grep -n 'LIBRARY \\*/' secret/mine.c | cut -d: -f1); walkbench compare a "
        "--show causes --format csv | grep -c \"^causes,default,slow,16000,.*,mine.c:$line,\"",
        "1\n");
    expect("cat a/README.md", 0, "        chain += strlen(text); /* LIBRARY */\n");
    expect("grep -rlF \"$PWD\" a", 1, "");
}

static void every_built_in_strategy_gets_its_figures(void **state)
{
    must("walkbench run mower --strategy pairwise,hash --workload turns,stairs --size 4000 "
         "--rounds 1 --out a");
    expect_exactly(
        "walkbench compare a --show causes --format csv 2>log | sed -E '1!s/[0-9][0-9.]*/N/g' | "
        "cut -d, -f1-8 | grep -v ,hash,",
        "operation,workload,strategy,size,branch_factor,memory_factor,hot_line,hot_percent\n"
        "mower,turns,pairwise,N,N,N,pairwise.c:N,N\nmower,stairs,pairwise,N,N,N,pairwise.c:N,N\n");
    expect("grep -c '\">  *[0-9]' a/run.json", 0, "4\n");
}

static void a_folder_with_no_causes_says_so(void **state)
{
    expect("walkbench compare \"$V1\" --show causes", 0, "No causes were measured");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_library_function_is_named_with_its_line_and_source),
        SHELL_TEST(every_built_in_strategy_gets_its_figures),
        SHELL_TEST(a_folder_with_no_causes_says_so)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
