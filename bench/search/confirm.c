#include "search/confirm.h"

#include <math.h>

#include "analysis/statistics.h"
#include "check/sample.h"
#include "plan/cases.h"

enum { ROUNDS = 9, COUNTED_INPUTS = 8, FAR_SLOWER = 4 };
static const double LEAST_WORK_RATIO = 2, LEAST_TIME_RATIO = 1.5;

/* A strategy on a case. */
struct side {
    struct case_spec spec;
    struct sample_plan plan; /* it has no strategy if its check failed */
};

static struct reply reply;

static struct case_spec case_of(const struct searcher *searcher, const struct workload *workload,
                                uint64_t size)
{
    struct case_spec spec = searcher->spec;
    spec.workload = workload;
    spec.size = size;
    return spec;
}

/* Leaves its case open. */
static struct side check_side(const struct searcher *searcher, struct case_spec spec,
                              size_t strategy)
{
    struct case_check check = case_check_open(searcher->runner, &spec);
    struct side side = {spec, {0}};
    side.spec.inputs = check.inputs->inputs;
    if (check.inputs->status == STATUS_OK && case_check_admits(&check, strategy))
        case_check_send(&check, strategy,
                        check_request(&check, strategy, spec.plan->options->max_call));
    if (check.replies[strategy].status == STATUS_OK)
        side.plan = sample_plan_for(spec.plan->pool, &check, strategy);
    pool_free(&check.pool);
    return side;
}

/* In the case that is open. The answer is in `reply`. */
static bool ask(const struct searcher *searcher, const struct side *side, enum task task)
{
    const struct request request = {.task = task,
                                    .timeout = side->spec.plan->options->timeout,
                                    .calls = (uint64_t)fmin(side->plan.pace.inputs, COUNTED_INPUTS),
                                    .remembers = side->plan.pace.habits.remembers};
    if (side->plan.strategy)
        searcher->runner->ask(searcher->runner->state, side->plan.strategy, &request, &reply);
    return side->plan.strategy && reply.status == STATUS_OK;
}

/* In the case that is open; 0 if it failed. */
static double work_of(const struct searcher *searcher, const struct side *side)
{
    return ask(searcher, side, TASK_COUNT) ? (double)reply.work : 0;
}

/* Of one call; 0 if it failed. */
static double seconds_of(const struct searcher *searcher, struct side *side, uint32_t round)
{
    if (!side->plan.strategy)
        return 0;
    searcher->runner->open(searcher->runner->state, &side->spec, &reply);
    const struct request request = sample_request(&side->spec, &side->plan, round);
    sample_take(searcher->runner, &side->spec, &side->plan, &request, &reply);
    if (reply.status != STATUS_OK)
        return 0;
    side->plan.pace.call_seconds = reply.seconds;
    return reply.seconds;
}

/* The two take turns on one core, so that a change in its pace meets both. 0 if one failed. */
static double time_ratio(const struct searcher *searcher, struct side *side, struct side *other)
{
    double ratios[ROUNDS];
    other->spec.keeps_core = true;
    for (uint32_t round = 1; round <= ROUNDS; round++) {
        const double seconds = seconds_of(searcher, side, round);
        const double other_seconds = seconds_of(searcher, other, round);
        if (seconds == 0 || other_seconds == 0)
            return 0;
        ratios[round - 1] = seconds / other_seconds;
    }
    sort_ascending(ratios, ROUNDS);
    return ratios[ROUNDS / 2];
}

static void set_against_rivals(const struct searcher *searcher, struct side *found, double work,
                               struct worst_record *record)
{
    for (size_t i = 0; i < searcher->spec.planned->chosen; i++) {
        if (!is_rival(searcher, i))
            continue;
        struct side rival = check_side(searcher, found->spec, i);
        if (seconds_of(searcher, &rival, 1) > FAR_SLOWER * found->plan.pace.call_seconds &&
            record->rival)
            continue;
        const double rival_work = work_of(searcher, &rival);
        const double ratio = rival_work > 0 ? time_ratio(searcher, found, &rival) : 0;
        if (ratio > record->time_ratio) {
            record->time_ratio = ratio;
            record->work_ratio = work / rival_work;
            record->rival = searcher->spec.planned->strategies.at[i].name;
        }
    }
    if (record->time_ratio >= LEAST_TIME_RATIO && record->outcome == WORST_NOTHING)
        record->outcome = WORST_FOUND;
}

static void set_against_usual(const struct searcher *searcher, struct side *found, double work,
                              const struct workload *workload, struct worst_record *record)
{
    struct side usual =
        check_side(searcher, case_of(searcher, workload, record->size), searcher->strategy);
    const double usual_work = work_of(searcher, &usual);
    const bool is_uncounted = ask(searcher, &usual, TASK_PROFILE) && reply.uncounted_percent > 50;
    record->work_ratio = usual_work > 0 ? work / usual_work : 0;
    record->time_ratio = time_ratio(searcher, found, &usual);
    if (record->work_ratio == 0 || record->time_ratio == 0)
        record->outcome = WORST_STOPPED;
    else if (record->time_ratio >= LEAST_TIME_RATIO && record->work_ratio >= LEAST_WORK_RATIO)
        record->outcome = WORST_FOUND;
    else if (record->outcome == WORST_NOTHING && is_uncounted)
        record->outcome = WORST_NOT_SEARCHED;
}

static void confirm_at(const struct searcher *searcher, const struct workload *workload,
                       const struct workload *usual, struct worst_record *record)
{
    struct side found =
        check_side(searcher, case_of(searcher, workload, record->size), searcher->strategy);
    const double work = work_of(searcher, &found);
    if (work == 0)
        record->outcome = WORST_STOPPED;
    else if (searcher->board->is_relative)
        set_against_rivals(searcher, &found, work, record);
    else
        set_against_usual(searcher, &found, work, usual, record);
}

void confirm_worst(const struct searcher *searcher, const struct workload *usual,
                   struct worst *worst)
{
    const struct workload *const workload =
        workload_of_worst(searcher->spec.plan->pool, searcher->spec.planned->problem, worst);
    const struct worst_record unconfirmed = worst->record;
    confirm_at(searcher, workload, usual, &worst->record);
    /* An automatic strategy loses most where it changes its choice, which may be at any size. */
    for (size_t i = 0; searcher->board->is_relative && worst->record.outcome != WORST_STOPPED &&
                       worst->sizes[i + 1];
         i++) {
        struct worst_record smaller = unconfirmed;
        smaller.size = worst->sizes[i];
        smaller.pattern = worst->patterns[i];
        confirm_at(searcher, workload, usual, &smaller);
        if (smaller.time_ratio > worst->record.time_ratio)
            worst->record = smaller;
    }
}
