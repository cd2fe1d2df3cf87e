#include "analysis/tests/made_up.h"

#include "report/document.h"
#include "report/parts.h"
#include "report/views.h"
#include "support/text.h"

static void expect_within(const char *text, const char *words)
{
    if (!strstr(text, words))
        fail_msg("wanted \"%s\" in:\n%s", words, text);
}

static void a_change_has_a_sentence_and_a_row(void **state)
{
    start_run("a");
    make_base(B, BUILD_REVISION);
    make_base(C, BUILD_COMPILER);
    const double times[] = {100, 50, 400}, work[] = {30, 20, 30};
    for (size_t i = A; i <= C; i++)
        add_cell(i, 8, times[i], work[i]);
    struct document document = {.pool = &results.pool};
    add_changes(&document, findings());
    struct text out = {.pool = &results.pool};
    render_comment(&out, &document);
    assert_string_equal(out.at, "- op: a is 4x faster than c (4x to 4x) on \"load\" at 8 steps.\n"
                                "- op: a is 2x slower than b (2x to 2x) on \"load\" at 8 steps.\n\n"
                                "| strategy | against | mean time | counted work | cases |\n"
                                "|---|---|--:|--:|---|\n"
                                "| a | base | 2.00x | 1.50x | **1 slower** |\n"
                                "| a | base | 0.250x | 1.00x | 1 faster |\n");
}

static void a_comment_fences_commands_and_links_to_nobody(void **state)
{
    struct document document = {.pool = &results.pool};
    add_item(&document, TONE_PLAIN, "@me own/repo#12 GH-7 a@b");
    document_add(&document, BLOCK_COMMAND, "echo ```\nls");
    struct text out = {.pool = &results.pool};
    render_comment(&out, &document);
    assert_string_equal(
        out.at, "- @<!---->me own/repo#<!---->12 GH-<!---->7 a@b\n\n````\necho ```\nls\n````\n");
}

static void a_long_comment_is_cut_and_keeps_its_warnings(void **state)
{
    struct document document = {.pool = &results.pool};
    for (size_t i = 0; i < 5000; i++)
        add_paragraph(&document, TONE_PLAIN, "a <detail> of some length");
    add_paragraph(&document, TONE_BAD, "the last warning");
    struct text out = {.pool = &results.pool};
    render_comment(&out, &document);
    assert_in_range(out.length, 60000, 65536);
    expect_within(out.at, "**the last warning**\n\n<details>");
    expect_within(out.at, "</details>\n\n**This was cut short");
    results_free(&results); /* LeakSanitizer cannot follow a pool through its mapped blocks */
}

static void a_missing_case_is_not_counted_as_the_same(void **state)
{
    start_run("a");
    make_base(B, BUILD_REVISION);
    add_size(8, 100, 100, 100);
    add_size(16, 100, 0, 100);
    struct document document = {.pool = &results.pool};
    add_changes(&document, findings());
    struct text out = {.pool = &results.pool};
    render_text(&out, &document, false);
    expect_within(out.at, "1 same, 1 not compared");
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
}

static void csv_with_no_rows_keeps_its_header(void **state)
{
    start_run("a");
    add_size(8, 0, 0, 0);
    struct text out = {.pool = &results.pool};
    render_csv(&out, findings(), VIEW_CROSSOVERS);
    assert_string_equal(out.at, "operation,workload,before,after,size_low,size_high\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {

        cmocka_unit_test(a_change_has_a_sentence_and_a_row),
        cmocka_unit_test(a_missing_case_is_not_counted_as_the_same),
        cmocka_unit_test(text_fits_100_columns_and_has_colour_only_when_asked),
        cmocka_unit_test(a_name_stays_text_in_every_format),
        cmocka_unit_test(csv_with_no_rows_keeps_its_header),
        cmocka_unit_test(a_comment_fences_commands_and_links_to_nobody),
        cmocka_unit_test(a_long_comment_is_cut_and_keeps_its_warnings)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
