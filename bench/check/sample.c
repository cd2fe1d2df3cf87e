#include "check/sample.h"

#include <math.h>
#include <string.h>

#include "support/random.h"
#include "support/round_up.h"

enum { MAX_REPEATS = 8 };
/* For all the repeats of a sample. A run with a short budget gains more from extra rounds. */
static const double SAMPLE_SECONDS = 5e-3, HURRIED_SAMPLE_SECONDS = 1.8e-3, SHORT_BUDGET = 300;
static const double SHORTEST_REPEAT = 0.15e-3, LONGEST_REPEAT = 2e-3, LONGEST_BATCH = 25e-3;
static const double ALWAYS_CHECKED_CALL = 2e-3, LONG_CALL = 0.2, HURRIED_LONG_CALL = 0.04;
static const double COLD_START_ALLOWED = 0.01;

struct sample_plan sample_plan_for(struct pool *pool, const struct case_check *check,
                                   size_t strategy)
{
    const struct reply *const checked = &check->replies[strategy];
    struct sample_plan plan = {.strategy = &check->spec.planned->strategies.at[strategy],
                               .inputs = checked->inputs,
                               .inputs_digest = checked->digest,
                               .answers_hold_for_any_inputs = check->inputs->answers_known,
                               .in_place = check->spec.planned->problem->in_place,
                               .call_seconds = checked->seconds / checked->inputs,
                               .has_decoys = check->inputs->has_decoys,
                               .is_batched = check->spec.planned->problem->batched,
                               .starts_cold = check->runner->starts_cold,
                               .prepare_seconds = checked->prepare_seconds,
                               .peak_bytes = checked->peak_bytes,
                               .is_threaded = checked->is_threaded};
    plan.batch = plan.in_place ? 0 : checked->habits.rare_cost_calls;
    if (check->is_uneven[strategy]) /* whole passes, so that every input has the same weight */
        plan.batch = round_up(plan.batch ? plan.batch : 1, plan.inputs);
    plan.needs_same_inputs = checked->origin == INPUTS_LENT;
    if (plan.strategy->role != ROLE_NO_ANSWER)
        plan.answers = memcpy(pool_array(pool, plan.inputs, sizeof *plan.answers), checked->answers,
                              plan.inputs * sizeof *plan.answers);
    return plan;
}

/* Whole passes over the inputs, where that is quick. A slower strategy takes only some of them in
 * each round: still too many for the branch predictor to learn, and a power of two, so that close
 * rivals take the same ones. */
static uint64_t calls_for(const struct sample_plan *plan, double call_seconds)
{
    const double most = (plan->is_batched ? LONGEST_BATCH : LONGEST_REPEAT) / call_seconds;
    if (most >= plan->inputs && plan->in_place)
        return plan->inputs; /* each can be used only once in a repeat */
    if (most >= plan->inputs)
        return plan->inputs * (uint64_t)ceil(SHORTEST_REPEAT / (call_seconds * plan->inputs));
    return (uint64_t)exp2(floor(log2(fmax(most, 1))));
}

static uint32_t repeats_for(const struct sample_plan *plan, const struct plan *run_plan,
                            double repeat_seconds)
{
    const bool is_hurried = run_plan->budget > 0 && run_plan->budget < SHORT_BUDGET;
    /* A long call needs no warm-up, unless getting its heap from the kernel would show. */
    const double cold_start = (double)plan->peak_bytes * SECONDS_PER_NEW_BYTE;
    if (repeat_seconds > (is_hurried ? HURRIED_LONG_CALL : LONG_CALL) &&
        cold_start < COLD_START_ALLOWED * repeat_seconds)
        return 1;

    const double seconds = is_hurried ? HURRIED_SAMPLE_SECONDS : SAMPLE_SECONDS;
    /* A program starts cold every time, so no repeat is needed to warm it up. */
    const double least = plan->starts_cold ? 1 : 2;
    return (uint32_t)fmin(fmax(ceil(seconds / repeat_seconds), least), MAX_REPEATS);
}

struct request sample_request(const struct sample_plan *plan, const struct plan *run_plan,
                              uint32_t round)
{
    /* Two close rivals on either side of a threshold would be timed differently in every round. So
     * the thresholds move from round to round, alike for all. */
    struct wb_random random = {.state = scramble(run_plan->options->seed ^ scramble(round))};
    const double shift = exp2((double)wb_random_below(&random, 101) / 100 - 0.5);
    const double call_seconds = fmax(plan->call_seconds, 1e-10) * shift;
    const uint64_t usual_calls =
        plan->starts_cold || plan->has_decoys ? 1 : calls_for(plan, call_seconds);
    const uint64_t calls = plan->batch > usual_calls ? plan->batch : usual_calls;
    const double repeat_seconds = (double)calls * call_seconds;
    const uint32_t repeats = repeats_for(plan, run_plan, repeat_seconds);
    return (struct request){
        .task = TASK_TIME,
        .timeout = run_plan->options->timeout + 10 * (repeats + 1) * repeat_seconds +
                   10 * plan->inputs * plan->prepare_seconds,
        .calls = calls,
        .inputs = plan->inputs,
        .needs_same_inputs = plan->needs_same_inputs,
        .repeats = repeats,
        .first_input = (uint32_t)wb_random_below(&random, plan->inputs),
        .is_threaded = plan->is_threaded,
        /* Every sample's process makes as many calls of a slow strategy, so once is enough. */
        .checks_whole = round == 1 || plan->call_seconds < ALWAYS_CHECKED_CALL};
}

static void check_answers(const struct case_spec *spec, const struct sample_plan *plan,
                          const struct request *request, struct reply *reply)
{
    const uint32_t input = (uint32_t)((request->first_input + request->calls - 1) % plan->inputs);
    const struct fingerprint *const right = &plan->answers[input];
    const struct fingerprint *given = &reply->after;
    if (memcmp(reply->last.numbers, right->numbers, sizeof right->numbers) != 0)
        given = &reply->last;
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
