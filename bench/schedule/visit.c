#include "analysis/statistics.h"
#include "schedule/run.h"

enum { MOST_TRIES = 3, FIRST_WARM_UP_FACTOR = 6, ENOUGH_INPUTS = 1000, SEEDS_A_ROUND = 1000 };
static const double LONGEST_RETRIED = 5e-3; /* seconds a call */
static const double SURPRISE = 1.5;         /* times the usual */

struct visit {
    struct run *run;
    struct run_case *this_case;
    struct case_record *record;
    uint32_t round;
    uint64_t seed; /* of the inputs that are open */
    bool has_sampled;
    struct error *error;
};

/* The fastest strategy races itself as well, since the verdicts that matter are about it. */
static size_t control_strategy(const struct run_case *this_case, const struct case_record *record)
{
    if (record->control_of != NO_INDEX)
        return record->cells[record->control_of].status == STATUS_OK ? record->control_of
                                                                     : NO_INDEX;
    const struct problem_plan *const planned = this_case->spec.planned;
    size_t best = NO_INDEX, automatic = NO_INDEX;
    for (size_t i = 0; i < planned->chosen; i++) {
        if (record->cells[i].status != STATUS_OK || is_yardstick(&planned->strategies.at[i]))
            continue;
        if (planned->strategies.at[i].is_automatic) {
            automatic = i;
            continue;
        }
        if (best == NO_INDEX ||
            time_of(&record->cells[i]).value < time_of(&record->cells[best]).value)
            best = i;
    }
    return best == NO_INDEX ? automatic : best;
}

static bool has_sample(const struct cell *cell, uint32_t round)
{
    return round <= cell->rounds && cell->nanoseconds[round - 1] > 0;
}

static uint32_t first_missing(const struct cell *cell)
{
    uint32_t round = 1;
    while (has_sample(cell, round))
        round++;
    return round;
}

uint32_t next_round_of(const struct run *run, const struct run_case *this_case)
{
    const struct case_record *const record = run_record_of(run, this_case);
    uint32_t next = UINT32_MAX;
    for (size_t i = 0; i < this_case->spec.planned->chosen; i++) {
        if (run_cell_is_unfinished(run, this_case, i) && first_missing(&record->cells[i]) < next)
            next = first_missing(&record->cells[i]);
    }
    const size_t control = control_strategy(this_case, record);
    const uint32_t control_round = first_missing(&record->control);
    if (control != NO_INDEX && control_round <= record->cells[control].rounds &&
        control_round < next)
        next = control_round;
    return next == UINT32_MAX ? 0 : next;
}

/* Two builds that got different calls could differ for that reason alone. */
static struct sample_plan shared_plan(const struct run_case *this_case, size_t strategy)
{
    struct sample_plan plan = this_case->cells[strategy].plan;
    for (size_t i = 0; i < this_case->spec.planned->chosen; i++) {
        const struct sample_plan *const other = &this_case->cells[i].plan;
        if (other->strategy && are_builds_of_one(other->strategy, plan.strategy))
            plan.pace = pace_for_both(plan.pace, other->pace);
    }
    return plan;
}

/* A mean, or a verdict on a time limit, can turn on one slow sample. So one that takes longer than
 * this is tried again, which tells a costly input from a slow moment. */
static double surprising_seconds(const struct visit *visit, size_t strategy)
{
    if (!visit->record->cells[strategy].inputs_differ)
        return INFINITY;
    const double usual = visit->this_case->cells[strategy].plan.pace.call_seconds;
    const double limit = limits_of(visit->run->plan->options).seconds;
    return fmin(SURPRISE * usual, limit > 0 ? limit : INFINITY);
}

/* Each try is a new process, and the quickest counts. The time of threads and children is wall
 * time, so it holds only if they had the cores. */
static void take_quickest(const struct visit *visit, size_t strategy, const struct request *request,
                          uint32_t tries, struct reply *reply)
{
    const struct runner *const runner = visit->run->runner;
    struct run_cell *const cell = &visit->this_case->cells[strategy];
    const uint32_t most = cell->stays_noisy ? tries : MOST_TRIES;
    double quickest = INFINITY;
    cell->stays_noisy = true;
    for (uint32_t taken = 0; taken < MOST_TRIES; taken++) {
        if (taken >= (cell->stays_noisy ? most : tries) &&
            quickest <= surprising_seconds(visit, strategy))
            break;
        sample_take(runner, &visit->this_case->spec, &cell->plan, request, reply);
        if (reply->status != STATUS_OK)
            return;
        quickest = fmin(quickest, reply->timed.seconds);
        if (cell->stays_noisy)
            cell->stays_noisy = reply->cores > 0 && runner->are_cores_taken(reply->cores);
    }
    reply->timed.seconds = quickest;
}

static bool sample_cell(struct visit *visit, size_t strategy, bool is_control)
{
    struct run *const run = visit->run;
    struct run_cell *const planned = &visit->this_case->cells[strategy];
    const struct cell *const cell = &visit->record->cells[strategy];
    const uint32_t rounds = cell->taken ? cell->rounds : run_least_rounds(run);
    if (!planned->plan.strategy || (cell->status != STATUS_OK && cell_is_settled(cell)) ||
        visit->round > rounds ||
        has_sample(is_control ? &visit->record->control : cell, visit->round))
        return true;

    const struct sample_plan plan = shared_plan(visit->this_case, strategy);
    struct request request = sample_request(&visit->this_case->spec, &plan, visit->round);
    /* After the inputs are made, a processor can be a fifth slower for some milliseconds. */
    request.warm_up_seconds *= visit->has_sampled ? 1 : FIRST_WARM_UP_FACTOR;
    visit->has_sampled = true;
    static struct reply reply;
    const double start = run_elapsed(run);
    /* A run with a short budget gains more from further rounds. */
    const bool has_time = run->plan->budget == 0 || run->plan->options->full;
    take_quickest(visit, strategy, &request,
                  has_time && plan.pace.call_seconds < LONGEST_RETRIED ? MOST_TRIES : 1, &reply);
    planned->seconds = run_elapsed(run) - start;
    if (status_is_failure(reply.status) && visit->seed != visit->this_case->spec.seed)
        reply_set(&reply, reply.cause, "%s (with --seed %" PRIu64 ")", reply.detail, visit->seed);
    if (reply.cause == CAUSE_DISAGREED)
        return settle_dispute(run, visit->this_case, visit->seed, &reply, visit->error);
    /* A control's failure is its strategy's. */
    if (reply.status != STATUS_OK)
        return run_record_refusal(run, visit->this_case, strategy, &reply, visit->error);
    struct row row = planned->row;
    row.calls = reply.timed.calls ? reply.timed.calls : request.calls;
    row.peak_bytes = reply.timed.peak_bytes ? reply.timed.peak_bytes : row.peak_bytes;
    row.noisy = planned->stays_noisy;
    row.first_ns = (uint64_t)llround(reply.timed.first_seconds * 1e9);
    row.control = is_control;
    row.round = visit->round;
    row.rounds = rounds;
    row.elapsed_ns = (uint64_t)fmax(1, nearbyint(reply.timed.seconds * (double)row.calls * 1e9));
    return run_record(run, &row, visit->error);
}

static bool take_control_sample(struct visit *visit)
{
    const size_t strategy = control_strategy(visit->this_case, visit->record);
    return strategy == NO_INDEX || sample_cell(visit, strategy, true);
}

static bool take_samples(struct visit *visit, size_t *order)
{
    const struct run_case *const this_case = visit->this_case;
    const size_t control = this_case->spec.planned->chosen; /* its place among the strategies */
    const bool knows_control = visit->record->control_of != NO_INDEX;
    const size_t count = control + knows_control;
    struct wb_random random = {
        .state = scramble(visit->run->plan->options->seed ^ scramble(this_case->spec.size) ^
                          scramble(this_case->workload << 32 | visit->round))};
    for (size_t i = 0; i < count; i++) {
        const size_t place = wb_random_below(&random, i + 1);
        order[i] = order[place];
        order[place] = i;
    }
    for (size_t i = 0; i < count; i++) {
        if (visit->round > 1 && is_out_of_time(visit->run))
            return true;
        const bool taken =
            order[i] == control ? take_control_sample(visit) : sample_cell(visit, order[i], false);
        if (!taken)
            return false;
    }
    /* Only the first samples show who is fastest. */
    return knows_control || take_control_sample(visit);
}

/* A few inputs may happen to suit one strategy. So each round gets new ones, and the interval
 * covers that luck too. Their answers are not known, though, and a race between threads may show in
 * any sample. So functions with threads keep the checked inputs if those cost alike. */
static struct case_spec spec_for(const struct run_case *this_case, uint32_t round)
{
    struct case_spec spec = this_case->spec;
    bool has_threads = false, do_costs_vary = false;
    FOR_EACH (const struct run_cell, cell, this_case->cells, spec.planned->chosen) {
        has_threads |= cell->plan.is_threaded;
        do_costs_vary |= cell->plan.pace.habits.inputs_for_mean > 0;
    }
    if (spec.inputs < ENOUGH_INPUTS && !is_lone(spec.workload) &&
        (do_costs_vary || !has_threads || spec.plan->options->programs.count > 0))
        spec.seed += SEEDS_A_ROUND * (uint64_t)(round - 1);
    return spec;
}

static bool enter_case(struct visit *visit)
{
    struct run *const run = visit->run;
    struct run_case *const this_case = visit->this_case;
    if (this_case->is_checked) {
        /* If it fails, so does each sample, with the cause. */
        static struct reply inputs;
        const double start = run_elapsed(run);
        const struct case_spec spec = spec_for(this_case, visit->round);
        visit->seed = spec.seed;
        run->runner->open(run->runner->state, &spec, &inputs);
        this_case->opening_seconds = run_elapsed(run) - start;
        return true;
    }
    return first_visit(run, this_case, visit->error);
}

bool visit_case(struct run *run, struct run_case *this_case, uint32_t round, struct error *error)
{
    const size_t chosen = this_case->spec.planned->chosen;
    struct visit visit = {.run = run,
                          .this_case = this_case,
                          .record = run_record_of(run, this_case),
                          .round = round,
                          .seed = this_case->spec.seed,
                          .error = error};
    if (!enter_case(&visit))
        return false;
    for (size_t i = 0; i < chosen; i++) {
        if (visit.record->cells[i].taken > 0)
            this_case->cells[i].plan.pace.call_seconds =
                time_of(&visit.record->cells[i]).value / 1e9;
    }
    struct pool pool = {0};
    const bool done = take_samples(&visit, pool_array(&pool, chosen + 1, sizeof(size_t)));
    pool_free(&pool);
    return done;
}
