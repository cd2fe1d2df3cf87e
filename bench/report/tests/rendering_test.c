#include "analysis/tests/made_up.h"

#include "report/changes.h"
#include "report/charts/script.h"
#include "report/columns.h"
#include "report/document.h"
#include "report/views.h"
#include "support/unicode.h"

static void expect_within(const char *text, const char *words)
{
    if (!strstr(text, words))
        fail_msg("wanted \"%s\" in:\n%s", words, text);
}

static void a_change_is_one_sentence(void **state)
{
    start_run("a");
    make_base(B, BUILD_REVISION);
    make_base(C, BUILD_COMPILER);
    const double times[] = {100, 50, 400}, work[] = {30, 20, 30};
    for (size_t i = A; i <= C; i++)
        add_cell(i, 8, times[i], work[i]);
    struct document document = {.pool = &results.pool};
    add_changes(&document, findings());
    assert_int_equal(document.count, 2);
    assert_string_equal(document.blocks[0].text,
                        "op: a is slower than b in 1 of 1 case, by up to 2.00x (load at 8 steps). "
                        "Overall: 2.00x the time, 1.50x the counted work.");
    expect_within(document.blocks[1].text, "op: a is faster than c in 1 of 1 case, by up to 4.00x");
}

static void a_missing_case_is_not_counted_as_the_same(void **state)
{
    start_run("a");
    make_base(B, BUILD_REVISION);
    add_size(8, 100, 100, 100);
    add_size(16, 100, 0, 100);
    struct document document = {.pool = &results.pool};
    add_changes(&document, findings());
    expect_within(document.blocks[0].text, "in 1 of 2 cases; 1 case has no time for one or both");
}

static void text_fits_100_columns_and_has_colour_only_when_asked(void **state)
{
    start_run("a");
    for (uint64_t size = 1; size < 10000000; size *= 10)
        add_size(size, (double)(size * size), (double)size * 50, 7000);
    struct document document = {.pool = &results.pool};
    add_times_view(&document, findings(), true);
    add_growth_view(&document, findings());
    struct text plain = {.pool = &results.pool};
    struct text coloured = {.pool = &results.pool};
    render_text(&plain, &document, false);
    render_text(&coloured, &document, true);
    assert_null(strchr(plain.at, '\033'));
    assert_non_null(strchr(coloured.at, '\033'));
    while (plain.at) {
        const char *const line = strsep(&plain.at, "\n");
        assert_in_range(display_width(line), 0, 100);
    }
}

static void a_name_stays_text_in_every_format(void **state)
{
    start_run("=<b>|`_\"%달");
    add_size(8, 10, 20, 30);
    struct document document = {.pool = &results.pool};
    add_times_view(&document, findings(), true);
    struct text out = {.pool = &results.pool};
    render_markdown(&out, &document);
    render_html(&out, &document);
    render_csv(&out, findings(), VIEW_TIMES);
    render_json(&out, findings(), VIEW_TIMES);
    expect_within(out.at, "| **\\=&lt;b&gt;\\|\\`\\_\"%달** |");
    expect_within(out.at, ">=&lt;b&gt;|`_&quot;%달</td>");
    expect_within(out.at, "op,load,8,\"'=<b>|`_\"\"%달\",ok,10,1,1,1,baseline,");
    expect_within(out.at, "\"strategy\": \"=<b>|`_\\\"%달\"");
    assert_string_equal(script_quote(&results.pool, "a `1\""), "\"a \\140\\061\\042\"");
}

static void a_table_with_no_rows_keeps_its_header(void **state)
{
    start_run("a");
    add_size(8, 0, 0, 0);
    struct document document = {.pool = &results.pool};
    add_growth_view(&document, findings());
    struct text out = {.pool = &results.pool};
    render_csv(&out, findings(), VIEW_CROSSOVERS);
    assert_string_equal(out.at, "operation,workload,before,after,size_low,size_high\n");
    render_text(&out, &document, false);
    expect_within(out.at, "strategy  workload  n  claimed  counted  time slope\n\n");
}

static void a_line_that_stops_early_says_why(void **state)
{
    start_run("a");
    add_size(2000, 10, 20, 0);
    add_size(4000, 0, 40, 0);
    const char *script = chart_lines(&results.pool, workload(), LINES_TIME, NULL).script;
    expect_within(script, "Cut short (to save time): a.");
    expect_within(script, "Not drawn (to save");
    expect_within(script, "[\"a, O(steps)\", \"b, O(steps)\"]");
    expect_within(script, "(\"2k\" 2000, \"5k\" 5000)");
    start_run("a");
    add_size(8, 0, 0, 0);
    assert_null(chart_lines(&results.pool, workload(), LINES_TIME, NULL).script);
}

int main(void)
{
    const struct CMUnitTest tests[] = {

        cmocka_unit_test(a_change_is_one_sentence),
        cmocka_unit_test(a_missing_case_is_not_counted_as_the_same),
        cmocka_unit_test(text_fits_100_columns_and_has_colour_only_when_asked),
        cmocka_unit_test(a_name_stays_text_in_every_format),
        cmocka_unit_test(a_table_with_no_rows_keeps_its_header),
        cmocka_unit_test(a_line_that_stops_early_says_why)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
