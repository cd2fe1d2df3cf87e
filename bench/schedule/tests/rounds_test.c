/* Whole runs against a fake runner, whose clock moves only by what the calls would cost. */
#include "tests/support.h"

#include <math.h>

#include "analysis/findings.h"
#include "builtin/built_in.h"
#include "plan/steps.h"
#include "schedule/rounds.h"

enum { STRATEGIES = 3, INPUTS = 4 };

static struct fake {
    double scale[STRATEGIES]; /* nanoseconds a unit of the claim */
    int64_t answer[STRATEGIES];
    double noise, clock, longest_call;
    double (*odd_call)(uint64_t size); /* if set, the seconds of "a" */
    double first_call;                 /* what that adds in each process */
    double cores;                      /* of "a" */
    size_t disturbances;               /* the next so many looks find the cores taken */
    uint64_t calls[STRATEGIES];        /* in its latest sample */
    uint64_t size, seed;               /* of the open case */
    bool has_luck;                     /* an input that costs "a" more costs the others less */
    size_t rows, stop_after, firsts[STRATEGIES], processes, visits;
    struct row last_row;
    struct wb_random random;
} fake;

static struct strategy strategies[STRATEGIES];
static struct results results;
static struct pool pool;

static double uniform(void)
{
    return (double)wb_random_below(&fake.random, 1000000) / 1e6;
}

static void open_case(void *state, const struct case_spec *spec, struct reply *inputs)
{
    memset(inputs, 0, reply_bytes(INPUTS));
    inputs->inputs = inputs->opened.timed_inputs = INPUTS;
    inputs->opened.mean[0] = inputs->opened.largest[0] = (double)spec->size;
    fake.size = spec->size;
    fake.seed = spec->seed;
    fake.visits++;
}

static void ask(void *state, const struct strategy *strategy, const struct request *request,
                struct reply *reply)
{
    const size_t index = (size_t)(*strategy->name - 'a');
    const double luck =
        fake.has_luck ? wb_random_real(&(struct wb_random){.state = fake.seed + fake.size}) - 0.5
                      : 0;
    const double units =
        growth_at(strategy->info.time.growth, (double)fake.size) * (1 + (index ? -luck : luck));
    const double call =
        index == 0 && fake.odd_call ? fake.odd_call(fake.size) : 1e-9 * fake.scale[index] * units;
    const double first = call + (index == 0 ? fake.first_call : 0);
    /* Slow drift, jitter, and now and then a sample that takes three times as long. */
    const double pace = (1 + 4 * fake.noise * sin(fake.clock * 9)) * (1 + fake.noise * uniform()) *
                        (uniform() < fake.noise ? 3 : 1);
    memset(reply, 0, reply_bytes(INPUTS));
    if (request->task == TASK_CHECK && first > request->deadline) {
        reply_set(reply, CAUSE_HUNG, "no answer");
        reply->is_calling = true;
        fake.clock += request->deadline;
        fake.longest_call = fmax(fake.longest_call, request->deadline);
        return;
    }
    const struct fingerprint answer = {.numbers = {fake.answer[index]}};
    if (request->task == TASK_CHECK)
        reply->checked = (struct checked){.seconds = call * pace, .first_seconds = first};
    if (request->task == TASK_TIME)
        reply->timed = (struct timed){call * pace, first, answer, answer};
    if (request->task == TASK_COUNT)
        reply->counted.work = (uint64_t)(20 * units);
    reply->cores = index == 0 ? fake.cores : 0;
    if (request->task == TASK_TIME)
        fake.calls[index] = request->calls;
    reply->inputs = INPUTS;
    for (size_t i = 0; i < INPUTS; i++)
        reply->answers[i].numbers[0] = fake.answer[index];
    fake.clock += 1e-3 + first + call * pace * fmax((double)request->calls, 1);
    fake.longest_call = fmax(fake.longest_call, call);
}

static void end_round(void *state)
{
    fake.processes++;
}

static double now(void)
{
    return fake.clock;
}

static bool are_cores_taken(double wanted)
{
    const bool are_taken = fake.disturbances > 0;
    fake.disturbances -= are_taken;
    return are_taken;
}

static bool hear_row(void *state, const struct results *all, const struct row *row,
                     struct error *error)
{
    fake.firsts[row->strategy] +=
        row->round != fake.last_row.round || row->size != fake.last_row.size;
    fake.last_row = *row;
    return ++fake.rows != fake.stop_after;
}

static void hear_progress(void *state, const struct case_spec *spec, uint32_t round,
                          double fraction, double seconds_left)
{
    assert_true(fraction >= 0 && fraction <= 1 && seconds_left >= 0);
}

static uint32_t inputs(uint64_t size)
{
    return INPUTS;
}

static struct written generate(uint64_t size, struct wb_random *random, FILE *out)
{
    return (struct written){.size = size};
}

static struct axis axis = {.name = "n", .unit = "n", .inputs = inputs};
static const struct workload workload = {
    .name = "load", .summary = "", .axis = &axis, .source = &writer_source, .write = generate};
static const struct problem problem = {.name = "op",
                                       .summary = "",
                                       .variables = {"n"},
                                       .wording = &table_wording,
                                       .strategies = {strategies, STRATEGIES}};
static const struct problem *const problems[] = {&problem, NULL};
static struct options options;
static struct workload_plan sizes;
static struct problem_plan planned;
static struct builder builder = {.present = &(struct build){0}};
static struct plan plan;

/* A quadratic baseline, and two linear strategies that overtake it at n = 100 and 200. */
static void set_up(size_t chosen, uint64_t first, uint64_t last, double step)
{
    static const char *const names[STRATEGIES] = {"a", "b", "c"};
    fake = (struct fake){.scale = {1, 100, 200}};
    axis.has_fixed_sizes = false;
    sizes = (struct workload_plan){.workload = &workload};
    planned = (struct problem_plan){.problem = &problem, .workloads = &sizes, .workload_count = 1};
    options = default_options;
    plan = (struct plan){.pool = &pool,
                         .options = &options,
                         .builder = &builder,
                         .all_problems = problems,
                         .problems = &planned,
                         .problem_count = 1};
    for (size_t i = 0; i < STRATEGIES; i++)
        strategies[i] = (struct strategy){
            .name = names[i],
            .counted.worker.count = 1,
            .info = {names[i], "", {i ? WB_LINEAR : WB_QUADRATIC, "n"}, {WB_LINEAR, "n"}, 0}};
    for (size_t i = 0; i < chosen; i++)
        plan_add_strategy(&pool, &planned, strategies[i]);
    plan_add_references(&pool, &planned);
    for (uint64_t size = first; size <= last; size = (uint64_t)ceil((double)size * step))
        APPEND(&pool, sizes.sizes, sizes.size_count, size);
    results_free(&results);
}

/* Starts the run that was set up, or resumes it. */
static const struct findings *run(void)
{
    if (!results.description)
        assert_true(
            results_describe(&results, describe_run(&plan, (struct names){0}), &(struct error){0}));
    const bool done =
        rounds_run(&plan, &(struct runner){open_case, ask, end_round, now, are_cores_taken},
                   &(struct observer){hear_row, hear_progress, NULL}, &results, &(struct error){0});
    assert_int_equal(done, fake.rows != fake.stop_after);
    return findings_of(&pool, &results, &(struct question){.min_effect = DEFAULT_MIN_EFFECT});
}

static const struct cell *cell_at(uint64_t size, size_t strategy)
{
    return &results_case(&results, 0, 0, size)->cells[strategy];
}

static void each_round_is_a_process_that_visits_every_case_in_shuffled_order(void **state)
{
    set_up(3, 10, 40, 2);
    options.rounds = 30;
    run();
    assert_int_equal(fake.processes, 30);
    assert_int_equal(fake.visits, 3 * 30);
    assert_int_equal(fake.rows, 3 * (STRATEGIES + 1) * 30);
    for (size_t i = 0; i < STRATEGIES; i++)
        assert_true(fake.firsts[i] >= 10);
}

static void closed_comparisons_stop_at_once_if_slow_and_at_20_if_cheap(void **state)
{
    set_up(3, 10, 10000, 10);
    run();
    assert_int_equal(cell_at(10, 0)->taken, 20);
    assert_int_equal(cell_at(10000, 0)->taken, 8);
    assert_int_equal(cell_at(10000, 1)->taken, 20);
}

static void only_open_comparisons_go_on(void **state)
{
    set_up(3, 1000, 1000, 2);
    fake = (struct fake){.scale = {1, 100, 103}, .noise = 0.02};
    const struct case_finding *found = run()->operations->workloads->cases;
    assert_int_equal(verdict_between(found, 1, 2, DEFAULT_MIN_EFFECT), VERDICT_UNCLEAR);
    assert_int_equal(cell_at(1000, 0)->taken, 20);
    assert_int_equal(cell_at(1000, 1)->taken, 80);
    assert_int_equal(cell_at(1000, 2)->taken, 80);
    assert_int_equal(found->record->control.taken, 80);
}

static void the_medians_of_a_case_come_from_the_same_rounds(void **state)
{
    set_up(2, 10000, 10000, 2);
    run();
    const struct cell *longer = cell_at(10000, 1);
    assert_true(cell_at(10000, 0)->taken == 8 && longer->taken == 20);
    for (size_t round = 8; round < 20; round++)
        longer->nanoseconds[round] *= 1000;
    const struct estimate time = run()->operations->workloads->cases->cells[1].time;
    assert_true(fabs(time.value - 1e6) < 1 && time.count == 20);
}

static void a_slow_call_is_waited_for_no_longer_than_its_deadline(void **state)
{
    set_up(3, 3000000, 3000000, 2);
    planned.strategies.at[2].info.largest = 1000000;
    run();
    assert_int_equal(cell_at(3000000, 0)->status, STATUS_SKIPPED);
    assert_int_equal(cell_at(3000000, 1)->status, STATUS_OK);
    assert_int_equal(cell_at(3000000, 2)->status, STATUS_DECLINED);
    assert_int_equal(cell_at(3000000, 1)->cause, CAUSE_UNCHECKED);
    assert_true(fake.longest_call <= options.max_call);
}

static void a_budget_skips_slow_calls_and_never_quick_ones(void **state)
{
    for (size_t is_given = 0; is_given < 2; is_given++) {
        set_up(3, 10, 1000000, 1.1);
        plan.budget = is_given ? options.budget = 100 : 0.1;
        run();
        assert_true(!is_given || (fake.clock > 70 && fake.clock < 105));
        for (size_t s = 0; s < sizes.size_count; s++) {
            for (size_t i = 0; i < STRATEGIES; i++) {
                const struct cell *cell = cell_at(sizes.sizes[s], i);
                const double call_ns = fake.scale[i] * growth_at(strategies[i].info.time.growth,
                                                                 (double)sizes.sizes[s]);
                assert_true(cell->taken >= 8 || (cell->status == STATUS_SKIPPED && call_ns > 1e6));
            }
        }
        const size_t rows = fake.rows;
        run();
        assert_int_equal(fake.rows, rows);
    }
}

static void a_budget_that_was_given_times_what_fits_and_is_kept(void **state)
{
    static const double budgets[] = {0.3, 1, 5};
    for (size_t b = 0; b < COUNT(budgets); b++) {
        set_up(3, 100000, 100000, 2);
        plan.budget = options.budget = budgets[b];
        run();
        assert_true(cell_at(100000, 1)->taken >= 8 || budgets[b] < 1);
        assert_true(fake.clock < 1.3 * budgets[b]);
    }
    set_up(3, 10, 1000, 1.01); /* far more quick cells than it has time for */
    plan.budget = options.budget = 2;
    assert_true(run()->is_unfinished && fake.clock < 1.3 * plan.budget);
}

static void a_budget_never_skips_the_close_rival_of_a_winner(void **state)
{
    set_up(3, 10, 10000000, 1.1);
    plan.budget = 20;
    run();
    assert_int_equal(cell_at(sizes.sizes[sizes.size_count - 1], 1)->status, STATUS_SKIPPED);
    for (size_t s = 0; s < sizes.size_count; s++)
        assert_int_equal(cell_at(sizes.sizes[s], 2)->status, cell_at(sizes.sizes[s], 1)->status);
}

static double exponential(uint64_t size)
{
    return 1e-9 * exp2(fmin((double)size, 500));
}

static double factorial(uint64_t size)
{
    return 1e-9 * tgamma(fmin((double)size, 100) + 1);
}

static double hangs_past_100(uint64_t size)
{
    return size > 100 ? INFINITY : 1e-9 * (double)size;
}

static double in_whole_blocks(uint64_t size)
{
    return 64e-9 * ceil((double)size / 64);
}

/* Strategy "a" alone, with no claim. */
static void set_up_odd(double (*call)(uint64_t), const uint64_t *list)
{
    set_up(1, 1, 0, 2);
    planned.strategies.at[0].info.time.growth = NO_CLAIM;
    fake.odd_call = call;
    for (; *list; list++)
        APPEND(&pool, sizes.sizes, sizes.size_count, *list);
}

static void slow_code_is_skipped_and_a_hang_is_a_hang(void **state)
{
    static const struct {
        double (*call)(uint64_t);
        uint64_t sizes[5];
        bool has_fixed_sizes;
        enum status at_last;
    } rows[] = {{exponential, {4, 16, 64}, false, STATUS_SKIPPED},
                {exponential, {64}, false, STATUS_SKIPPED},
                {exponential, {10, 20, 64}, true, STATUS_SKIPPED},
                {factorial, {4, 16, 64}, false, STATUS_SKIPPED},
                {hangs_past_100, {4, 64, 250, 1000}, false, STATUS_TIMEOUT},
                {hangs_past_100, {8, 64, 1000}, true, STATUS_TIMEOUT},
                {hangs_past_100, {1000}, true, STATUS_TIMEOUT},
                {in_whole_blocks, {64, 65, 1000}, true, STATUS_OK}};
    for (size_t i = 0; i < 2 * COUNT(rows); i++) {
        set_up_odd(rows[i / 2].call, rows[i / 2].sizes);
        axis.has_fixed_sizes = rows[i / 2].has_fixed_sizes;
        plan.budget = i % 2 ? 14 : 0;
        run();
        assert_int_equal(cell_at(sizes.sizes[sizes.size_count - 1], 0)->status,
                         rows[i / 2].at_last);
    }
}

static void a_claim_excuses_only_what_it_makes_of_a_measured_time(void **state)
{
    for (size_t is_slow = 0; is_slow < 2; is_slow++) {
        set_up_odd(is_slow ? exponential : hangs_past_100, (const uint64_t[]){8, 1000, 0});
        axis.has_fixed_sizes = true;
        planned.strategies.at[0].info.time.growth = is_slow ? WB_EXPONENTIAL : WB_CUBIC;
        run();
        assert_int_equal(cell_at(1000, 0)->status, is_slow ? STATUS_SKIPPED : STATUS_TIMEOUT);
    }
}

static void a_slow_start_is_neither_skipped_nor_an_excuse_for_a_hang(void **state)
{
    set_up_odd(hangs_past_100, (const uint64_t[]){4, 16, 64, 250, 0});
    fake.first_call = 0.6;
    plan.budget = 14;
    const struct workload_finding *found = run()->operations->workloads;
    assert_true(found->cases[2].cells[0].ranked);
    assert_in_range(cell_at(64, 0)->first_ns, 600000000, 600001000);
    assert_int_equal(cell_at(250, 0)->status, STATUS_TIMEOUT);
}

static void make_base(size_t other, size_t present)
{
    static struct build_record builds[] = {
        {BUILD_REVISION, SIDE_BASE, BUILD_MEASURED, 0, "base", "", "", ""},
        {BUILD_PLAIN, SIDE_PRESENT, BUILD_MEASURED, 1, "", "", "", ""}};
    plan.builds = (struct build_records){builds, 2};
    planned.strategies.at[other].plain_name = planned.strategies.at[present].name;
    planned.strategies.at[other].build = &builds[0];
    planned.strategies.at[present].build = &builds[1];
}

/* "b" and "c" become two builds of one strategy. */
static void set_up_builds(uint64_t first, uint64_t last, double step)
{
    set_up(3, first, last, step);
    make_base(1, 2);
}

static void the_builds_of_a_strategy_get_the_same_calls(void **state)
{
    set_up_builds(4, 4, 2);
    fake.scale[2] = 100 * fake.scale[1];
    run();
    assert_int_equal(fake.calls[1], fake.calls[2]);
}

static void close_builds_are_skipped_together(void **state)
{
    set_up_builds(10, 100000000, 1.3);
    plan.budget = 20;
    run();
    assert_int_equal(cell_at(sizes.sizes[sizes.size_count - 1], 1)->status, STATUS_SKIPPED);
    for (size_t s = 0; s < sizes.size_count; s++)
        assert_int_equal(cell_at(sizes.sizes[s], 2)->status, cell_at(sizes.sizes[s], 1)->status);
}

static void a_disturbed_sample_is_taken_again(void **state)
{
    set_up(3, 1000, 1000, 2);
    fake.cores = 2;
    fake.disturbances = 2;
    const struct case_finding *found = run()->operations->workloads->cases;
    assert_int_equal(fake.disturbances, 0);
    assert_int_equal(cell_at(1000, 0)->noisy, 0);
    assert_int_equal(found->winner, 1);
}

static void a_strategy_that_stays_disturbed_neither_wins_nor_loses(void **state)
{
    for (uint64_t size = 10; size <= 1000; size *= 100) {
        set_up(3, size, size, 2);
        fake.cores = 2;
        fake.disturbances = SIZE_MAX;
        const struct case_finding *found = run()->operations->workloads->cases;
        assert_true(cell_is_noisy(cell_at(size, 0)) && found->cells[0].timed);
        assert_int_equal(found->winner, NO_INDEX);
        assert_int_equal(verdict_between(found, 0, 1, DEFAULT_MIN_EFFECT), VERDICT_NONE);
        assert_int_equal(verdict_between(found, 1, 2, DEFAULT_MIN_EFFECT), VERDICT_SLOWER);
    }
}

static void a_noisy_build_is_still_set_against_its_base(void **state)
{
    set_up(2, 1000, 1000, 2);
    make_base(1, 0);
    fake.cores = 2;
    fake.disturbances = SIZE_MAX;
    assert_int_equal(run()->operations->changes.at->slower, 1);
}

static void the_majority_overrules_even_the_baseline(void **state)
{
    for (size_t chosen = 1; chosen <= STRATEGIES; chosen++) {
        for (size_t liar = 0; liar < STRATEGIES; liar++) {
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
    const struct workload_finding *found = run()->operations->workloads;
    assert_int_equal(found->crossover_count, 1);
    const struct crossover *at = found->crossovers;
    assert_true(at->size_low < 100 && at->size_high > 100 && 2 * at->size_high <= 3 * at->size_low);
    assert_true(found->growth[0].counted == WB_QUADRATIC && found->growth[1].counted == WB_LINEAR);
}

static void the_luck_of_a_few_inputs_makes_no_verdict(void **state)
{
    set_up(2, 100, 3000, 1.05);
    planned.strategies.at[0].info.time.growth = WB_LINEAR;
    fake = (struct fake){.scale = {100, 100}, .has_luck = true};
    const struct workload_finding *found = run()->operations->workloads;
    size_t different = 0;
    for (size_t c = 0; c < sizes.size_count; c++)
        different += is_difference(found->cases[c].cells[1].verdict);
    assert_in_range(different, 0, sizes.size_count / 10);
}

static void noise_makes_no_verdict_and_hides_no_slowdown(void **state)
{
    set_up(3, 100, 3000, 1.01);
    planned.strategies.at[0].info.time.growth = WB_LINEAR;
    fake = (struct fake){.scale = {100, 100, 110}, .noise = 0.05};
    const struct findings *findings = run();
    size_t cells = sizes.size_count, different = 0, equal = 0, found = 0;
    for (size_t c = 0; c < cells; c++) {
        const struct cell_finding *row = findings->operations->workloads->cases[c].cells;
        different += is_difference(row[1].verdict);
        equal += row[1].verdict == VERDICT_SAME;
        found += row[2].verdict == VERDICT_SLOWER;
    }
    assert_true(cells >= 200 && findings->noise.cells == cells && !findings->noise.too_noisy);
    assert_in_range(different, 0, cells / 100);
    assert_in_range(equal, cells * 7 / 10, cells);
    assert_in_range(found, cells * 97 / 100, cells);
}

/* What a folder would hold: a decision to go on shows only in the rows that followed it. */
static void forget_what_was_not_written(void)
{
    struct workload_record *record = results.operations->workloads;
    for (size_t c = 0; c < record->case_count; c++) {
        for (struct cell *cell = record->cases[c].cells; cell < record->cases[c].cells + STRATEGIES;
             cell++) {
            if (cell->stops_early && (cell->taken == 8 || cell->taken == 12))
                cell->rounds = cell->taken;
        }
    }
}

static void a_run_stopped_anywhere_takes_only_what_it_lacks(void **state)
{
    for (uint32_t rounds = 0; rounds <= 20; rounds += 20) {
        for (size_t stop = 1; stop < 160; stop++) {
            set_up(3, 10, 20, 2);
            options.rounds = rounds;
            fake.stop_after = stop;
            run();
            forget_what_was_not_written();
            assert_false(run()->is_unfinished);
            assert_int_equal(fake.rows, 2 * (STRATEGIES + 1) * 20);
        }
    }
}

/* At a look every cell has all the rounds that it was promised so far. */
static void a_budgeted_run_stopped_at_a_look_goes_on(void **state)
{
    set_up(3, 10, 20, 2);
    plan.budget = 100;
    fake.stop_after = (size_t)2 * (STRATEGIES + 1) * 8;
    run();
    forget_what_was_not_written();
    assert_true(findings_of(&pool, &results, &(struct question){0})->is_unfinished);
    assert_false(run()->is_unfinished);
    assert_true(cell_at(20, 0)->taken >= 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_round_is_a_process_that_visits_every_case_in_shuffled_order),
        cmocka_unit_test(closed_comparisons_stop_at_once_if_slow_and_at_20_if_cheap),
        cmocka_unit_test(only_open_comparisons_go_on),
        cmocka_unit_test(the_medians_of_a_case_come_from_the_same_rounds),
        cmocka_unit_test(a_slow_call_is_waited_for_no_longer_than_its_deadline),
        cmocka_unit_test(a_budget_skips_slow_calls_and_never_quick_ones),
        cmocka_unit_test(a_budget_that_was_given_times_what_fits_and_is_kept),
        cmocka_unit_test(a_budget_never_skips_the_close_rival_of_a_winner),
        cmocka_unit_test(slow_code_is_skipped_and_a_hang_is_a_hang),
        cmocka_unit_test(a_claim_excuses_only_what_it_makes_of_a_measured_time),
        cmocka_unit_test(a_slow_start_is_neither_skipped_nor_an_excuse_for_a_hang),
        cmocka_unit_test(the_builds_of_a_strategy_get_the_same_calls),
        cmocka_unit_test(close_builds_are_skipped_together),
        cmocka_unit_test(a_disturbed_sample_is_taken_again),
        cmocka_unit_test(a_strategy_that_stays_disturbed_neither_wins_nor_loses),
        cmocka_unit_test(a_noisy_build_is_still_set_against_its_base),
        cmocka_unit_test(the_majority_overrules_even_the_baseline),
        cmocka_unit_test(a_crossover_is_narrowed_around_the_truth),
        cmocka_unit_test(the_luck_of_a_few_inputs_makes_no_verdict),
        cmocka_unit_test(noise_makes_no_verdict_and_hides_no_slowdown),
        cmocka_unit_test(a_budgeted_run_stopped_at_a_look_goes_on),
        cmocka_unit_test(a_run_stopped_anywhere_takes_only_what_it_lacks)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
