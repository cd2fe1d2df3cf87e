#include "schedule/counting.h"

#include <math.h>

#include "schedule/budget.h"
#include "support/units.h"

enum { WARM_FACTOR = 10, LEAST_REUSED_WORK = 100 }; /* of a first call over a second */
static const double COUNTED_CLAIM_SECONDS = 0.02, BUILT_IN_CLAIM_SECONDS = 0.002;

/* Every input, unless the claim makes that slow. No time decides this, so runs count alike. */
static uint64_t inputs_to_count(const struct case_check *check, size_t strategy)
{
    const double seconds =
        are_all_built_in(check->spec.planned) ? BUILT_IN_CLAIM_SECONDS : COUNTED_CLAIM_SECONDS;
    const double affordable = ceil(seconds / claimed_seconds(check, strategy));
    if (check->spec.planned->problem->batched || affordable > check->inputs->inputs)
        return check->inputs->inputs;
    return (uint64_t)affordable;
}

void count_work(struct case_check *check, size_t strategy, struct run_cell *cell)
{
    const struct sample_plan *const plan = &cell->plan;
    struct reply *const reply = &check->replies[strategy];
    const double first_seconds = reply->first_seconds;
    const bool has_rare_cost = reply->habits.rare_cost_calls > 0;
    if (plan->call_seconds >= LONGEST_COUNTED || plan->strategy->counted.worker.count == 0)
        return;
    double calls = (double)inputs_to_count(check, strategy);
    const bool is_uneven = check->is_uneven[strategy];
    if (is_uneven)
        calls = plan->inputs; /* fewer would not give the mean */
    if (calls * plan->call_seconds >= LONGEST_COUNTED) {
        if (is_uneven)
            return;
        calls = 1; /* it is far slower than its claim */
    }
    struct request request = {.task = TASK_COUNT,
                              .calls = (uint64_t)calls,
                              .timeout =
                                  1 + 50 * (first_seconds + (calls + 2) * plan->call_seconds +
                                            plan->inputs * plan->prepare_seconds),
                              .needs_same_inputs = plan->needs_same_inputs,
                              .finds_habits = needs_habits(&check->spec, strategy)};
    check->runner->ask(check->runner->state, plan->strategy, &request, reply);
    if (reply->status != STATUS_OK)
        return;
    cell->row.work = reply->work;
    if (!request.finds_habits)
        return;
    if (reply->first_work > WARM_FACTOR * reply->second_work + LEAST_REUSED_WORK) {
        cell->row.cause = CAUSE_WARM_ONLY;
        cell->row.detail = pool_format(check->spec.plan->pool, "its first call took %s",
                                       show_time(&check->pool, first_seconds * 1e9));
    }
    cell->row.uncounted =
        100; /* neither the count nor the profile is long enough for a rare cost */
    if (has_rare_cost)
        return;
    request.task = TASK_PROFILE;
    check->runner->ask(check->runner->state, plan->strategy, &request, reply);
    if (reply->status == STATUS_OK)
        cell->row.uncounted = reply->uncounted_percent;
}
