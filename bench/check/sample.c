#include "check/case_check.h"

static const double SAMPLE_SECONDS = 1e-3, WARM_UP_SECONDS = 0.5e-3;
/* Fewer seconds cannot be timed: a pass over many inputs, or one call on a lone input. */
static const double SHORTEST_PASS = 20e-6, SHORTEST_LONE_CALL = 0.2e-6;
static const double SHORT_CALL = 2e-3;

struct sample_plan sample_plan_for(struct pool *pool, const struct case_check *check,
                                   size_t strategy)
{
    const struct reply *const reply = &check->replies[strategy];
    const uint32_t inputs = (uint32_t)fmin(reply->inputs, check->inputs->opened.timed_inputs);
    struct sample_plan plan = {.strategy = strategy_of(check, strategy),
                               .pace = {inputs, reply->checked.seconds,
                                        reply->checked.prepare_seconds, reply->checked.habits},
                               .first_seconds = reply->checked.first_seconds,
                               .peak_bytes = reply->checked.peak_bytes,
                               .inputs_digest = reply->digest,
                               .answers_hold_for_any_inputs =
                                   check->spec.planned->problem->is_right,
                               .needs_same_inputs = reply->origin == INPUTS_LENT,
                               .is_threaded = reply->cores > 0};
    if (plan.strategy->role != ROLE_NO_ANSWER && !check->spec.planned->problem->agree)
        plan.answers = pool_copy(pool, reply->answers, inputs, sizeof *plan.answers);
    return plan;
}

struct pace pace_for_both(struct pace one, struct pace other)
{
    return (struct pace){
        .inputs = (uint32_t)fmin(one.inputs, other.inputs),
        .call_seconds = fmax(one.call_seconds, other.call_seconds),
        .prepare_seconds = fmax(one.prepare_seconds, other.prepare_seconds),
        .habits = {(uint32_t)fmax(one.habits.inputs_for_mean, other.habits.inputs_for_mean),
                   (uint32_t)fmax(one.habits.rare_cost_calls, other.habits.rare_cost_calls),
                   one.habits.remembers || other.habits.remembers}};
}

/* Each input is used once, unless that is too short to time or too few calls for a rare cost. */
static uint64_t calls_for(const struct case_spec *spec, struct pace pace)
{
    /* A power of two, so that close rivals take the same inputs. */
    const double filling = exp2(floor(log2(fmax(SAMPLE_SECONDS / pace.call_seconds, 1))));
    const double shortest = is_lone(spec->workload) ? SHORTEST_LONE_CALL : SHORTEST_PASS;
    const bool may_repeat = !pace.habits.remembers && !spec->planned->problem->in_place;
    if (may_repeat && (pace.habits.rare_cost_calls || pace.call_seconds * pace.inputs < shortest))
        return round_up((uint64_t)fmax(filling, pace.habits.rare_cost_calls), pace.inputs);
    return (uint64_t)fmin(fmax(filling, pace.habits.inputs_for_mean), pace.inputs);
}

/* Each part must give the mean alone. With a rare cost, none does. */
static uint32_t parts_for(struct pace pace, uint64_t calls)
{
    if (pace.habits.rare_cost_calls)
        return 1;
    const double least = fmax(pace.habits.inputs_for_mean + 1, SHORTEST_PASS / pace.call_seconds);
    return (uint32_t)fmax(fmin((double)calls / least, MAX_PARTS), 1);
}

struct request sample_request(const struct case_spec *spec, const struct sample_plan *plan,
                              uint32_t round)
{
    /* Two close rivals on either side of a threshold would be timed differently in every round. So
     * the thresholds move from round to round, alike for all. */
    struct wb_random random = {.state = scramble(spec->seed ^ scramble(round))};
    struct pace pace = plan->pace;
    pace.call_seconds = fmax(pace.call_seconds, 1e-9) * exp2(wb_random_real(&random) - 0.5);
    const uint64_t calls = calls_for(spec, pace);
    const double expected = plan->first_seconds + ((double)calls + 2) * pace.call_seconds +
                            (pace.inputs + 2) * pace.prepare_seconds;
    const bool is_short = pace.call_seconds < SHORT_CALL;
    return (struct request){
        .task = TASK_TIME,
        .timeout = spec->plan->options->timeout + 10 * expected,
        .calls = calls,
        .call_seconds = pace.call_seconds,
        .inputs = pace.inputs,
        .needs_same_inputs = plan->needs_same_inputs,
        .remembers = pace.habits.remembers,
        .first_input = (uint32_t)wb_random_below(&random, pace.inputs),
        .parts = parts_for(pace, calls),
        .peak_bytes = plan->peak_bytes,
        .warm_up_seconds = is_short ? WARM_UP_SECONDS : 0,
        .is_threaded = plan->is_threaded,
        /* Every sample's process makes as many calls of a slow strategy, so once is enough. */
        .checks_whole = round == 1 || is_short};
}

static void check_answers(const struct case_spec *spec, const struct sample_plan *plan,
                          const struct request *request, struct reply *reply)
{
    const uint32_t input =
        (uint32_t)((request->first_input + request->calls - 1) % request->inputs);
    const struct fingerprint *const right = &plan->answers[input];
    const struct fingerprint *given = &reply->timed.after;
    if (memcmp(reply->timed.last.numbers, right->numbers, sizeof right->numbers) != 0)
        given = &reply->timed.last;
    else if (!request->checks_whole || answers_agree(given, right))
        return;
    struct pool pool = {0};
    reply_set(reply, CAUSE_WRONG_ANSWER, "it was right at first, but after more calls %s",
              show_mistake(&pool, given, right, spec->planned->problem->wording->other_memory));
    reply_add_input(reply, spec, input);
    pool_free(&pool);
}

void sample_take(const struct runner *runner, const struct case_spec *spec,
                 const struct sample_plan *plan, const struct request *request, struct reply *reply)
{
    runner->ask(runner->state, plan->strategy, request, reply);
    if (reply->status == STATUS_OK && plan->answers &&
        (plan->answers_hold_for_any_inputs || reply->digest == plan->inputs_digest))
        check_answers(spec, plan, request, reply);
}
