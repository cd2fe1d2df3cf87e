#include "check/case_check.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "support/units.h"

static const double START_SECONDS = 0.1; /* for a process to start, on a busy machine */

static const struct strategy *strategy_of(const struct case_check *check, size_t strategy)
{
    return &check->spec.planned->strategies.at[strategy];
}

struct case_check case_check_open(const struct runner *runner, const struct case_spec *spec)
{
    const size_t count = spec->planned->strategies.count;
    struct case_check check = {.runner = runner, .spec = *spec};
    check.inputs = pool_array(&check.pool, 1, sizeof *check.inputs);
    check.replies = pool_array(&check.pool, count, sizeof *check.replies);
    check.forecasts = pool_array(&check.pool, count, sizeof *check.forecasts);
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

static bool has_claim(const struct case_check *check, size_t strategy)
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
    if (check->spec.workload->source != SOURCE_TEXT || check->runner->starts_cold)
        return false;
    return (asked->role == ROLE_VOTER && check->spec.size > 0) || claims_too_slow(check, strategy);
}

static double check_timeout(const struct case_check *check, size_t strategy)
{
    const struct plan *const plan = check->spec.plan;
    const uint32_t inputs = check->inputs->inputs;
    if (check->forecasts[strategy] > 0)
        return plan->options->timeout + 10 * check->forecasts[strategy] * (inputs + 1);
    if (has_claim(check, strategy))
        return plan->options->timeout + 100 * claimed_seconds(check, strategy) * inputs;
    return plan->options->timeout;
}

static void ask_on(struct case_check *check, size_t strategy, double timeout,
                   bool needs_same_inputs)
{
    const struct request request = {
        .task = TASK_CHECK, .timeout = timeout, .needs_same_inputs = needs_same_inputs};
    check->runner->ask(check->runner->state, strategy_of(check, strategy), &request,
                       &check->replies[strategy]);
}

static void ask_within(struct case_check *check, size_t strategy, double timeout)
{
    ask_on(check, strategy, timeout, strategy_of(check, strategy)->has_other_generator);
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
    const double slow = START_SECONDS + 2 * max_call * check->inputs->inputs;
    ask_within(check, strategy,
               check->forecasts[strategy] > 0 ? fmin(check_timeout(check, strategy), slow) : slow);
    if (check->replies[strategy].status == STATUS_TIMEOUT)
        reply_set(&check->replies[strategy], CAUSE_TOO_SLOW,
                  "too slow for --max-call: over %s a call",
                  show_time(&check->pool, max_call * 1e9));
}

/* "hash#2" and "auto" would only repeat the vote of another. */
static bool may_vote(const struct case_check *check, size_t strategy)
{
    const struct strategy *const asked = strategy_of(check, strategy);
    return asked->role == ROLE_VOTER && same(asked->name, asked->info.name) &&
           !asked->is_automatic && !check->is_wrong[strategy];
}

/* Whether a strategy has never written to its answer. */
static bool is_blank(const struct case_check *check, const struct fingerprint *answers)
{
    for (uint32_t input = 0; input < check->inputs->inputs; input++) {
        if (!answers_agree(&answers[input], &no_answer))
            return false;
    }
    return true;
}

static void add_voter(struct case_check *check, size_t strategy, struct voters *voters)
{
    if (check->replies[strategy].status != STATUS_OK || !may_vote(check, strategy) ||
        is_blank(check, check->replies[strategy].answers))
        return;
    const struct voter voter = {.answers = check->replies[strategy].answers,
                                .name = strategy_of(check, strategy)->name,
                                .rank = strategy_of(check, strategy)->timed.index};
    APPEND(&check->pool, voters->at, voters->count, voter);
}

/* The seconds for all the inputs. With nothing to go by it is --max-call, to come last but be
 * tried. */
static double expected_seconds(const struct case_check *check, size_t strategy)
{
    if (check->forecasts[strategy] > 0)
        return check->forecasts[strategy] * check->inputs->inputs;
    if (has_claim(check, strategy))
        return claimed_seconds(check, strategy) * check->inputs->inputs;
    return check->spec.plan->options->max_call;
}

/* The quickest of those that have not been asked, or NO_INDEX. */
static size_t next_reference(const struct case_check *check)
{
    size_t best = NO_INDEX;
    for (size_t i = 0; i < check->spec.planned->strategies.count; i++) {
        if (check->replies[i].status != STATUS_UNPLANNED || !may_vote(check, i) ||
            expected_seconds(check, i) > check->spec.plan->options->max_call)
            continue;
        if (best == NO_INDEX || expected_seconds(check, i) < expected_seconds(check, best))
            best = i;
    }
    return best;
}

static struct voters gather_voters(struct case_check *check)
{
    struct voters voters = {0};
    for (size_t i = 0; i < check->spec.planned->strategies.count; i++)
        add_voter(check, i, &voters);
    while (!voters_agree(voters, check->inputs->inputs)) {
        const size_t next = next_reference(check);
        if (next == NO_INDEX)
            break;
        if (case_check_admits(check, next))
            ask_within(check, next,
                       check->spec.plan->options->timeout +
                           2 * check->spec.plan->options->max_call);
        if (check->replies[next].status == STATUS_UNPLANNED)
            break; /* Ctrl-C */
        add_voter(check, next, &voters);
    }
    return voters;
}

void reply_add_input(struct reply *reply, const struct case_spec *spec, uint32_t input)
{
    const struct problem *const problem = spec->planned->problem;
    struct pool pool = {0};
    const char *place = spec->workload->name;
    if (spec->workload->source != SOURCE_TEXT)
        place = pool_format(
            &pool, "%s --workload %s --size %" PRIu64 " --seed %" PRIu64,
            problem->text ? pool_format(&pool, "the input from: walkbench gen %s", problem->name)
                          : "the first input of",
            shell_word(&pool, place), spec->size, input_seed(spec->seed, input));
    reply_set(reply, reply->cause, "%s on %s", reply->detail, place);
    reply->names_input = true;
    pool_free(&pool);
}

/* Where it is not plain why the other answer counts as the right one. */
static const char *show_reason(struct case_check *check, struct voters voters,
                               struct decision decision)
{
    if (!decision.by_majority)
        return pool_format(&check->pool,
                           "with no majority, %s is taken as right because it comes first, and ",
                           decision.right->name);
    if (voters.count > 1 && decision.right->answers->numbers[0] == NO_NUMBER)
        return pool_format(&check->pool, "most strategies agree with %s, and ",
                           decision.right->name);
    return "";
}

/* The other builds that had the present one's inputs, or only those with this label. */
static struct voters other_voters(struct case_check *check, const char *label)
{
    struct voters voters = {0};
    for (size_t i = 0; i < check->spec.planned->chosen; i++) {
        const struct strategy *const other = strategy_of(check, i);
        const struct reply *const reply = &check->replies[i];
        if (other->other_build_of && other->role == ROLE_VOTER && !check->is_wrong[i] &&
            reply->status == STATUS_OK && reply->origin != INPUTS_DIFFERENT &&
            (!label || same(other->label, label)))
            APPEND(&check->pool, voters.at, voters.count,
                   (struct voter){.answers = reply->answers});
    }
    return voters;
}

/* Another build is wrong only where its own side shows that. Otherwise nobody knows which is. */
static bool is_a_change(struct case_check *check, size_t strategy, const struct voter *right,
                        uint32_t input)
{
    const struct strategy *const asked = strategy_of(check, strategy);
    return asked->other_build_of && asked->role == ROLE_VOTER && !check->inputs->answers_known &&
           votes_for(other_voters(check, asked->label), input, right) == 0;
}

static void compare_answers(struct case_check *check, struct voters voters, struct voters others,
                            size_t strategy)
{
    struct reply *const reply = &check->replies[strategy];
    const struct problem *const problem = check->spec.planned->problem;
    for (uint32_t input = 0; voters.count > 0 && input < check->inputs->inputs; input++) {
        const struct decision decision = vote(voters, others, input);
        const struct fingerprint *const given = &reply->answers[input];
        const struct fingerprint *const right = &decision.right->answers[input];
        if (answers_agree(given, right))
            continue;

        const bool holds_other_bytes =
            problem->in_place && !problem->answer_bytes && reply->digest != check->inputs->digest;
        if (!is_a_change(check, strategy, decision.right, input))
            reply_set(reply, CAUSE_WRONG_ANSWER, "%s%s", show_reason(check, voters, decision),
                      show_mistake(&check->pool, given, right, problem->wording->other_memory));
        else if (holds_other_bytes)
            reply_set(reply, CAUSE_UNCHECKED, "unchecked");
        else
            reply_set(reply, CAUSE_ANSWERS_CHANGED, "its answer is not the present build's");
        if (reply->cause != CAUSE_UNCHECKED)
            reply_add_input(reply, &check->spec, input);
        return;
    }
    if (voters.count == 0 ||
        (voters.count + others.count == 1 && voters.at[0].answers == reply->answers))
        reply_set(reply, CAUSE_UNCHECKED, "unchecked");
    else if (check->inputs->changes_globals)
        reply_set(reply, CAUSE_GENERATOR_GLOBALS, "the generator changes global variables");
}

/* An unchanged problem file may make other bytes because a library has changed its structs, and the
 * answers then stay the same. If they do not, its generator lies elsewhere and may have changed. */
static void try_present_inputs(struct case_check *check, size_t strategy)
{
    const struct reply *present = &check->replies[strategy];
    for (size_t i = strategy; strategy_of(check, i)->other_build_of; i--)
        present--; /* the builds of a strategy follow it */
    struct reply *const reply = &check->replies[strategy];
    if (reply->origin != INPUTS_DIFFERENT || present->status != STATUS_OK ||
        reply->answers_digest == present->answers_digest)
        return;
    const struct reply *const own =
        memcpy(pool_array(&check->pool, 1, sizeof *own), reply, sizeof *own);
    ask_on(check, strategy, check_timeout(check, strategy), true);
    if (reply->status != STATUS_OK || memcmp(reply->answers, present->answers,
                                             check->inputs->inputs * sizeof *reply->answers) != 0)
        memcpy(reply, own, sizeof *own);
}

static void excuse_lent_inputs(struct reply *reply)
{
    if (reply->origin == INPUTS_LENT &&
        (status_is_failure(reply->status) || reply->cause == CAUSE_ANSWERS_CHANGED))
        reply_set(reply, CAUSE_OTHER_INPUTS,
                  "the problem file now makes other inputs, and on those %s", reply->detail);
}

static bool has_answers(const struct case_check *check, size_t strategy)
{
    return check->replies[strategy].status == STATUS_OK &&
           strategy_of(check, strategy)->role != ROLE_NO_ANSWER;
}

void case_check_confirm(struct case_check *check)
{
    const size_t chosen = check->spec.planned->chosen;
    bool *const answered = pool_array(&check->pool, chosen, sizeof *answered);
    bool anyone = false;
    for (size_t i = 0; i < chosen; i++) {
        answered[i] = has_answers(check, i);
        anyone |= answered[i];
        if (answered[i])
            try_present_inputs(check, i);
    }
    /* A generator that knows the answers, or the problem's own test, is the only voter. */
    struct voter generator = {.answers = check->inputs->answers};
    const struct voters voters = check->inputs->answers_known || !anyone
                                     ? (struct voters){&generator, 1}
                                     : gather_voters(check);
    const struct voters others =
        check->inputs->answers_known ? (struct voters){0} : other_voters(check, NULL);
    for (size_t i = 0; i < chosen; i++) {
        struct reply *const reply = &check->replies[i];
        if (answered[i])
            compare_answers(check, voters, others, i);
        else if (anyone && reply->cause == CAUSE_NO_ROOM_FOR_TEXT)
            reply_set(reply, CAUSE_ENDLESS_OUTPUT, "it wrote far more text than the answer has");
        excuse_lent_inputs(reply);
    }
}
