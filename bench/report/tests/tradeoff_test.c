/* Time against a score, from made-up times. */
#include "analysis/tests/made_up.h"

#include "report/parts.h"

static void race(const double times[3], const double sizes[3])
{
    start_run("a");
    results.operations->score.name = "size";
    add_size(100, times[A], times[B], times[C]);
    for (size_t i = A; i <= C; i++)
        results_case(&results, 0, 0, 100)->cells[i].score = sizes[i];
}

static const char *words(void)
{
    struct document document = {.pool = &results.pool};
    struct text out = {.pool = &results.pool};
    add_tradeoff(&document, workload());
    render_text(&out, &document, false);
    return text_string(&out);
}

static void each_step_has_its_cost_and_its_gain(void **state)
{
    race((double[]){900, 10, 30}, (double[]){1000, 8000, 6000});
    assert_string_equal(
        words(), "Time against size, on \"load\" at 100 steps\n"
                 "b takes 10.0 ns, with size 8,000.\n"
                 "c is 3x slower than b (3x to 3x), with size 6,000, which is 25% lower.\n"
                 "a is 30x slower than c (30x to 30x), with size 1,000, which is 6x lower.\n");
}

static void a_tie_in_one_way_leaves_the_other_to_decide(void **state)
{
    race((double[]){10, 10, 20}, (double[]){5, 4, 4});
    assert_int_equal(workload()->front.count, 1);
    assert_int_equal(*workload()->front.at, B);
    results.operations->score.higher_is_better = true;
    assert_int_equal(workload()->front.count, 1);
    assert_int_equal(*workload()->front.at, A);
}

static void an_unclear_time_beats_nobody(void **state)
{
    race((double[]){10, 10, 0}, (double[]){5, 4, 0});
    struct cell *const cell = &results_case(&results, 0, 0, 100)->cells[B];
    for (size_t round = 0; round < ROUNDS; round += 2)
        cell->nanoseconds[round] *= 2;
    assert_int_equal(workload()->front.count, 2);
    assert_non_null(
        strstr(words(), "b is not clearly slower than a, with size 4, which is 20% lower"));
    assert_non_null(strstr(words(), "Left out: c ("));
}

static void a_gain_is_a_share_a_factor_or_a_difference(void **state)
{
    assert_string_equal(show_gain(&results.pool, 1000, 1000.5), "0.05% higher");
    assert_string_equal(show_gain(&results.pool, 1e-3, 1e-9), "1,000,000x lower");
    assert_string_equal(show_gain(&results.pool, 2, -3000), "3,002 lower");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_step_has_its_cost_and_its_gain),
        cmocka_unit_test(a_tie_in_one_way_leaves_the_other_to_decide),
        cmocka_unit_test(an_unclear_time_beats_nobody),
        cmocka_unit_test(a_gain_is_a_share_a_factor_or_a_difference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
