/* Whole runs against a fake sampler, whose clock moves only by what the calls would cost. */
#include "tests/support.h"

#include <math.h>

#include "analysis/findings.h"
#include "measure/schedule.h"

enum { ENTRANTS = 3, INPUTS = 4 };

static struct fake {
    double scale[ENTRANTS]; /* nanoseconds a unit of the claim */
    int64_t answer[ENTRANTS];
    double noise, clock, longest_call;
    size_t rows, stop_after, firsts[ENTRANTS];
    uint64_t last_round;
    struct random random;
} fake;

static struct wb_info infos[ENTRANTS];
static struct results results;
static struct pool pool;

static double uniform(void)
{
    return (double)random_below(&fake.random, 1000000) / 1e6;
}

static void ask(void *state, const struct site *site, const struct request *request,
                struct reply *reply)
{
    memset(reply, 0, offsetof(struct reply, answers) + INPUTS * sizeof *reply->answers);
    reply->inputs = INPUTS;
    reply->mean[0] = reply->most[0] = (double)site->size;
    if (request->task == TASK_SURVEY)
        return;
    const double units = growth_at(infos[request->entrant].time.growth, (double)site->size);
    const double call = 1e-9 * fake.scale[request->entrant] * units;
    /* Slow drift, jitter, and now and then a sample that takes three times as long. */
    const double pace = (1 + 4 * fake.noise * sin(fake.clock * 9)) * (1 + fake.noise * uniform()) *
                        (uniform() < fake.noise ? 3 : 1);
    reply->seconds =
        call * INPUTS * pace * (request->task == TASK_TIME ? (double)request->passes : 1);
    reply->work = (uint64_t)(20 * units);
    reply->answers[INPUTS - 1].numbers[0] = reply->last_numbers[0] = fake.answer[request->entrant];
    fake.clock += reply->seconds;
    fake.longest_call = fmax(fake.longest_call, call);
}

static void leave(void *state)
{
}

static double now(void *state)
{
    return fake.clock;
}

static bool hear_row(void *state, const struct results *all, const struct row *row,
                     struct error *error)
{
    assert_int_equal(row->calls % INPUTS, 0);
    fake.firsts[row->strategy] += row->round != fake.last_round;
    fake.last_round = row->round;
    return ++fake.rows != fake.stop_after;
}

static void hear_progress(void *state, const struct site *site, double fraction,
                          double seconds_left)
{
    assert_true(fraction >= 0 && fraction <= 1 && seconds_left >= 0);
}

static const struct wb_info *strategy_at(size_t index)
{
    return index < ENTRANTS ? &infos[index] : NULL;
}

static uint32_t inputs(uint64_t size)
{
    return INPUTS;
}

static struct generated generate(uint64_t size, struct random *random, FILE *out)
{
    return (struct generated){.size = size};
}

static const struct axis axis = {.name = "n", .unit = "n", .inputs = inputs};
static const struct workload workload = {
    .name = "load", .summary = "", .axis = &axis, .generate = generate};
static const struct operation operation = {
    .name = "op", .summary = "", .strategy_at = strategy_at, .variables = {"n"}};
static struct workload_plan course;
static struct operation_plan contest;
static struct plan plan;

/* A quadratic baseline, and two linear strategies that overtake it at n = 100. */
static void set_up(size_t chosen, uint64_t first, uint64_t last, double step)
{
    static const char *const names[ENTRANTS] = {"a", "b", "c"};
    fake = (struct fake){.scale = {1, 100, 200}};
    course = (struct workload_plan){.workload = &workload};
    contest =
        (struct operation_plan){.operation = &operation, .workloads = &course, .workload_count = 1};
    plan =
        (struct plan){.operations = &contest, .operation_count = 1, .max_call = 2, .timeout = 10};
    for (size_t i = 0; i < ENTRANTS; i++) {
        infos[i] = (struct wb_info){
            names[i], "", {i ? WB_LINEAR : WB_QUADRATIC, "n"}, {WB_LINEAR, "n"}, 0};
        if (i < chosen)
            contest_enter(&pool, &contest,
                          (struct strategy){names[i], &infos[i], &infos[i], ROLE_BUILT_IN});
    }
    contest_call_witnesses(&pool, &contest);
    for (uint64_t size = first; size <= last; size = (uint64_t)ceil((double)size * step))
        APPEND(&pool, course.sizes, course.size_count, size);
    results_free(&results);
    assert_true(results_describe(&results, plan_describe(&plan, NULL, 0), &(struct error){0}));
}

static const struct findings *run(void)
{
    const bool done = schedule_run(&plan, &(struct sampler){ask, leave, now, NULL},
                                   &(struct observer){hear_row, hear_progress, NULL}, &results,
                                   &(struct error){0});
    assert_int_equal(done, fake.rows != fake.stop_after);
    return findings_of(&pool, &results, &(struct question){.min_effect = DEFAULT_MIN_EFFECT});
}

static const struct cell *cell_at(uint64_t size, size_t entrant)
{
    return &results_case(&results, 0, 0, size)->cells[entrant];
}

static void rounds_are_shuffled_and_fewer_for_slow_calls(void **state)
{
    set_up(3, 10, 10000, 10);
    run();
    assert_int_equal(cell_at(10, 0)->taken, 20);
    assert_int_equal(cell_at(10000, 0)->taken, 12);
    for (size_t i = 0; i < ENTRANTS; i++)
        assert_true(fake.firsts[i] >= 10);
}

static void a_slow_call_is_never_waited_for(void **state)
{
    set_up(3, 3000000, 3000000, 2);
    infos[2].largest = 1000000;
    run();
    assert_int_equal(cell_at(3000000, 0)->status, STATUS_SKIPPED);
    assert_int_equal(cell_at(3000000, 1)->status, STATUS_OK);
    assert_int_equal(cell_at(3000000, 2)->status, STATUS_DECLINED);
    assert_string_equal(cell_at(3000000, 1)->detail, DETAIL_UNCHECKED);
    assert_true(fake.longest_call <= plan.max_call);
}

static void a_budget_drops_sizes_and_never_rounds(void **state)
{
    set_up(3, 10, 1000000, 1.1);
    plan.budget = 30;
    const struct workload_finding *workload = run()->operations->workloads;
    assert_true(fake.clock > 15 && fake.clock < 33);
    for (size_t g = 0; g < workload->record->case_count; g++) {
        for (size_t i = 0; i < ENTRANTS; i++)
            assert_true(workload->cases[g].cells[i].cell->status == STATUS_SKIPPED ||
                        workload->cases[g].cells[i].cell->taken >= 12);
    }
}

static void the_majority_convicts_even_the_baseline(void **state)
{
    for (size_t chosen = 1; chosen <= ENTRANTS; chosen++) {
        for (size_t liar = 0; liar < ENTRANTS; liar++) {
            set_up(chosen, 10, 10, 2);
            fake.answer[liar] = 7;
            run();
            for (size_t i = 0; i < chosen; i++) {
                assert_int_equal(cell_at(10, i)->status, i == liar ? STATUS_WRONG : STATUS_OK);
                assert_int_equal(cell_at(10, i)->taken, i == liar ? 0 : 20);
            }
        }
    }
}

static void a_crossover_is_narrowed_around_the_truth(void **state)
{
    set_up(3, 4, 20000, 8);
    plan.refine = true;
    fake.noise = 0.02;
    const struct workload_finding *workload = run()->operations->workloads;
    assert_int_equal(workload->crossover_count, 1);
    const struct crossover *found = workload->crossovers;
    assert_true(found->size_low < 100 && found->size_high > 100 &&
                2 * found->size_high <= 3 * found->size_low);
    assert_true(workload->growth[0].counted == WB_QUADRATIC &&
                workload->growth[1].counted == WB_LINEAR);
}

static void noise_makes_no_verdict_and_hides_no_slowdown(void **state)
{
    set_up(3, 100, 3000, 1.01);
    infos[0].time.growth = WB_LINEAR;
    fake = (struct fake){.scale = {100, 100, 110}, .noise = 0.08};
    const struct findings *findings = run();
    size_t cells = course.size_count, different = 0, found = 0;
    for (size_t g = 0; g < cells; g++) {
        different += is_difference(findings->operations->workloads->cases[g].cells[1].verdict);
        found += findings->operations->workloads->cases[g].cells[2].verdict == VERDICT_SLOWER;
    }
    assert_true(cells >= 200 && findings->noise.cells == cells && !findings->noise.too_noisy);
    assert_in_range(different, 0, cells / 50);
    assert_in_range(found, cells * 9 / 10, cells);
}

static void a_run_stopped_anywhere_takes_only_what_it_lacks(void **state)
{
    for (size_t stop = 1; stop < 160; stop += 3) {
        set_up(3, 10, 20, 2);
        fake.stop_after = stop;
        run();
        assert_int_equal(run()->unfinished_cells, 0);
        assert_int_equal(fake.rows, 2 * (ENTRANTS + 1) * 20);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rounds_are_shuffled_and_fewer_for_slow_calls),
        cmocka_unit_test(a_slow_call_is_never_waited_for),
        cmocka_unit_test(a_budget_drops_sizes_and_never_rounds),
        cmocka_unit_test(the_majority_convicts_even_the_baseline),
        cmocka_unit_test(a_crossover_is_narrowed_around_the_truth),
        cmocka_unit_test(noise_makes_no_verdict_and_hides_no_slowdown),
        cmocka_unit_test(a_run_stopped_anywhere_takes_only_what_it_lacks)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
