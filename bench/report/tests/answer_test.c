/* The advice, the headline pair and the reach, from made-up times. */
#include "analysis/tests/made_up.h"

#include "report/parts.h"
#include "report/phrases.h"

static const char *advice(void)
{
    return advice_in_words(&results.pool, findings()->operations);
}

static void a_ratio_has_only_the_digits_that_its_interval_supports(void **state)
{
    static const struct {
        struct estimate ratio;
        const char *shown;
    } cases[] = {{{70.8, 62, 80}, "70x"},       {{74.3, 73, 76}, "74x"},
                 {{2.93, 2.5, 3.2}, "3x"},      {{2.87, 2.8, 2.95}, "2.9x"},
                 {{1.31, 0.9, 1.6}, "1.3x"},    {{40531, 31000, 49000}, "40,000x"},
                 {{15.3, 12, 21}, "15x"},       {{1.041, 1.035, 1.045}, "1.04x"},
                 {{1.06, 1.05, 1.07}, "1.06x"}, {{1.02, NAN, NAN}, "1x"}};
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_string_equal(show_factor(&results.pool, cases[i].ratio), cases[i].shown);
    assert_int_equal(round_size(176777), 180000);
    assert_int_equal(round_size(707), 700);
}

static void a_comparison_reads_the_same_either_way(void **state)
{
    const struct estimate speedup = {101.3, 92.4, 108.7};
    assert_string_equal(show_comparison(&results.pool, "a", "b", speedup),
                        "a is 100x faster than b (92x to 109x)");
    assert_string_equal(show_comparison(&results.pool, "b", "a", inverse_of(speedup)),
                        "b is 100x slower than a (92x to 109x)");
    assert_string_equal(
        show_comparison(&results.pool, "a", "b", (struct estimate){1.061, 1.052, 1.074}),
        "a is 1.06x faster than b (1.05x to 1.08x)");
}

static void the_pair_has_its_ratio_interval_place_and_times(void **state)
{
    start_run("a");
    add_size(1000, 1e6, 1e4, 0);
    add_size(4000, 16e6, 4e4, 0);
    assert_string_equal(pair_in_words(&results.pool, &findings()->operations->advice.pair),
                        "b is 100x faster than a (100x to 100x) on \"load\" at 1,000 steps: 10.0 "
                        "µs against 1.00 ms.");
    start_run("a");
    add_size(50, 10, 40, 10);
    assert_string_equal(
        pair_in_words(&results.pool, &findings()->operations->advice.pair),
        "c and a take the same time on \"load\" at 50 steps: 10.0 ns against 10.0 ns.");
}

static void small_leads_stay_out_of_the_prose_and_a_tie_names_both(void **state)
{
    start_run("a");
    add_size(4, 10, 20, 90);
    add_size(8, 15, 20, 90);
    add_size(545, 800, 100, 200);
    add_size(707, 900, 110, 200);
    add_size(1000, 3100, 300, 200);
    add_size(4000, 0, 400, 401);
    assert_string_equal(leads_in_words(&results.pool, workload()),
                        "b is fastest from about 500 to 700 steps; c is fastest at 1,000 steps; b "
                        "or c is fastest at 4,000 steps.");
}

static void the_advice_is_the_best_worst_case_of_those_that_finish(void **state)
{
    start_run("a");
    add_size(8, 10, 900, 900);
    add_size(100, 10, 20, 50);
    add_size(1000, 0, 900, 100);
    assert_string_equal(advice(),
                        "The safest choice is c: it is within 5x of the fastest from size 100 up. "
                        "a stays closer to the fastest, but finished fewer cases.");
    start_run("a");
    add_size(100, 50, 10, 10.1);
    assert_string_equal(advice(), "Use b or c: neither is clearly faster.");
    add_size(1000, 500, 100, 200);
    assert_string_equal(advice(), "Use b: no other is clearly faster.");
    add_row((struct row){.strategy = B, .size = 8, .status = STATUS_WRONG});
    assert_memory_equal(advice(), "Use c:", 6);
}

static void the_advice_names_only_a_value_that_the_tuning_found_best(void **state)
{
    start_run("a");
    static struct build_record values[C + 1];
    results.operations->builds = (struct build_records){values, C + 1};
    for (size_t i = A; i <= C; i++) {
        values[i] =
            (struct build_record){BUILD_SETTING, SIDE_PRESENT, BUILD_MEASURED, i, "", "", "", ""};
        results.operations->strategies[i].build = &values[i];
        results.operations->strategies[i].plain_name = "a";
    }
    for (uint64_t size = 100; size <= 400; size += 100)
        add_size(size, 500, size == 100 ? 140 : 100, size == 100 ? 100 : 130);
    assert_memory_equal(advice(), "Use b:", 6);
}

static void a_lead_is_told_from_where_it_starts(void **state)
{
    start_run("a");
    add_size(8, 10, 20, 90);
    add_size(64, 90, 20, 90);
    add_size(200, 90, 20, 90);
    add_size(400, 90, 90, 20);
    add_size(800, 90, 20, 90);
    add_size(1600, 90, 20, 90);
    assert_string_equal(leads_in_words(&results.pool, workload()),
                        "b is fastest from about 60 to 200 steps; c is fastest at 400 steps; b is "
                        "fastest from about 800 steps.");
}

static void a_loss_at_an_added_size_counts_but_makes_no_lead(void **state)
{
    start_run("a");
    add_size(100, 90, 10, 20);
    add_size(1000, 90, 10, 20);
    for (uint64_t size = 300; size <= 400; size += 100) {
        add_cell(B, size, 200, 0);
        add_cell(C, size, 20, 0);
        results_case(&results, 0, 0, size)->planned = false;
    }
    assert_string_equal(advice(), "Use c: it is within 2x of the fastest.");
    assert_string_equal(leads_in_words(&results.pool, workload()),
                        "b is fastest at 100 steps; b is fastest at 1,000 steps.");
}

static void the_advice_owns_up_to_cases_that_it_missed(void **state)
{
    start_run("a");
    add_size(100, 0, 10, 0);
    add_size(200, 20, 15, 10);
    add_size(400, 20, 0, 30);
    add_size(800, 0, 10, 0);
    assert_string_equal(advice(),
                        "Use b: it is within 1.5x of the fastest, in the cases that it finished.");
}

static void a_strategy_that_crashed_is_not_the_advice(void **state)
{
    start_run("a");
    add_size(1000, 500, 100, 200);
    add_row((struct row){.strategy = B, .size = 8, .status = STATUS_CRASHED});
    assert_string_equal(advice(), "Use c: it is within 2x of the fastest. b stays closer to the "
                                  "fastest, but crashed or hung.");
    assert_string_equal(show_reach(&results.pool, workload()->reaches[B]), "none");
    const struct question elsewhere = {.min_effect = 0.03,
                                       .sizes = {&(struct size_range){900, 1100}, 1}};
    assert_int_equal(findings_of(&results.pool, &results, &elsewhere)->operations->advice.best, C);
}

static void a_lead_ends_where_its_strategy_does(void **state)
{
    start_run("a");
    add_size(100, 90, 10, 20);
    add_size(200, 90, 20, 20);
    add_size(400, 90, 10, 20);
    add_size(800, 90, 0, 0);
    assert_string_equal(
        leads_in_words(&results.pool, workload()),
        "b is fastest or tied up to about 400 steps; only a has a time to rank at 800 steps.");
}

static void a_wrong_answer_counts_though_it_is_not_asked_about(void **state)
{
    start_run("a");
    add_size(1000, 500, 100, 200);
    add_row((struct row){.strategy = B, .size = 8, .status = STATUS_WRONG});
    const struct question question = {.min_effect = 0.03,
                                      .sizes = {&(struct size_range){900, 1100}, 1}};
    const struct operation_finding *operation =
        findings_of(&results.pool, &results, &question)->operations;
    assert_int_equal(operation->record->workloads->case_count, 1);
    assert_int_equal(operation->workloads->cases->winner, C);
}

static void expect_reach(size_t strategy, const char *shown, enum reach_bound bound)
{
    assert_string_equal(show_reach(&results.pool, workload()->reaches[strategy]), shown);
    assert_int_equal(workload()->reaches[strategy].bound, bound);
}

static void the_reach_lies_between_two_close_sizes_or_ends_with_the_times(void **state)
{
    start_run("a");
    add_size(1000, 4e6, 1e4, 5);
    add_size(10000, 4e8, 1e5, 5);
    expect_reach(A, "at least 10,000", REACH_GUESS);
    add_size(200000, 1.6e11, 2e6, 5);
    expect_reach(A, "at least 10,000", REACH_GUESS);
    add_size(40000, 6.4e9, 4e5, 5);
    expect_reach(A, "16,000", REACH_TIME);
    results.operations->workloads->largest = 200000;
    expect_reach(B, "at least 200,000", REACH_WORKLOAD);
    add_row((struct row){.strategy = C, .size = 300000, .status = STATUS_DECLINED});
    expect_reach(C, "at least 200,000", REACH_STRATEGY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ratio_has_only_the_digits_that_its_interval_supports),
        cmocka_unit_test(a_comparison_reads_the_same_either_way),
        cmocka_unit_test(the_pair_has_its_ratio_interval_place_and_times),
        cmocka_unit_test(small_leads_stay_out_of_the_prose_and_a_tie_names_both),
        cmocka_unit_test(the_advice_is_the_best_worst_case_of_those_that_finish),
        cmocka_unit_test(the_advice_names_only_a_value_that_the_tuning_found_best),
        cmocka_unit_test(a_lead_is_told_from_where_it_starts),
        cmocka_unit_test(a_loss_at_an_added_size_counts_but_makes_no_lead),
        cmocka_unit_test(the_advice_owns_up_to_cases_that_it_missed),
        cmocka_unit_test(a_strategy_that_crashed_is_not_the_advice),
        cmocka_unit_test(a_lead_ends_where_its_strategy_does),

        cmocka_unit_test(a_wrong_answer_counts_though_it_is_not_asked_about),
        cmocka_unit_test(the_reach_lies_between_two_close_sizes_or_ends_with_the_times)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
