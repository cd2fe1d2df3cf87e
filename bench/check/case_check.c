#include "check/case_check.h"

#include <math.h>

#include "support/units.h"

static const double CHECK_SECONDS = 0.25; /* a slower strategy answers only some of the inputs */
static const double BUILT_IN_CHECK_SECONDS = 0.02;
static const double START_SECONDS = 0.1; /* for a process to start, on a busy machine */

struct case_check case_check_open(const struct runner *runner, const struct case_spec *spec)
{
    const size_t count = spec->planned->strategies.count;
    struct case_check check = {.runner = runner, .spec = *spec};
    check.inputs = pool_array(&check.pool, 1, sizeof *check.inputs);
    check.replies = pool_array(&check.pool, count, sizeof *check.replies);
    check.forecasts = pool_array(&check.pool, count, sizeof *check.forecasts);
    check.is_uneven = pool_array(&check.pool, count, sizeof *check.is_uneven);
    check.is_wrong = pool_array(&check.pool, count, sizeof *check.is_wrong);
    for (size_t i = 0; i < count; i++)
        check.replies[i].status = STATUS_UNPLANNED;
    runner->open(runner->state, spec, check.inputs);
    return check;
}

static size_t claim_index(const struct case_check *check, size_t strategy)
{
    return variable_index(check->spec.planned->problem,
                          strategy_of(check, strategy)->info.time.variable);
}

double claim_variable(const struct case_check *check, size_t strategy)
{
    return check->inputs->mean[claim_index(check, strategy)];
}

double claimed_seconds(const struct case_check *check, size_t strategy)
{
    return 1e-9 * growth_at(strategy_of(check, strategy)->info.time.growth,
                            claim_variable(check, strategy));
}

bool has_claim(const struct case_check *check, size_t strategy)
{
    return strategy_of(check, strategy)->info.time.growth != NO_CLAIM;
}

bool claims_too_slow(const struct case_check *check, size_t strategy)
{
    if (!has_claim(check, strategy))
        return false;
    return claimed_seconds(check, strategy) * check->inputs->inputs >
           check->spec.plan->options->max_call;
}

bool case_check_admits(struct case_check *check, size_t strategy)
{
    struct reply *const reply = &check->replies[strategy];
    const uint64_t largest = strategy_of(check, strategy)->info.largest;
    if (check->inputs->status != STATUS_OK)
        return reply_set(reply, check->inputs->cause, "%s", check->inputs->detail);
    if (largest && check->inputs->largest[claim_index(check, strategy)] > (double)largest)
        return reply_set(reply, CAUSE_TOO_LARGE, "the input is too large for it");
    return true;
}

/* Whether a long wait is more likely slowness than a hang. A user's own input has no smaller sizes
 * to forecast from, and the constant in a library's linear time can be in the hundreds. */
static bool may_be_slow(const struct case_check *check, size_t strategy)
{
    const struct strategy *const asked = strategy_of(check, strategy);
    if (is_yardstick(asked))
        return true;
    if (check->spec.plan->options->time_limit > 0 && check->spec.plan->purpose == FOR_RUN)
        return check->spec.size > 0;
    if (check->spec.workload->source != SOURCE_TEXT || check->runner->starts_cold)
        return false;
    return (asked->role == ROLE_VOTER && check->spec.size > 0) || claims_too_slow(check, strategy);
}

double check_timeout(const struct case_check *check, size_t strategy)
{
    const struct plan *const plan = check->spec.plan;
    if (check->forecasts[strategy] > 0)
        return plan->options->timeout + 10 * check->forecasts[strategy] * 2;
    if (has_claim(check, strategy))
        return plan->options->timeout + 100 * claimed_seconds(check, strategy);
    return plan->options->timeout;
}

double check_allowance(const struct case_spec *spec)
{
    const struct plan *const plan = spec->plan;
    if (spec->planned->problem->batched)
        return plan->options->max_call;
    if (are_all_built_in(spec->planned) && !plan->options->full)
        return BUILT_IN_CHECK_SECONDS;
    if (plan->purpose != FOR_RUN)
        return 2 * CHECK_SECONDS;
    return plan->budget > 0 ? fmin(CHECK_SECONDS, plan->budget / 100) : CHECK_SECONDS;
}

/* The habits of the strategies that come with the program are known. */
bool needs_habits(const struct case_spec *spec, size_t strategy)
{
    return spec->plan->purpose == FOR_RUN && spec->size > 0 && strategy < spec->planned->chosen &&
           spec->planned->strategies.at[strategy].digest;
}

void case_check_ask_within(struct case_check *check, size_t strategy, double timeout,
                           bool needs_same_inputs)
{
    double allowance = check_allowance(&check->spec);
    if (check->is_uneven[strategy])
        allowance = fmin(allowance + 2 * UNEVEN_INPUTS * check->forecasts[strategy],
                         check->spec.plan->options->max_call);
    const struct request request = {.task = TASK_CHECK,
                                    .timeout =
                                        timeout + (check->runner->starts_cold ? 0 : allowance),
                                    .needs_same_inputs = needs_same_inputs,
                                    .allowance = allowance,
                                    .finds_habits = needs_habits(&check->spec, strategy)};
    check->runner->ask(check->runner->state, strategy_of(check, strategy), &request,
                       &check->replies[strategy]);
}

static void ask_within(struct case_check *check, size_t strategy, double timeout)
{
    case_check_ask_within(check, strategy, timeout,
                          strategy_of(check, strategy)->has_other_generator);
}

void case_check_ask(struct case_check *check, size_t strategy)
{
    if (may_be_slow(check, strategy))
        case_check_try(check, strategy);
    else
        ask_within(check, strategy, check_timeout(check, strategy));
}

void case_check_try(struct case_check *check, size_t strategy)
{
    const double max_call = check->spec.plan->options->max_call;
    const double slow = START_SECONDS + 2 * max_call;
    ask_within(check, strategy,
               check->forecasts[strategy] > 0 ? fmin(check_timeout(check, strategy), slow) : slow);
    if (check->replies[strategy].status == STATUS_TIMEOUT)
        reply_set(&check->replies[strategy], CAUSE_TOO_SLOW,
                  "too slow for --max-call: over %s a call",
                  show_time(&check->pool, max_call * 1e9));
}
