#include "schedule/run.h"

static const double LONGEST_COUNTED = 0.25; /* seconds, that the calls take in the timed build */
static const double COUNTED_CLAIM_SECONDS = 0.002, LONGEST_REPEATED_CALL = 1e-3;

/* As many as the claim makes quick, so that runs count alike unless a call is far slower. */
static double inputs_to_count(const struct case_check *check, size_t strategy, struct pace pace)
{
    const double affordable = ceil(COUNTED_CLAIM_SECONDS / claimed_seconds(check, strategy));
    if (check->inputs->opened.are_alike)
        return 1;
    if (pace.habits.inputs_for_mean >= LEAST_UNEVEN_INPUTS)
        return pace.inputs; /* fewer would not give the mean */
    const double inputs = fmin(affordable, check->inputs->opened.timed_inputs);
    return inputs * pace.call_seconds < LONGEST_COUNTED ? inputs : 1;
}

void count_work(struct case_check *check, size_t strategy, struct run_cell *cell)
{
    const struct strategy *const counted = cell->plan.strategy;
    struct pace *const pace = &cell->plan.pace;
    struct reply *const reply = &check->replies[strategy];
    const double calls = inputs_to_count(check, strategy, *pace);
    const bool is_too_long = calls * pace->call_seconds >= LONGEST_COUNTED;
    pace->habits.remembers |= is_too_long; /* it may, and so long a call needs no repeat */
    if (is_too_long || counted->counted.worker.count == 0)
        return;
    struct request request = {
        .task = TASK_COUNT,
        .calls = (uint64_t)calls,
        .timeout = 1 + 50 * (cell->plan.first_seconds +
                             (calls + 2) * (pace->call_seconds + pace->prepare_seconds)),
        .needs_same_inputs = cell->plan.needs_same_inputs,
        .finds_habits = pace->call_seconds < LONGEST_REPEATED_CALL || is_lone(check->spec.workload),
        .remembers = pace->habits.remembers};
    check->runner->ask(check->runner->state, counted, &request, reply);
    if (reply->status != STATUS_OK)
        return;
    pace->habits.remembers |= reply->counted.remembers;
    if (reply->counted.remembers && check->inputs->opened.are_alike)
        pace->inputs = 1; /* it has seen them all after one */
    cell->row.work = reply->counted.work;
    cell->row.uncounted = 100;
    if (pace->habits.rare_cost_calls > 0)
        return; /* neither the count nor the profile is long enough for that */
    request.task = TASK_PROFILE;
    check->runner->ask(check->runner->state, counted, &request, reply);
    if (reply->status == STATUS_OK)
        cell->row.uncounted = reply->uncounted_percent;
}
