#include "measure/heat.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "analysis/statistics.h"
#include "measure/referee.h"
#include "support/interrupt.h"
#include "support/units.h"

enum { DEFAULT_ROUNDS = 20, FEWEST_ROUNDS = 12, COUNTING_SLOWDOWN = 4 };
static const double SAMPLE_SECONDS = 1e-3;
static const double WARMED_PASS_SECONDS = 5e-4; /* a longer pass warms itself */
static const double SLOW_PASS_SECONDS = 0.05;
static const double COUNTED_PASS_SECONDS = 0.25;

/* A cell that is being timed. */
struct lane {
    struct row row;
    double pass_seconds;
    uint64_t passes;
};

struct race {
    struct run *run;
    const struct heat *heat;
    struct site site;
    struct case_record *this_case;
    struct reply survey, *checks;
    struct lane *lanes;
    size_t lane_count;
    struct pool pool;
    struct error *error;
};

static uint32_t rounds_for(const struct plan *plan, double pass_seconds)
{
    return plan->rounds                       ? plan->rounds
           : pass_seconds > SLOW_PASS_SECONDS ? FEWEST_ROUNDS
                                              : DEFAULT_ROUNDS;
}

double cell_cost(const struct plan *plan, double pass_seconds)
{
    const double warming = pass_seconds < WARMED_PASS_SECONDS ? pass_seconds : 0;
    const double untimed = 2 + (pass_seconds < COUNTED_PASS_SECONDS ? COUNTING_SLOWDOWN : 0);
    return rounds_for(plan, pass_seconds) * (fmax(pass_seconds, 1.2 * SAMPLE_SECONDS) + warming) +
           untimed * pass_seconds;
}

static void ask(struct race *race, struct request request, double expected_seconds,
                struct reply *reply)
{
    const struct run *const run = race->run;
    const double now = run->sampler->now(run->sampler->state),
                 left = fmax(run->expected_end - now, 0);
    run->observer->progress(run->observer->state, &race->site,
                            (now - run->started) / fmax(now - run->started + left, 1e-9), left);
    if (request.patience == 0)
        request.patience = run->plan->timeout + 10 * expected_seconds;
    run->sampler->ask(run->sampler->state, &race->site, &request, reply);
}

static struct row row_for(const struct race *race, size_t entrant)
{
    return (struct row){.operation = race->heat->contest,
                        .workload = race->heat->course,
                        .strategy = entrant,
                        .size = race->heat->size,
                        .detail = ""};
}

static bool record_refusal(struct race *race, struct row row, const struct reply *reply)
{
    row.status = reply->status;
    row.detail = reply->detail;
    return not_interrupted(race->error) && heat_record(race->run, &row, race->error);
}

static bool is_too_slow(struct race *race, double call_seconds, struct reply *reply)
{
    const struct plan *const plan = race->run->plan;
    const double pass = call_seconds * race->survey.inputs;
    const bool batched = race->site.contest->operation->batched;
    const bool over_limit = (batched ? pass : call_seconds) > plan->max_call;
    if (!over_limit && cell_cost(plan, pass) <= race->heat->price)
        return false;
    reply_refuse(reply, STATUS_SKIPPED, "too slow for %s: about %s a call",
                 over_limit ? "--max-call" : "the time budget",
                 show_time(&race->pool, call_seconds * 1e9));
    return true;
}

static void check(struct race *race, size_t entrant)
{
    struct reply *const reply = &race->checks[entrant];
    const double forecast = trend_at(&race->heat->trends[entrant], race->site.size),
                 max_call = race->run->plan->max_call;
    const bool begun = race->this_case->cells[entrant].taken > 0;
    /* With no smaller size to go by, there is only the claim. That may be far too gloomy about a
     * user's own input, which therefore gets one short try. */
    const double claimed = claimed_seconds(&race->site, &race->survey, entrant);
    const bool doubtful = forecast == 0 && !begun && claimed * race->survey.inputs > max_call;
    if (race->survey.status != STATUS_OK)
        *reply = race->survey;
    else if (entrant_declines(&race->site, &race->survey, entrant))
        reply_refuse(reply, STATUS_DECLINED, "the input is too large for it");
    else if (doubtful && race->site.workload->generate)
        reply_refuse(reply, STATUS_SKIPPED, "too slow for --max-call, by its own claim");
    else if (begun || !is_too_slow(race, forecast, reply))
        ask(race,
            (struct request){.task = TASK_CHECK,
                             .entrant = entrant,
                             .patience = doubtful        ? max_call
                                         : forecast == 0 ? unforecast_patience(
                                                               &race->site, &race->survey, entrant)
                                                         : 0},
            forecast * race->survey.inputs, reply);
    if (doubtful && reply->status == STATUS_TIMEOUT)
        reply_refuse(reply, STATUS_SKIPPED, "too slow for --max-call: over %s a call",
                     show_time(&race->pool, max_call * 1e9));
}

static void add_to_trend(struct race *race, size_t entrant, double call_seconds)
{
    trend_add(&race->heat->trends[entrant], race->site.size, fmax(call_seconds, 1e-10),
              claimed_seconds(&race->site, &race->survey, entrant));
}

/* A strategy that keeps state can be right when it is checked and wrong when it is timed. */
static void time_lane(struct race *race, const struct lane *lane, struct reply *reply)
{
    const size_t entrant = lane->row.strategy;
    ask(race,
        (struct request){.task = TASK_TIME,
                         .entrant = entrant,
                         .passes = lane->passes,
                         .warm = lane->pass_seconds < WARMED_PASS_SECONDS},
        lane->pass_seconds, reply);
    const struct fingerprint *const checked =
        &race->checks[entrant].answers[race->survey.inputs - 1];
    if (reply->status == STATUS_OK &&
        memcmp(reply->last_numbers, checked->numbers, sizeof checked->numbers) != 0)
        reply_refuse(reply, STATUS_WRONG,
                     "it gave another answer to the same input when it was timed");
}

/* Finds how many passes make a sample. The check is no guide: it ran cold. */
static void calibrate(struct race *race, struct lane *lane, struct reply *reply)
{
    for (bool settled = false; !settled && reply->status == STATUS_OK;) {
        const uint64_t passes = lane->passes;
        time_lane(race, lane, reply);
        lane->pass_seconds = fmax(reply->seconds, 1e-9) / (double)passes;
        lane->passes = (uint64_t)fmax(
            1, round(fmin(SAMPLE_SECONDS / lane->pass_seconds, 1000 * (double)passes)));
        settled = lane->passes < 20 * passes;
    }
}

static bool open_lane(struct race *race, size_t entrant)
{
    const struct reply *const checked = &race->checks[entrant];
    const struct cell *const cell = &race->this_case->cells[entrant];
    struct lane lane = {row_for(race, entrant), checked->seconds, 1};
    if (checked->status != STATUS_OK)
        return record_refusal(race, lane.row, checked);
    struct reply reply = {0};
    calibrate(race, &lane, &reply);
    const double call_seconds = lane.pass_seconds / race->survey.inputs;
    if (reply.status == STATUS_OK)
        add_to_trend(race, entrant, call_seconds);
    /* A forecast that was out by half is no reason to drop a cell; one that was far out is. */
    if (reply.status != STATUS_OK ||
        (!cell->taken && is_too_slow(race, call_seconds / 2, &(struct reply){0}) &&
         is_too_slow(race, call_seconds, &reply)))
        return record_refusal(race, lane.row, &reply);
    if (race->site.contest->strategies[entrant].counted && lane.pass_seconds < COUNTED_PASS_SECONDS)
        ask(race, (struct request){.task = TASK_COUNT, .entrant = entrant},
            COUNTING_SLOWDOWN * lane.pass_seconds, &reply);
    lane.row.work = reply.status == STATUS_OK ? reply.work : 0;
    lane.row.n = (uint64_t)fmin(round(survey_variable(&race->site, &race->survey, entrant)), 9e18);
    lane.row.peak_bytes = checked->peak_bytes;
    lane.row.detail = checked->detail;
    lane.row.rounds = cell->taken ? cell->rounds : rounds_for(race->run->plan, lane.pass_seconds);
    APPEND(&race->pool, race->lanes, race->lane_count, lane);
    return not_interrupted(race->error);
}

/* The fastest strategy races itself as well: the verdicts that matter are about it. */
static void open_twin_lane(struct race *race)
{
    const struct lane *best = NULL;
    for (const struct lane *lane = race->lanes; lane < race->lanes + race->lane_count; lane++) {
        const size_t entrant = lane->row.strategy, control_of = race->this_case->control_of;
        if (control_of != NO_INDEX ? entrant == control_of
                                   : !is_yardstick(&race->site.contest->strategies[entrant]) &&
                                         (!best || lane->pass_seconds < best->pass_seconds))
            best = lane;
    }
    if (!best)
        return;
    struct lane control = *best;
    control.row.control = true;
    APPEND(&race->pool, race->lanes, race->lane_count, control);
}

static bool take_sample(struct race *race, const struct lane *lane, uint32_t round)
{
    struct row row = lane->row;
    const struct cell *const cell =
        row.control ? &race->this_case->control : &race->this_case->cells[row.strategy];
    if (round > row.rounds || cell_is_settled(cell) ||
        cell_failed(&race->this_case->cells[row.strategy]) ||
        (cell->taken && cell->nanoseconds[round - 1] > 0))
        return true;
    struct reply reply;
    time_lane(race, lane, &reply);
    if (reply.status != STATUS_OK) {
        row.control = false; /* a control's failure is its strategy's */
        return record_refusal(race, row, &reply);
    }
    row.round = round;
    row.calls = lane->passes * race->survey.inputs;
    row.elapsed_ns = (uint64_t)fmax(1, nearbyint(reply.seconds * 1e9));
    return heat_record(race->run, &row, race->error);
}

static bool run_rounds(struct race *race)
{
    struct random random = {
        scramble(race->site.seed ^ scramble(race->site.size) ^ race->heat->course)};
    for (uint32_t round = 1; round <= rounds_for(race->run->plan, 0); round++) {
        for (size_t left = race->lane_count; left > 0; left--) {
            struct lane *const drawn = &race->lanes[random_below(&random, left)], lane = *drawn;
            *drawn = race->lanes[left - 1];
            race->lanes[left - 1] = lane;
            if (!take_sample(race, &lane, round))
                return false;
        }
    }
    return true;
}

static struct race open_race(struct run *run, const struct heat *heat, struct error *error)
{
    const struct operation_plan *const contest = &run->plan->operations[heat->contest];
    struct race race = {.run = run,
                        .heat = heat,
                        .error = error,
                        .this_case =
                            results_case(run->results, heat->contest, heat->course, heat->size),
                        .site = {run->plan, contest, contest->workloads[heat->course].workload,
                                 heat->size, run->plan->seed}};
    race.checks = pool_array(&race.pool, contest->strategy_count, sizeof *race.checks);
    for (size_t i = 0; i < contest->strategy_count; i++)
        race.checks[i].status = STATUS_UNPLANNED;
    return race;
}

static void close_race(struct race *race)
{
    race->run->sampler->leave(race->run->sampler->state);
    pool_free(&race->pool);
}

static bool lacks_samples(const struct race *race, size_t entrant)
{
    const struct case_record *const this_case = race->this_case;
    const struct cell *const cell = &this_case->cells[entrant];
    if (cell->status == STATUS_UNPLANNED)
        return !race->heat->invited || race->heat->invited[entrant];
    return !cell_is_settled(cell) ||
           (cell->status == STATUS_OK && this_case->control_of == entrant &&
            !cell_is_settled(&this_case->control));
}

/* For the cells that a resumed run did not have to call. The others are in the trends already. */
static void update_trends(struct race *race)
{
    for (size_t i = 0; i < race->site.contest->chosen; i++) {
        const struct cell *const cell = &race->this_case->cells[i];
        if (cell->status == STATUS_OK)
            trend_add(&race->heat->trends[i], race->site.size, time_of(cell).value / 1e9,
                      1e-9 * growth_at(race->site.contest->strategies[i].info->time.growth,
                                       (double)cell->n));
    }
}

bool heat_run(struct run *run, const struct heat *heat, struct error *error)
{
    struct race race = open_race(run, heat, error);

    const size_t chosen = race.site.contest->chosen;
    bool *const wanted = pool_array(&race.pool, chosen, sizeof *wanted), surveyed = false,
                done = true;
    for (size_t i = 0; done && i < chosen; i++) {
        wanted[i] = lacks_samples(&race, i);
        if (wanted[i] && !surveyed)
            ask(&race, (struct request){.task = TASK_SURVEY}, 0, &race.survey);
        surveyed |= wanted[i];
        if (wanted[i])
            check(&race, i);
        done = not_interrupted(error);
    }
    if (done && surveyed)
        referee_judge(run->sampler, &race.site, &race.survey, race.checks);
    for (size_t i = 0; done && i < chosen; i++)
        done = not_interrupted(error) && (!wanted[i] || open_lane(&race, i));
    open_twin_lane(&race);
    done = done && run_rounds(&race);
    update_trends(&race);
    close_race(&race);
    return done;
}

bool heat_scout(struct run *run, const struct heat *heat, uint64_t size, struct error *error)
{
    struct race race = open_race(run, heat, error);
    race.site.size = size;
    bool surveyed = false, done = true;
    for (size_t i = 0; done && i < race.site.contest->chosen; i++) {
        struct reply *const checked = &race.checks[i];
        if (race.this_case->cells[i].status != STATUS_UNPLANNED)
            continue;
        if (!surveyed)
            ask(&race, (struct request){.task = TASK_SURVEY}, 0, &race.survey);
        surveyed = true;
        check(&race, i);
        if (checked->status == STATUS_OK)
            add_to_trend(&race, i, checked->seconds / race.survey.inputs);
        struct row row = row_for(&race, i);
        row.status = checked->status;
        row.detail = pool_format(&race.pool, "%s, already at size %" PRIu64, checked->detail, size);
        done = not_interrupted(error) &&
               (!status_is_failure(row.status) || heat_record(run, &row, error));
    }
    close_race(&race);
    return done;
}

bool heat_record(struct run *run, const struct row *row, struct error *error)
{
    const char *const fault = results_add(run->results, row);
    return fault ? FAIL(error, EXIT_FAILED, "cannot record a sample: %s", fault)
                 : run->observer->row(run->observer->state, run->results, row, error);
}
