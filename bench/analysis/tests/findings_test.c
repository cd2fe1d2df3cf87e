#include "analysis/tests/made_up.h"

#include "analysis/findings.h"

/* The expected values are SciPy's: binom.ppf, quantile_test and linregress. */
static void the_statistics_match_scipy(void **state)
{
    static const size_t ranks[][2] = {{0, 0},    {5, 0},      {6, 1},       {8, 1},   {9, 2},
                                      {12, 3},   {17, 5},     {20, 6},      {30, 10}, {50, 18},
                                      {100, 40}, {1000, 469}, {10000, 4902}};
    for (size_t i = 0; i < COUNT(ranks); i++)
        assert_int_equal(interval_rank(ranks[i][0]), ranks[i][1]);
    double values[] = {1.12, 0.97, 1.31, 1.08, 1.15, 1.02, 1.22, 1.09, 1.11, 1.45, 1.05, 1.18};
    const struct estimate median = median_of(values, COUNT(values));
    assert_true(fabs(median.value - 1.115) < 1e-12 && median.low == 1.05 && median.high == 1.22);
    assert_true(isnan(median_of(values, 5).low));
    const struct point points[] = {{10, 7}, {30, 50}, {100, 160}, {500, 2000}};
    assert_true(fabs(log_log_fit(points, 4).slope - 1.401674413912672) < 1e-12);
}

static void pairing_sees_through_drift_and_the_effect_must_clear_the_minimum(void **state)
{
    start_run("a");
    add_size(8, 100, 90, 102);
    add_cell(YARDSTICK, 8, 10, 0);
    const struct case_finding *this_case = workload()->cases;
    assert_int_equal(this_case->cells[A].verdict, VERDICT_BASELINE);
    assert_int_equal(this_case->cells[B].verdict, VERDICT_FASTER);
    assert_int_equal(this_case->cells[C].verdict, VERDICT_SAME);
    assert_true(fabs(this_case->cells[B].speedup.low - 100.0 / 90) < 1e-4);
    assert_int_equal(verdict_between(this_case, A, C, 0.01), VERDICT_SLOWER);
    assert_int_equal(this_case->winner, B);
}

static void an_automatic_strategy_never_wins_and_is_set_against_each_leader(void **state)
{
    start_run("a");
    results.operations->strategies[C].automatic = true;
    add_size(8, 100, 200, 900);
    assert_true(fabs(findings()->operations->advice.standings[C].worst.ratio.value - 9) < 1e-3);
    add_size(100, 100, 200, 25);
    add_size(200, 300, 200, 800);
    assert_int_equal(workload()->cases[1].winner, A);
    const struct standing standing = findings()->operations->advice.standings[C];
    assert_true(standing.cases == 2);
    assert_true(fabs(standing.worst.ratio.value - 4) < 1e-3);
    assert_int_equal(standing.worst.size, 200);
}

/* Follows every way that the values can fall above and below the median, look by look. */
static void the_looks_together_miss_the_median_under_5_percent_of_the_time(void **state)
{
    double chance[82] = {1}, missed = 0; /* by how many lie above, with no miss so far */
    for (uint32_t count = 1, look = 0; look < LOOK_COUNT; count++) {
        for (uint32_t above = count; above > 0; above--)
            chance[above] = (chance[above] + chance[above - 1]) / 2;
        chance[0] /= 2;
        if (count < looks[look].rounds)
            continue;
        for (uint32_t above = 0; above <= count; above++) {
            double values[80];
            for (uint32_t i = 0; i < count; i++)
                values[i] = i < above ? 1 : -1;
            const struct estimate median = median_at_look(values, count);
            if (median.low > 0 || median.high < 0) {
                missed += chance[above];
                chance[above] = 0;
            }
        }
        look++;
    }
    assert_true(missed > 0.0455 && missed < 0.0465);
}

/* The expected interval is that of SciPy's ttest_1samp, for the values over their mean. */
static void a_mean_has_students_interval(void **state)
{
    const struct point times[] = {{9, 1}, {11, 1}, {10, 1}, {12, 1},
                                  {8, 1}, {10, 1}, {13, 1}, {7, 1}};
    const struct estimate mean = ratio_of_means(times, COUNT(times), false);
    assert_true(mean.value == 10 && fabs(log(mean.high / 10) - 0.1672) < 1e-3);
    assert_true(isnan(ratio_of_means(times, 5, false).low));
    assert_true(isnan(ratio_of_means(times, 7, true).low));
}

/* Each of two programs is four times as slow on the half of the inputs that suits the other. */
static void equal_means_are_seldom_told_apart_at_any_look(void **state)
{
    unsigned short seed[3] = {1, 2, 3};
    size_t told_apart = 0;
    for (size_t trial = 0; trial < 2000; trial++) {
        struct point pairs[80];
        for (size_t i = 0; i < COUNT(pairs); i++)
            pairs[i] = draw(seed, 2) ? (struct point){4, 1} : (struct point){1, 4};
        bool differs = false;
        for (size_t i = 0; i < LOOK_COUNT; i++)
            differs |= is_difference(verdict_of(ratio_of_means(pairs, looks[i].rounds, true), 0));
        told_apart += differs;
    }
    assert_in_range(told_apart, 20, 100);
}

static void rounds_between_two_looks_wait_for_the_next(void **state)
{
    double values[] = {5, 3, 8, 1, 7, 2, 6, 4, 100, 100, 100};
    assert_true(isnan(median_at_look(values, 7).low));
    const struct estimate median = median_at_look(values, COUNT(values));
    assert_true(median.value == 4.5 && median.low == 1 && median.high == 8 && median.count == 11);
}

static void the_same_means_wholly_inside_the_least_effect(void **state)
{
    assert_int_equal(verdict_of((struct estimate){1, 0.98, 1.029, 8}, 0.03), VERDICT_SAME);
    assert_int_equal(verdict_of((struct estimate){1, 0.98, 1.031, 8}, 0.03), VERDICT_UNCLEAR);
    assert_int_equal(verdict_of((struct estimate){1, 0.97, 1.01, 8}, 0.03), VERDICT_UNCLEAR);
    assert_int_equal(verdict_of((struct estimate){1, NAN, NAN, 2}, 0.03), VERDICT_UNCLEAR);
}

static void a_winner_must_beat_the_runner_up_itself(void **state)
{
    start_run("a");
    add_size(8, 1000, 100, 101);
    assert_int_equal(workload()->cases->leader, B);
    assert_int_equal(workload()->cases->winner, NO_INDEX);
    assert_int_equal(workload()->leads->holders.count, 2);
}

static void wrong_anywhere_is_ranked_nowhere(void **state)
{
    start_run("a");
    add_size(8, 100, 1, 50);
    add_row((struct row){.strategy = B, .size = 16, .status = STATUS_WRONG});
    assert_int_equal(workload()->cases->winner, C);
    assert_int_equal(workload()->cases->cells[B].verdict, VERDICT_NONE);
}

static void a_crossover_spans_the_unclear_sizes(void **state)
{
    start_run("a");
    add_size(4, 10, 20, 90);
    add_size(8, 21, 20.9, 90);
    add_size(16, 80, 40, 90);
    add_size(32, 320, 80, 81);
    add_size(64, 0, 0, 90); /* c leads here only because it is alone */
    assert_int_equal(workload()->crossover_count, 1);
    const struct crossover *found = workload()->crossovers;
    assert_true(found->before == A && found->after == B && found->size_low == 4 &&
                found->size_high == 16);
}

static void a_tie_that_breaks_is_no_crossover(void **state)
{
    start_run("a");
    add_size(4, 10, 10.1, 90);
    add_size(8, 40, 20, 90);
    assert_int_equal(workload()->crossover_count, 0);
}

static struct growth_finding growth_of(enum wb_growth growth, double power, uint64_t largest)
{
    start_run("a");
    for (uint64_t n = 4; n <= largest; n *= 4)
        add_cell(A, n, pow((double)n, 3), 30 + 50 * pow(growth_at(growth, (double)n), power));
    return workload()->growth[A];
}

static void growth_comes_from_counts_and_a_claim_is_an_upper_bound(void **state)
{
    for (enum wb_growth growth = WB_CONSTANT; growth <= WB_CUBIC; growth++) {
        const struct growth_finding found = growth_of(growth, 1, 100000);
        assert_true(found.clear && fabs(found.time_slope - 3) < 1e-3);
        assert_int_equal(found.counted, growth);
        assert_int_equal(found.exceeds_claim, growth > WB_LINEAR);
    }
    assert_false(growth_of(WB_LINEAR, 1, 256).clear);
    /* A narrow span names a class only for an exact fit. */
    for (uint32_t lesser = 0; lesser <= 20; lesser += 20) {
        start_run("a");
        for (uint64_t n = 32; n <= 256; n *= 2)
            add_cell(A, n, 1, pow((double)n, 3) + lesser * pow((double)n, 2));
        assert_int_equal(workload()->growth[A].clear, lesser == 0);
        assert_int_equal(workload()->growth[A].counted, WB_CUBIC);
    }
    assert_false(growth_of(WB_LINEAR, 0.75, 100000).clear || workload()->growth[A].exceeds_claim);
    assert_true(!growth_of(WB_LINEAR, 1.75, 100000).clear && workload()->growth[A].exceeds_claim);
    assert_true(!growth_of(WB_LINEAR, 4, 100000).clear && workload()->growth[A].exceeds_claim);
}

static void one_jump_in_the_work_breaks_no_claim(void **state)
{
    start_run("a");
    add_cell(A, 32, 1000, 1000);
    add_cell(A, 64, 20000, 20000);
    add_cell(A, 128, 39000, 39000);
    assert_true(workload()->growth[A].work_slope > 2);
    assert_false(workload()->growth[A].exceeds_claim);
}

static void a_count_that_the_time_denies_is_not_flagged(void **state)
{
    static const double time_slopes[] = {0, 1, 1.7, 2};
    for (size_t i = 0; i < COUNT(time_slopes); i++) {
        start_run("a");
        for (uint64_t n = 32; n <= 8192; n *= 4)
            add_cell(A, n, 9 * pow((double)n, time_slopes[i]), (double)(n * n));
        assert_int_equal(workload()->growth[A].exceeds_claim, time_slopes[i] > 1.5);
        assert_int_equal(workload()->growth[A].clear, time_slopes[i] > 1.5);
    }
}

static void a_control_that_differs_warns_and_is_never_ranked(void **state)
{
    start_run("a");
    add_size(8, 100, 200, 300);
    for (uint64_t round = 1; round <= ROUNDS; round++)
        add_row((struct row){.control = true,
                             .size = 8,
                             .round = round,
                             .rounds = ROUNDS,
                             .calls = 1,
                             .elapsed_ns = 1});
    assert_true(findings()->noise.cells == 1 && findings()->noise.different == 1 &&
                findings()->noise.too_noisy);
    assert_true(workload()->cases->cells[A].time.value == 100);
}

static void the_gate_fails_on_a_clear_slowdown_or_no_evidence(void **state)
{
    struct error error;
    start_run("a");
    add_size(8, 100, 112, 50);
    add_cell(YARDSTICK, 8, 900, 0);
    assert_true(gate_passes(&results.pool, findings(), 0.15, &error));
    assert_false(gate_passes(&results.pool, findings(), 0.10, &error));
    assert_non_null(strstr(error.message, "b is 1.12x slower than a"));
    start_run("a");
    add_size(8, 100, 100, 100);
    add_size(16, 100, 100, 0);
    assert_false(gate_passes(&results.pool, findings(), 0.10, &error));
    assert_non_null(strstr(error.message, "a finished but c was skipped"));
    start_run("a");
    add_cell(A, 8, 100, 0);
    assert_false(gate_passes(&results.pool, findings(), 0.10, &error));
    assert_non_null(strstr(error.message, "cannot judge"));
}

static void between_builds_the_gate_fails_only_if_the_present_one_is_slower(void **state)
{
    static const double old_times[] = {90, 97, 200};
    struct error error;
    for (size_t i = 0; i < COUNT(old_times); i++) {
        start_run("a");
        make_base(B, BUILD_REVISION);
        add_size(8, 100, 100, 900);
        add_size(16, 100, old_times[i], 900);
        add_cell(YARDSTICK, 8, 1, 0);
        add_cell(YARDSTICK, 16, 1, 0);
        assert_int_equal(gate_passes(&results.pool, findings(), 0.05, &error), i > 0);
        const struct change *change = findings()->operations->changes.at;
        assert_true(change->slower == (i < 2) && change->faster == (i == 2) && change->equal == 1);
        assert_true(fabs(change->time_ratio - sqrt(100 / old_times[i])) < 1e-4);
    }
}

static void the_gate_fails_if_only_the_present_build_declines(void **state)
{
    struct error error;
    start_run("a");
    make_base(B, BUILD_REVISION);
    add_size(8, 100, 100, 100);
    add_row((struct row){.strategy = A, .size = 16, .status = STATUS_DECLINED});
    add_cell(B, 16, 100, 0);
    assert_false(gate_passes(&results.pool, findings(), 0.05, &error));
    assert_non_null(strstr(error.message, "at 16 steps, b finished but a was declined"));
}

static void a_programs_slope_waits_until_start_up_is_the_lesser_part(void **state)
{
    start_run("a");
    for (size_t i = A; i <= C; i++)
        results.operations->strategies[i].is_program = true;
    for (uint64_t n = 1; n <= 1000; n *= 10)
        add_size(n, 100 + (double)(n * n), 1e6 + (double)(n * n), 100);
    assert_true(findings()->operations->startup_ns[A] == 101);
    assert_true(fabs(workload()->growth[A].time_slope - 2) < 0.01);
    assert_true(isnan(workload()->growth[B].time_slope) && isnan(workload()->growth[C].time_slope));
}

static void tuned_strategies_are_compared_over_the_sizes_that_all_share(void **state)
{
    static struct build_record builds[] = {
        {BUILD_SETTING, SIDE_PRESENT, BUILD_MEASURED, 0, "X=1", "1", "X", ""},
        {BUILD_SETTING, SIDE_PRESENT, BUILD_MEASURED, 1, "X=2", "2", "X", ""}};
    start_run("a");
    results.operations->builds = (struct build_records){builds, 2};
    struct strategy_record *strategies = results.operations->strategies;
    strategies[A].build = strategies[C].build = &builds[0];
    strategies[B].build = &builds[1];
    strategies[B].plain_name = "a";
    add_size(100, 200, 100, 1000);
    add_size(1000, 2e6, 9e6, 0);
    const struct series *series = findings()->operations->series;
    assert_true(series[0].reference == 1 && series[0].cut_at.size == 100);
    assert_true(fabs(series[0].nanoseconds - 100) < 1e-6 &&
                fabs(series[1].nanoseconds - 1000) < 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tuned_strategies_are_compared_over_the_sizes_that_all_share),
        cmocka_unit_test(the_statistics_match_scipy),
        cmocka_unit_test(pairing_sees_through_drift_and_the_effect_must_clear_the_minimum),
        cmocka_unit_test(an_automatic_strategy_never_wins_and_is_set_against_each_leader),
        cmocka_unit_test(the_looks_together_miss_the_median_under_5_percent_of_the_time),
        cmocka_unit_test(a_mean_has_students_interval),
        cmocka_unit_test(equal_means_are_seldom_told_apart_at_any_look),
        cmocka_unit_test(rounds_between_two_looks_wait_for_the_next),
        cmocka_unit_test(the_same_means_wholly_inside_the_least_effect),
        cmocka_unit_test(one_jump_in_the_work_breaks_no_claim),
        cmocka_unit_test(a_count_that_the_time_denies_is_not_flagged),
        cmocka_unit_test(between_builds_the_gate_fails_only_if_the_present_one_is_slower),
        cmocka_unit_test(the_gate_fails_if_only_the_present_build_declines),
        cmocka_unit_test(a_programs_slope_waits_until_start_up_is_the_lesser_part),
        cmocka_unit_test(a_winner_must_beat_the_runner_up_itself),
        cmocka_unit_test(wrong_anywhere_is_ranked_nowhere),
        cmocka_unit_test(a_crossover_spans_the_unclear_sizes),
        cmocka_unit_test(a_tie_that_breaks_is_no_crossover),
        cmocka_unit_test(growth_comes_from_counts_and_a_claim_is_an_upper_bound),
        cmocka_unit_test(a_control_that_differs_warns_and_is_never_ranked),
        cmocka_unit_test(the_gate_fails_on_a_clear_slowdown_or_no_evidence)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
