/* Which causes are named, from made-up times and experiments. */
#include "analysis/tests/made_up.h"

#include "report/parts.h"

/* a takes ten times as long as b, for the same linear work. */
static void start_with(struct diagnosis slow, struct diagnosis fast)
{
    start_run("a");
    for (uint64_t size = 10; size <= 1000; size *= 10) {
        add_cell(A, size, 10 * (double)size, (double)size);
        add_cell(B, size, (double)size, (double)size);
    }
    slow.size = slow.size ? slow.size : 1000;
    fast.size = 1000;
    results.operations->workloads->diagnoses[A] = slow;
    results.operations->workloads->diagnoses[B] = fast;
}

static const char *said(void)
{
    const struct pair_finding *pair = &findings()->operations->advice.pair;
    return causes_in_words(&results.pool, (struct spot){pair->workload, pair->where, pair->slow},
                           (struct spot){pair->workload, pair->where, pair->fast});
}

static const struct diagnosis plain = {.branch_factor = 1, .memory_factor = 1, .cores = 1};

static void each_large_cause_comes_with_its_evidence(void **state)
{
    start_with((struct diagnosis){.branch_size = 256, .branch_factor = 5.4}, plain);
    assert_string_equal(
        said(), "a has branches that cannot be predicted: at 256 steps it is 5.4x faster on an "
                "input that the processor has learnt.");
    start_with((struct diagnosis){.memory_size = 64, .memory_factor = 9, .is_from_memory = true},
               plain);
    assert_string_equal(
        said(),
        "a waits for memory: the same work takes 9x as long at 1,000 steps as at 64 steps.");
    start_with((struct diagnosis){.library = "strlen", .library_percent = 80, .cores = 1},
               (struct diagnosis){.cores = 1.9});
    assert_string_equal(
        said(),
        "a spends 80% of its time inside strlen. b uses threads, which keep 1.9 cores busy.");
}

static void with_no_cause_the_hot_line_stands_alone(void **state)
{
    start_with((struct diagnosis){.branch_factor = 1.3,
                                  .memory_factor = 2,
                                  .library = "free",
                                  .library_percent = 22,
                                  .hot_line = "a.c:14",
                                  .hot_percent = 96},
               plain);
    assert_string_equal(said(), "96% of the time of a is at a.c:14.");
    start_with(plain, plain);
    assert_string_equal(said(), "");
}

static void memory_is_not_blamed_without_grounds(void **state)
{
    const struct diagnosis doubtful[] = {{.memory_factor = 9},
                                         {.memory_factor = 9, .is_from_memory = true, .size = 100}};
    for (size_t i = 0; i < COUNT(doubtful); i++) {
        start_with(doubtful[i], plain);
        assert_string_equal(said(), "");
    }
}

static void add_powers(double a_time, double a_work)
{
    start_run("a");
    for (uint64_t size = 40; size <= 1000; size *= 5) {
        add_cell(A, size, pow((double)size, a_time), a_work ? pow((double)size, a_work) : 0);
        add_cell(B, size, (double)size, (double)size);
    }
}

static void more_work_is_told_by_its_growth(void **state)
{
    add_powers(2, 2);
    assert_string_equal(said(), "The work of a grows as steps², and the work of b grows as steps.");
    add_powers(2, 0);
    assert_string_equal(said(),
                        "The time of a grows as steps^2.0, and the work of b grows as steps.");
    add_powers(1.6, 0);
    assert_string_equal(said(), "");
}

static void a_broken_claim_stands_beside_what_was_measured(void **state)
{
    static const struct {
        double time, work;
        const char *sentence, *row;
    } cases[] = {
        {2.1, 0, "a claims O(steps), but its time grows as steps^2.1.",
         "O(steps)  time ~ steps^2.1"},
        {1.8, 1.75, "a claims O(steps), but its work grows as steps^1.8.",
         "O(steps)  work ~ steps^1.8"},
        {2, 2, "a claims O(steps), but its work grows as steps².", "O(steps)  work ~ steps²"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        add_powers(cases[i].time, cases[i].work);
        struct document document = {.pool = &results.pool};
        struct text out = {.pool = &results.pool};
        add_failures(&document, findings());
        add_strategies(&document, findings()->operations, true);
        render_text(&out, &document, false);
        if (!strstr(out.at, cases[i].sentence) || !strstr(out.at, cases[i].row))
            fail_msg("%s", out.at);
    }
    add_powers(1.6, 0); /* as caches can make it */
    assert_false(workload()->growth[A].exceeds_claim);
}

static void where_answers_differ_by_design_nothing_is_advised(void **state)
{
    add_powers(2, 2);
    results.operations->answers_differ = true;
    assert_string_equal(advice_in_words(&results.pool, findings()->operations), "");
    assert_memory_equal(pair_in_words(&results.pool, &findings()->operations->advice.pair),
                        "b is 1,000x faster", 18);
}

static void a_time_that_differs_between_workloads_is_a_finding(void **state)
{
    json_t *description = tiny_description("a");
    json_t *workloads =
        json_object_get(json_array_get(json_object_get(description, "operations"), 0), "workloads");
    json_array_append_new(workloads, json_deep_copy(json_array_get(workloads, 0)));
    json_object_set_new(json_array_get(workloads, 1), "name", json_string("sorted"));
    results_free(&results);
    assert_true(results_describe(&results, description, &(struct error){0}));
    for (uint64_t round = 1; round <= ROUNDS; round++) {
        for (size_t i = 0; i < 4; i++) {
            const uint64_t time = (const uint64_t[]){600, 100, 200, 100}[i];
            add_row((struct row){.strategy = i / 2,
                                 .workload = i % 2,
                                 .size = 1000,
                                 .round = round,
                                 .rounds = ROUNDS,
                                 .calls = 1,
                                 .elapsed_ns = time,
                                 .work = time});
        }
    }
    struct document document = {.pool = &results.pool};
    add_contrasts(&document, findings()->operations, SIZE_MAX);
    assert_int_equal(document.count, 1);
    assert_string_equal(document.blocks->text, "a is 6x slower on \"load\" than on \"sorted\", at "
                                               "1,000 steps. It does 6x the counted work.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_large_cause_comes_with_its_evidence),
        cmocka_unit_test(with_no_cause_the_hot_line_stands_alone),
        cmocka_unit_test(memory_is_not_blamed_without_grounds),
        cmocka_unit_test(more_work_is_told_by_its_growth),
        cmocka_unit_test(a_broken_claim_stands_beside_what_was_measured),
        cmocka_unit_test(where_answers_differ_by_design_nothing_is_advised),
        cmocka_unit_test(a_time_that_differs_between_workloads_is_a_finding)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
