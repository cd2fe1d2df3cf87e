/* report.html and its charts, as Chromium lays them out. Without Chromium these are skipped. */
#include "tests/shell.h"

static void need_browser(void)
{
    if (shell("command -v chromium") != 0)
        skip();
    use_real_gnuplot();
}

/* Of the report.html in the current folder. */
static void expect_no_faults(void)
{
    expect(
        formatted(
            "cp \"$SOURCE/bench/tests/data/inspect.html\" . && TMPDIR=/tmp chromium --headless %s "
            "--disable-gpu --disable-background-networking --disable-component-update "
            "--no-first-run --allow-file-access-from-files --user-data-dir=profile "
            "--dump-dom inspect.html 2>log | sed -n '/<pre>/,/<.pre>/p'",
            geteuid() == 0 ? "--no-sandbox" : ""),
        0, "\n0 faults in");
}

static void the_reference_report_fits_and_answers_to_the_pointer(void **state)
{
    need_browser();
    must("cp \"$SOURCE/results/reference/report.html\" .");
    expect_no_faults();
    expect_printed("highlighted: pairwise: ", true);
    expect_printed("highlighted: random: tiles is fastest", true);
}

static void no_text_collides_among_30_long_names(void **state)
{
    need_browser();
    must("walkbench run --problem \"$SOURCE/bench/tests/data/problems/crowd.c\" --size 10,100 "
         "--rounds 1 --out a && cp a/report.html .");
    expect_no_faults();
    expect_printed("highlighted: a_name_that_is_far_longer", true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(the_reference_report_fits_and_answers_to_the_pointer),
        SHELL_TEST(no_text_collides_among_30_long_names)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
