#include "check/case_check.h"

/* A slow strategy answers only some of the inputs of a case. */
static const double LONGEST_ALLOWANCE = 0.25, ALLOWANCES_SHARE = 0.4; /* of the budget */

enum { LARGE_CONSTANT = 100 }; /* nanoseconds for a unit of a claim, as in a library's map */

struct case_check case_check_unopened(const struct runner *runner, const struct case_spec *spec)
{
    const size_t count = spec->planned->strategies.count;
    struct case_check check = {
        .runner = runner, .spec = *spec, .reference_deadline = spec->plan->options->timeout};
    check.inputs = pool_array(&check.pool, 1, sizeof *check.inputs);
    check.replies = pool_array(&check.pool, count, sizeof *check.replies);
    check.matched = pool_array(&check.pool, count, sizeof *check.matched);
    check.usual_seconds = pool_array(&check.pool, count, sizeof *check.usual_seconds);
    check.is_wrong = pool_array(&check.pool, count, sizeof *check.is_wrong);
    for (size_t i = 0; i < count; i++)
        check.replies[i].status = STATUS_UNPLANNED;
    return check;
}

struct case_check case_check_open(const struct runner *runner, const struct case_spec *spec)
{
    const struct case_check check = case_check_unopened(runner, spec);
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
    return check->inputs->opened.mean[claim_index(check, strategy)];
}

double claimed_seconds(const struct case_check *check, size_t strategy)
{
    return 1e-9 * growth_at(strategy_of(check, strategy)->info.time.growth,
                            claim_variable(check, strategy));
}

double seconds_within_claim(const struct case_check *check, size_t strategy)
{
    if (strategy_of(check, strategy)->info.time.growth == NO_CLAIM)
        return 0;
    return LARGE_CONSTANT * claimed_seconds(check, strategy);
}

bool claims_too_slow(const struct case_check *check, size_t strategy)
{
    const double each = seconds_within_claim(check, strategy) / LARGE_CONSTANT;
    return each * check->inputs->inputs > check->spec.plan->options->max_call;
}

bool case_check_admits(struct case_check *check, size_t strategy)
{
    struct reply *const reply = &check->replies[strategy];
    const uint64_t largest = strategy_of(check, strategy)->info.largest;
    if (check->inputs->status != STATUS_OK)
        return reply_set(reply, check->inputs->cause, "%s", check->inputs->detail);
    if (largest && check->inputs->opened.largest[claim_index(check, strategy)] > (double)largest)
        return reply_set(reply, CAUSE_TOO_LARGE, "the input is too large for it");
    /* Some edge cases are made to be out of the reach of slow ways, and none is timed. */
    if (check->spec.size == 0 && claims_too_slow(check, strategy))
        return reply_set(reply, CAUSE_TOO_SLOW, "too slow for --max-call, by its own claim");
    return true;
}

static double allowance_in(const struct plan *plan)
{
    size_t cells = 0;
    FOR_EACH (const struct problem_plan, at, plan->problems, plan->problem_count) {
        for (size_t w = 0; w < at->workload_count; w++)
            cells += at->chosen * at->workloads[w].size_count;
    }
    if (plan->budget == 0)
        return LONGEST_ALLOWANCE;
    return fmin(ALLOWANCES_SHARE * plan->budget / (double)cells, LONGEST_ALLOWANCE);
}

struct request check_request(const struct case_check *check, size_t strategy, double deadline)
{
    const struct case_spec *const spec = &check->spec;
    return (struct request){.task = TASK_CHECK,
                            .timeout = spec->plan->options->timeout,
                            .deadline = deadline,
                            .allowance = allowance_in(spec->plan),
                            .needs_same_inputs = strategy_of(check, strategy)->has_other_generator,
                            .finds_habits = spec->plan->purpose == FOR_RUN && spec->size > 0 &&
                                            strategy < spec->planned->chosen};
}

void case_check_send(struct case_check *check, size_t strategy, struct request request)
{
    check->runner->ask(check->runner->state, strategy_of(check, strategy), &request,
                       &check->replies[strategy]);
}

void case_check_ask(struct case_check *check, size_t strategy)
{
    const double deadline =
        check->spec.plan->options->timeout + seconds_within_claim(check, strategy);
    case_check_send(check, strategy, check_request(check, strategy, deadline));
}
