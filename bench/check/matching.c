#include "check/case_check.h"

/* Each costs three processes. One of the two has failed by then, and its later answers get no vote.
 */
enum { MOST_DIFFERENCES = 3 };

bool share_a_process(const struct case_check *check, size_t one, size_t other)
{
    return strategy_of(check, one)->timed.worker.descriptors[0] ==
           strategy_of(check, other)->timed.worker.descriptors[0];
}

bool is_opaque(const struct reply *reply)
{
    return reply->inputs > 0 && reply->answers->text == opaque_answer.text;
}

/* The quickest that was matched and is not `tried`, or NO_INDEX. */
static size_t next_rival(const struct case_check *check, const bool *tried)
{
    size_t best = NO_INDEX;
    for (size_t i = 0; i < check->spec.planned->strategies.count; i++) {
        if (check->matched[i].own && !tried[i] &&
            (best == NO_INDEX ||
             check->replies[i].checked.seconds < check->replies[best].checked.seconds))
            best = i;
    }
    return best;
}

/* The first input from `first` up to `end` on which a new process finds them unequal, or else
 * `end`. A failure, as of an == that throws, counts as unequal. */
static uint32_t ask_equals(struct case_check *check, size_t one, size_t other, uint32_t first,
                           uint32_t end)
{
    const struct checked a = check->replies[one].checked, b = check->replies[other].checked;
    const double each = a.seconds + b.seconds + a.prepare_seconds + b.prepare_seconds;
    const struct request request = {
        .task = TASK_MATCH,
        .timeout = check->spec.plan->options->timeout +
                   10 * (a.first_seconds + b.first_seconds + (end - first) * each),
        .first_input = first,
        .inputs = end,
        .needs_same_inputs = check->replies[one].origin == INPUTS_LENT,
        .rival = strategy_of(check, other)->timed.index};
    struct reply *const reply = pool_array(&check->pool, 1, sizeof *reply);
    check->runner->ask(check->runner->state, strategy_of(check, one), &request, reply);
    return reply->inputs > first ? reply->inputs : first;
}

/* As ask_equals. But one may spoil a global variable for the other, so a difference must show again
 * in either order. If it does not, their later answers are left out. */
static uint32_t count_equal(struct case_check *check, size_t strategy, size_t rival, uint32_t first,
                            uint32_t end)
{
    const uint32_t at = ask_equals(check, strategy, rival, first, end);
    if (at == end || (ask_equals(check, strategy, rival, at, at + 1) == at &&
                      ask_equals(check, rival, strategy, at, at + 1) == at))
        return at;
    check->matched[strategy].inputs = at + 1;
    return at + 1;
}

void match_answers(struct case_check *check, size_t strategy)
{
    struct reply *const reply = &check->replies[strategy];
    struct matched *const matched = &check->matched[strategy];
    if (!check->spec.planned->problem->agree || reply->status != STATUS_OK)
        return;
    const struct fingerprint *const own =
        pool_copy(&check->pool, reply->answers, reply->inputs, sizeof *own);
    bool *const is_matched = pool_array(&check->pool, reply->inputs, sizeof *is_matched);
    bool *const tried =
        pool_array(&check->pool, check->spec.planned->strategies.count, sizeof *tried);
    matched->inputs = reply->inputs;
    for (uint32_t i = 0; is_opaque(reply) && i < reply->inputs; i++)
        reply->answers[i].table += strategy;
    for (size_t rival; (rival = next_rival(check, tried)) != NO_INDEX; tried[rival] = true) {
        const uint32_t shared = (uint32_t)fmin(matched->inputs, check->matched[rival].inputs);
        uint32_t equal = 0, differences = 0; /* == has found those before `equal` so */
        for (uint32_t i = 0; i < shared && i < matched->inputs; i++) {
            if (is_matched[i])
                continue;
            is_matched[i] = i < equal || (!is_opaque(reply) &&
                                          answers_agree(&own[i], &check->matched[rival].own[i]));
            if (!is_matched[i] && share_a_process(check, strategy, rival) &&
                differences < MOST_DIFFERENCES) {
                equal = count_equal(check, strategy, rival, i, shared);
                is_matched[i] = i < equal;
                differences += !is_matched[i];
            }
            if (is_matched[i])
                reply->answers[i] = check->replies[rival].answers[i];
        }
    }
    matched->own = own;
}
