/* What each chart shows, read from its script. tests/browser_test.c looks at the pictures. */
#include "analysis/tests/made_up.h"

#include "report/charts/catalogue.h"
#include "report/charts/sheet.h"

static struct chart chart(enum chart_kind kind)
{
    return chart_of(&results.pool, (struct subject){kind, workload()});
}

static bool has_label(struct chart drawn, const char *words)
{
    return strstr(drawn.script, pool_format(&results.pool, "set label \"%s", words));
}

/* a takes n^power, b takes `b_factor` times n, and c lies between. */
static void add_sizes(double power, double b_factor)
{
    start_run("a");
    for (uint64_t size = 10; size <= 100000; size *= 10)
        add_size(size, pow((double)size, power), b_factor * (double)size,
                 0.9 * pow((double)size, power));
}

static void a_headline_has_only_the_pair_and_their_gap(void **state)
{
    add_sizes(2, 1);
    const struct chart headline = chart(CHART_HEADLINE);
    assert_string_equal(headline.title, "b is 1,000x faster than a at 1,000 steps");
    assert_true(headline.width >= 1.5 * headline.height);
    assert_true(has_label(headline, "a\"") && has_label(headline, "b\""));
    assert_false(has_label(headline, "c\""));
    assert_true(has_label(headline, "1,000x faster\"") && has_label(headline, "1.00 ms\""));
}

static void a_headline_of_one_size_speaks_of_no_arrow(void **state)
{
    start_run("a");
    add_size(1000, 100, 10, 0);
    assert_null(strstr(chart(CHART_HEADLINE).script, "The arrow"));
    add_size(100, 10, 1, 0);
    assert_non_null(strstr(chart(CHART_HEADLINE).script, "The arrow"));
}

static void a_small_gap_gets_an_axis_that_shows_it(void **state)
{
    add_sizes(1, 0.5);
    const struct chart headline = chart(CHART_HEADLINE);
    assert_true(has_label(headline, "op, \\042load\\042 inputs: time per step"));
    assert_non_null(strstr(headline.script, "unset logscale y; set yrange [0.0"));
}

static void a_headline_with_long_names_stays_wide(void **state)
{
    char name[400] = "";
    start_run(memset(name, 'W', sizeof name - 1));
    add_size(10, 100, 10, 0);
    add_size(100, 1000, 20, 0);
    const struct chart headline = chart(CHART_HEADLINE);
    assert_true(headline.width > CHART_PIXELS && headline.width >= 1.5 * headline.height);
}

static void a_line_that_stops_early_says_why(void **state)
{
    start_run("a");
    add_size(2000, 10, 20, 0);
    add_size(4000, 0, 40, 0);
    assert_non_null(strstr(chart(CHART_TIME).script, "missing: a, c (too slow"));
    start_run("a");
    add_size(8, 0, 0, 0);
    for (enum chart_kind kind = 0; kind < CHART_KINDS; kind++)
        assert_null(chart(kind).script);
}

static void charts_follow_the_unit_that_is_asked_for(void **state)
{
    add_sizes(2, 3);
    const struct question question = {.min_effect = DEFAULT_MIN_EFFECT, .per = PER_ITEM};
    struct subject subject = {
        CHART_TIME, findings_of(&results.pool, &results, &question)->operations->workloads};
    assert_non_null(strstr(chart_of(&results.pool, subject).script,
                           "\"b: 3.00 ns at 10 steps; 3.00 ns at 100"));
    subject.kind = CHART_COST;
    assert_true(chart_of(&results.pool, subject).is_dull);
    assert_false(chart(CHART_COST).is_dull);
}

static void the_map_is_dull_until_the_lead_changes_hands(void **state)
{
    start_run("a");
    add_size(100, 10, 20, 30);
    add_size(1000, 100, 200, 300);
    assert_true(chart(CHART_WINNERS).is_dull);
    add_size(10000, 9000, 2000, 2000);
    const struct chart map = chart(CHART_WINNERS);
    assert_false(map.is_dull);
    assert_true(has_label(map, "a\"") && has_label(map, "b or c\""));
}

static void a_caption_keeps_its_text_within_its_room(void **state)
{
    const struct caption caption =
        caption_of(&results.pool, "some_long_name takes 12 ns 달팽이달팽이달팽이", SMALL_TEXT, 100);
    assert_string_equal(names_joined(&results.pool, caption.lines, "|"),
                        "some_long_|name takes|12 ns|달팽이달|팽이달팽|이");
    assert_true(caption.width <= 100);
}

static void a_name_stays_text_in_a_script(void **state)
{
    assert_string_equal(gnuplot_string(&results.pool, "a `1\""), "\"a \\140\\061\\042\"");
    assert_null(strstr(gnuplot_string(&results.pool, "&#x41;"), "&#"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_headline_has_only_the_pair_and_their_gap),
        cmocka_unit_test(a_headline_of_one_size_speaks_of_no_arrow),
        cmocka_unit_test(a_small_gap_gets_an_axis_that_shows_it),
        cmocka_unit_test(a_headline_with_long_names_stays_wide),
        cmocka_unit_test(a_line_that_stops_early_says_why),
        cmocka_unit_test(charts_follow_the_unit_that_is_asked_for),
        cmocka_unit_test(the_map_is_dull_until_the_lead_changes_hands),
        cmocka_unit_test(a_caption_keeps_its_text_within_its_room),
        cmocka_unit_test(a_name_stays_text_in_a_script)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
