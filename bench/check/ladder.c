#include "check/case_check.h"

/* Times what the quickest took. Nobody may win, or fail a gate, because a close second was skipped.
 */
enum { RIVAL_FACTOR = 3, OTHER_BUILD_FACTOR = 10 };

static const double GOOD_PART = 0.25; /* of a deadline */
static const double CLOSEST_SIZES = 1.02, SHORT_TRY = 0.02;

struct climb {
    struct case_check check;
    struct ladder *ladders;
    double *given; /* by strategy: the deadline that it has been asked with, or 0 */
};

void ladder_add_rung(struct ladder *ladder, struct rung rung)
{
    if (rung.size <= ladder->last.size)
        return;
    if (ladder->first.size == 0)
        ladder->first = rung;
    ladder->before = ladder->last;
    ladder->last = rung;
}

static bool has_stopped(const struct ladder *ladder, uint64_t size)
{
    return ladder->stop.size > 0 && size >= ladder->stop.size;
}

void ladder_stop(struct ladder *ladder, uint64_t size, enum cause cause, const char *detail)
{
    if (has_stopped(ladder, size) ||
        (cause != CAUSE_TOO_SLOW && cause != CAUSE_HUNG && cause != CAUSE_GENERATOR_HUNG))
        return;
    ladder->stop = (struct stop){size, cause, ""};
    (void)snprintf(ladder->stop.detail, sizeof ladder->stop.detail, "%s", detail);
}

static bool has_missed(const struct reply *reply)
{
    return reply->cause == CAUSE_HUNG && reply->is_calling;
}

/* Every sample pays for a first call. Where a few inputs take most of the time, it takes many.
 */
static double cost_of(const struct climb *climb, size_t strategy)
{
    const struct reply *const reply = &climb->check.replies[strategy];
    const double calls = climb->ladders[strategy].is_uneven
                             ? fmin(climb->check.inputs->opened.timed_inputs, LEAST_UNEVEN_INPUTS)
                             : 1;
    if (reply->status != STATUS_OK)
        return INFINITY;
    return fmax(reply->checked.first_seconds, calls * reply->checked.seconds) +
           calls * reply->checked.prepare_seconds;
}

static double deadline_among_rivals(const struct climb *climb, size_t strategy)
{
    const double own = climb->ladders[strategy].deadline;
    double quickest = INFINITY;
    for (size_t i = 0; i < climb->check.spec.planned->chosen; i++) {
        if (!is_yardstick(strategy_of(&climb->check, i)) &&
            cost_of(climb, i) <= climb->ladders[i].deadline)
            quickest = fmin(quickest, cost_of(climb, i));
    }
    if (isinf(quickest))
        return own;
    return fmax(own, fmin(RIVAL_FACTOR * quickest, climb->check.spec.plan->options->max_call));
}

static double fair_deadline(const struct climb *climb, size_t strategy)
{
    const struct case_check *const check = &climb->check;
    double deadline = deadline_among_rivals(climb, strategy);
    for (size_t i = 0; i < check->spec.planned->chosen; i++) {
        if (i != strategy &&
            are_builds_of_one(strategy_of(check, i), strategy_of(check, strategy)) &&
            cost_of(climb, i) <= deadline_among_rivals(climb, i))
            deadline = fmax(deadline, OTHER_BUILD_FACTOR * cost_of(climb, i));
    }
    return deadline;
}

static void ask(struct climb *climb, size_t strategy, double deadline)
{
    struct ladder *const ladder = &climb->ladders[strategy];
    const struct reply *const reply = &climb->check.replies[strategy];
    struct request request = check_request(&climb->check, strategy, deadline);
    request.is_uneven = ladder->is_uneven;
    case_check_send(&climb->check, strategy, request);
    climb->given[strategy] = deadline;
    /* Too few inputs may not show it, and then what smaller sizes have shown stands. */
    if (reply->status == STATUS_OK)
        ladder->is_uneven = reply->checked.habits.inputs_for_mean >= LEAST_UNEVEN_INPUTS ||
                            (ladder->is_uneven && reply->inputs < LEAST_UNEVEN_INPUTS);
}

/* One that finishes may lengthen the deadline of one that has missed. */
static void ask_all(struct climb *climb)
{
    struct case_check *const check = &climb->check;
    for (bool has_asked = true; has_asked && !interrupted();) {
        has_asked = false;
        for (size_t i = 0; i < check->spec.planned->chosen && !interrupted(); i++) {
            const bool is_due = climb->given[i] == 0 || has_missed(&check->replies[i]);
            if (climb->ladders[i].deadline == 0 || !is_due || !case_check_admits(check, i) ||
                has_stopped(&climb->ladders[i], check->spec.size) ||
                fair_deadline(climb, i) <= climb->given[i])
                continue;
            ask(climb, i, fair_deadline(climb, i));
            has_asked = true;
        }
    }
}

/* One call's seconds at another size: infinite for a miss, and NaN for any other failure. */
static double probe(const struct case_check *check, size_t strategy, uint64_t size, double deadline)
{
    struct case_spec spec = check->spec;
    spec.size = size;
    spec.inputs = 0;
    struct case_check other = case_check_open(check->runner, &spec);
    const struct reply *const reply = &other.replies[strategy];
    if (case_check_admits(&other, strategy))
        case_check_send(&other, strategy, check_request(&other, strategy, deadline));
    double seconds = has_missed(reply) ? INFINITY : NAN;
    if (reply->status == STATUS_OK)
        seconds = fmax(reply->checked.first_seconds, reply->checked.seconds) +
                  reply->checked.prepare_seconds;
    pool_free(&other.pool);
    return seconds;
}

/* Slow code, even exponential, has a size that takes a good part of the deadline, and more than its
 * start-up explains. A hang comes out of nowhere. So this halves the gap below the miss:
 *
 *     size     16     32     22     27     29
 *     seconds  0.00   miss   0.01   0.17   0.70: slow
 */
static bool has_slow_size(struct climb *climb, size_t strategy)
{
    struct case_check *const check = &climb->check;
    const struct ladder *const ladder = &climb->ladders[strategy];
    const double timeout = check->spec.plan->options->timeout;
    const double deadline = fmin(ladder->deadline, timeout);
    const double slow = fmax(GOOD_PART * deadline, 2 * ladder->first.seconds);
    if (ladder->last.size < check->spec.size && ladder->last.seconds >= slow)
        return true;
    uint64_t low = ladder->last.size < check->spec.size ? ladder->last.size : 0,
             high = check->spec.size;
    bool is_slow = false;
    while (!is_slow && (double)high > CLOSEST_SIZES * (double)low) {
        const uint64_t middle =
            (uint64_t)sqrt(((double)low + 1) * (double)high) | check->spec.workload->axis->odd;
        const double seconds = middle < high ? probe(check, strategy, middle, deadline) : NAN;
        if (isnan(seconds))
            break;
        *(isinf(seconds) ? &high : &low) = middle;
        is_slow = isfinite(seconds) && seconds >= slow;
    }
    if (!is_slow && high < check->spec.size)
        is_slow = isfinite(probe(check, strategy, high, timeout));
    check->runner->open(check->runner->state, &check->spec, check->inputs);
    return is_slow;
}

/* With no other size to try, its claim or its growth so far may show that the call is long. If
 * not, waiting for it costs little. */
static bool is_excused(struct climb *climb, size_t strategy)
{
    const struct ladder *const ladder = &climb->ladders[strategy];
    const struct rung last = ladder->last, before = ladder->before;
    const struct options *const options = climb->check.spec.plan->options;
    const double long_call = fmin(options->max_call, options->timeout);
    if (last.size == 0)
        return seconds_within_claim(&climb->check, strategy) > long_call;
    const enum wb_growth claim = strategy_of(&climb->check, strategy)->info.time.growth;
    double slope = 1;
    if (before.size > 0)
        slope = log(last.call_seconds / before.call_seconds) /
                log((double)last.size / (double)before.size);
    double growth = pow((double)climb->check.spec.size / (double)last.size, slope);
    if (claim != NO_CLAIM)
        growth = fmax(growth, growth_at(claim, claim_variable(&climb->check, strategy)) /
                                  growth_at(claim, last.variable));
    return last.call_seconds * growth > GOOD_PART * long_call;
}

static void refuse_as_slow(struct climb *climb, size_t strategy, struct reply *reply)
{
    const double deadline = fair_deadline(climb, strategy);
    reply_set(reply, CAUSE_TOO_SLOW, "too slow for %s: over %s %s",
              deadline < climb->check.spec.plan->options->max_call ? "the time budget"
                                                                   : "--max-call",
              show_time(&climb->check.pool, deadline * 1e9),
              climb->ladders[strategy].is_uneven ? "for the calls of one sample" : "a call");
}

/* A smaller size is no easier for a strategy whose claim is in another variable. */
static bool can_halve(const struct case_check *check, size_t strategy)
{
    const struct workload *const workload = check->spec.workload;
    const struct wb_claim claim = strategy_of(check, strategy)->info.time;
    if (workload->source->has_one_input || workload->axis->has_fixed_sizes)
        return takes_size(workload);
    return claim.growth == NO_CLAIM || same(claim.variable, workload->axis->name);
}

/* A miss that nothing explains gets the whole --timeout, and has hung if it misses that too. */
static void explain_miss(struct climb *climb, size_t strategy)
{
    struct case_check *const check = &climb->check;
    const struct options *const options = check->spec.plan->options;
    struct reply *const reply = &check->replies[strategy];
    if (options->time_limit > 0 ||
        (can_halve(check, strategy) ? has_slow_size : is_excused)(climb, strategy)) {
        refuse_as_slow(climb, strategy, reply);
        ladder_stop(&climb->ladders[strategy], check->spec.size, reply->cause, reply->detail);
        reply->status = STATUS_UNPLANNED; /* it may yet be asked as a reference */
        if (climb->given[strategy] >= options->max_call)
            climb->ladders[strategy].out_of_reach = check->spec.size;
    } else if (options->timeout > climb->given[strategy]) {
        ask(climb, strategy, options->timeout);
    }
}

/* The wall time of threads that others have disturbed shows nothing. The deadline stands. */
static bool has_finished_late(const struct climb *climb, size_t strategy)
{
    const struct reply *const reply = &climb->check.replies[strategy];
    return reply->status == STATUS_OK && climb->ladders[strategy].deadline > 0 &&
           cost_of(climb, strategy) > fair_deadline(climb, strategy) &&
           !(reply->cores > 0 && climb->check.runner->are_cores_taken(reply->cores));
}

static void settle(struct climb *climb, size_t strategy)
{
    struct ladder *const ladder = &climb->ladders[strategy];
    struct reply *const reply = &climb->check.replies[strategy];
    const uint64_t size = climb->check.spec.size;
    if (reply->cause == CAUSE_HUNG)
        ladder->out_of_reach = size;
    if (has_stopped(ladder, size) && reply->status != STATUS_DECLINED) {
        reply_set(reply, ladder->stop.cause, "%s", ladder->stop.detail);
        if (size > ladder->stop.size)
            reply_found_earlier(reply, ladder->stop.size);
    } else if (has_finished_late(climb, strategy)) {
        refuse_as_slow(climb, strategy, reply);
    }
    if (reply->status == STATUS_OK)
        ladder_add_rung(ladder,
                        (struct rung){size, cost_of(climb, strategy),
                                      reply->checked.seconds + reply->checked.prepare_seconds,
                                      claim_variable(&climb->check, strategy)});
    else if (ladder->deadline > 0)
        ladder_stop(ladder, size, reply->cause, reply->detail);
}

struct case_check ladders_climb(const struct runner *runner, struct case_spec spec,
                                struct ladder *ladders)
{
    const size_t count = spec.planned->strategies.count;
    bool is_needed = false;
    for (size_t i = 0; i < count; i++) {
        spec.is_uneven |= ladders[i].is_uneven;
        is_needed |= ladders[i].deadline > 0 && !has_stopped(&ladders[i], spec.size);
    }
    /* The inputs may take long to make. */
    struct climb climb = {(is_needed ? case_check_open : case_check_unopened)(runner, &spec),
                          ladders, NULL};
    struct case_check *const check = &climb.check;
    climb.given = pool_array(&check->pool, count, sizeof *climb.given);
    check->spec.inputs = check->inputs->inputs;
    check->reference_deadline = spec.plan->options->max_call;
    /* A claim is only an upper bound, but a check of everything need not wait long to find out. */
    for (size_t i = 0; spec.plan->purpose == FOR_CHECK && i < count; i++) {
        if (spec.plan->options->strategies.count == 0 && claims_too_slow(check, i))
            ladders[i].deadline = fmin(ladders[i].deadline, SHORT_TRY);
    }
    ask_all(&climb);
    for (size_t i = 0; i < count && !interrupted(); i++) {
        if (has_missed(&check->replies[i]))
            explain_miss(&climb, i);
        check->is_wrong[i] = ladders[i].is_wrong;
        check->usual_seconds[i] = ladders[i].last.seconds;
        if (ladders[i].out_of_reach > 0 && spec.size >= ladders[i].out_of_reach)
            check->usual_seconds[i] = INFINITY;
    }
    case_check_confirm(check);
    for (size_t i = 0; i < count && !interrupted(); i++)
        settle(&climb, i);
    return climb.check;
}
