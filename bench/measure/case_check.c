#include "measure/case_check.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "support/units.h"

static const double START_SECONDS = 0.1; /* for a process to start, on a busy machine */

static const struct strategy *strategy_of(const struct case_check *check, size_t strategy)
{
    return &check->spec.operation->strategies.at[strategy];
}

struct case_check case_check_open(const struct sampler *sampler, const struct case_spec *spec)
{
    const size_t count = spec->operation->strategies.count;
    struct case_check check = {.sampler = sampler, .spec = *spec};
    check.inputs = pool_array(&check.pool, 1, sizeof *check.inputs);
    check.replies = pool_array(&check.pool, count, sizeof *check.replies);
    for (size_t i = 0; i < count; i++)
        check.replies[i].status = STATUS_UNPLANNED;
    sampler->open(sampler->state, spec, check.inputs);
    return check;
}

static size_t claim_index(const struct case_check *check, size_t strategy)
{
    return variable_index(check->spec.operation->operation,
                          strategy_of(check, strategy)->info->time.variable);
}

double claim_variable(const struct case_check *check, size_t strategy)
{
    return check->inputs->mean[claim_index(check, strategy)];
}

double claimed_seconds(const struct case_check *check, size_t strategy)
{
    return 1e-9 * growth_at(strategy_of(check, strategy)->info->time.growth,
                            claim_variable(check, strategy));
}

bool claims_too_slow(const struct case_check *check, size_t strategy)
{
    return claimed_seconds(check, strategy) * check->inputs->inputs > check->spec.plan->max_call;
}

bool case_check_admits(struct case_check *check, size_t strategy)
{
    struct reply *const reply = &check->replies[strategy];
    const uint64_t largest = strategy_of(check, strategy)->info->largest;
    if (check->inputs->status != STATUS_OK)
        return reply_refuse(reply, check->inputs->status, "%s", check->inputs->detail);
    if (largest && check->inputs->largest[claim_index(check, strategy)] > (double)largest)
        return reply_refuse(reply, STATUS_DECLINED, "the input is too large for it");
    return true;
}

/* Whether a long wait is more likely slowness than a hang. A user's own input has no smaller sizes
 * to forecast from, and the constant in a library's linear time can be in the hundreds. */
static bool may_be_slow(const struct case_check *check, size_t strategy)
{
    const struct strategy *const asked = strategy_of(check, strategy);
    if (is_yardstick(asked))
        return true;
    if (check->spec.workload->generate)
        return false;
    return (asked->role == ROLE_BUILT_IN && check->spec.size > 0) ||
           claims_too_slow(check, strategy);
}

void case_check_ask(struct case_check *check, size_t strategy, double forecast)
{
    const struct plan *const plan = check->spec.plan;
    struct reply *const reply = &check->replies[strategy];
    const double call_allowance =
        forecast > 0 ? 10 * forecast : 100 * claimed_seconds(check, strategy);
    struct request request = {.task = TASK_CHECK,
                              .timeout = plan->timeout + call_allowance * check->inputs->inputs};
    const double slow = START_SECONDS + 2 * plan->max_call * check->inputs->inputs;
    const bool is_short_try = may_be_slow(check, strategy);
    if (is_short_try)
        request.timeout = forecast > 0 ? fmin(request.timeout, slow) : slow;
    check->sampler->ask(check->sampler->state, strategy_of(check, strategy), &request, reply);
    if (is_short_try && reply->status == STATUS_TIMEOUT)
        reply_refuse(reply, STATUS_SKIPPED, "too slow for --max-call: over %s a call",
                     show_time(&check->pool, plan->max_call * 1e9));
}

static void add_voter(struct case_check *check, size_t strategy, struct voters *voters)
{
    const struct strategy *const asked = strategy_of(check, strategy);
    /* "hash#2" has no vote of its own. */
    if (check->replies[strategy].status != STATUS_OK || asked->role != ROLE_BUILT_IN ||
        !same(asked->name, asked->info->name))
        return;
    const struct voter voter = {.answers = check->replies[strategy].answers,
                                .breaks_ties = asked->info ==
                                               check->spec.operation->operation->strategy_at(0)};
    APPEND(&check->pool, voters->at, voters->count, voter);
}

/* The quickest by its claim of those that have not been asked, or NO_INDEX. */
static size_t next_reference(const struct case_check *check)
{
    size_t best = NO_INDEX;
    for (size_t i = 0; i < check->spec.operation->strategies.count; i++) {
        if (check->replies[i].status != STATUS_UNPLANNED ||
            strategy_of(check, i)->role != ROLE_BUILT_IN || claims_too_slow(check, i))
            continue;
        if (best == NO_INDEX || claimed_seconds(check, i) < claimed_seconds(check, best))
            best = i;
    }
    return best;
}

static struct voters gather_voters(struct case_check *check)
{
    struct voters voters = {0};
    for (size_t i = 0; i < check->spec.operation->strategies.count; i++)
        add_voter(check, i, &voters);
    while (!voters_agree(voters, check->inputs->inputs)) {
        const size_t next = next_reference(check);
        if (next == NO_INDEX)
            break;
        if (case_check_admits(check, next))
            case_check_ask(check, next, 0);
        if (check->replies[next].status == STATUS_UNPLANNED)
            break; /* Ctrl-C */
        add_voter(check, next, &voters);
    }
    return voters;
}

const char *show_input(struct pool *pool, const struct case_spec *spec, uint32_t input)
{
    if (!spec->workload->generate)
        return pool_format(pool, "on %s", spec->workload->name);
    return pool_format(pool,
                       "on the input from: walkbench gen %s --workload %s --size %" PRIu64
                       " --seed %" PRIu64,
                       spec->operation->operation->name, spec->workload->name, spec->size,
                       input_seed(spec->plan->seed, input));
}

static void compare_answers(struct case_check *check, struct voters voters, struct reply *reply)
{
    if (voters.count == 0 || (voters.count == 1 && voters.at[0].answers == reply->answers)) {
        memcpy(reply->detail, DETAIL_UNCHECKED, sizeof DETAIL_UNCHECKED);
        return;
    }
    for (uint32_t input = 0; input < check->inputs->inputs; input++) {
        const struct fingerprint *const given = &reply->answers[input];
        const struct fingerprint *const right = vote(voters, input);
        if (right && answers_agree(given, right))
            continue;
        reply_refuse(reply, STATUS_WRONG, "%s %s",
                     right ? show_mistake(&check->pool, given, right)
                           : "the strategies disagree, with no majority,",
                     show_input(&check->pool, &check->spec, input));
        return;
    }
}

static bool has_answers(const struct case_check *check, size_t strategy)
{
    return check->replies[strategy].status == STATUS_OK &&
           strategy_of(check, strategy)->role != ROLE_NO_ANSWER;
}

void case_check_confirm(struct case_check *check)
{
    const size_t chosen = check->spec.operation->chosen;
    bool *const answered = pool_array(&check->pool, chosen, sizeof *answered);
    bool anyone = false;
    for (size_t i = 0; i < chosen; i++) {
        answered[i] = has_answers(check, i);
        anyone |= answered[i];
    }
    if (!anyone)
        return;
    /* A generator that knows the answers is the only voter. */
    struct voter generator = {.answers = check->inputs->answers};
    const struct voters voters =
        check->inputs->answers_known ? (struct voters){&generator, 1} : gather_voters(check);
    for (size_t i = 0; i < chosen; i++) {
        struct reply *const reply = &check->replies[i];
        if (answered[i])
            compare_answers(check, voters, reply);
        else if (reply->status == STATUS_DECLINED && same(reply->detail, DETAIL_TEXT_TOO_LONG))
            reply_refuse(reply, STATUS_WRONG, "it wrote far more text than the answer has");
    }
}
