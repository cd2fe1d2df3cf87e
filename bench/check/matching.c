#include "check/matching.h"

#include <math.h>
#include <string.h>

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
        if (check->unmatched[i] && !tried[i] &&
            (best == NO_INDEX ||
             check->replies[i].checked.seconds < check->replies[best].checked.seconds))
            best = i;
    }
    return best;
}

/* A failure, as of an == that throws, leaves the remaining answers unequal. */
static const struct reply *ask_equals(struct case_check *check, size_t strategy, size_t rival,
                                      uint32_t inputs)
{
    const struct reply *const own = &check->replies[strategy];
    const struct checked a = own->checked, b = check->replies[rival].checked;
    const double seconds = a.first_seconds + b.first_seconds +
                           inputs * (a.seconds + b.seconds + a.prepare_seconds + b.prepare_seconds);
    const struct request request = {.task = TASK_MATCH,
                                    .timeout = check->spec.plan->options->timeout + 10 * seconds,
                                    .inputs = inputs,
                                    .needs_same_inputs = own->origin == INPUTS_LENT,
                                    .rival = strategy_of(check, rival)->timed.index};
    struct reply *const reply = pool_array(&check->pool, 1, sizeof *reply);
    check->runner->ask(check->runner->state, strategy_of(check, strategy), &request, reply);
    return reply;
}

void match_answers(struct case_check *check, size_t strategy)
{
    struct reply *const reply = &check->replies[strategy];
    if (!check->spec.planned->problem->agree || reply->status != STATUS_OK)
        return;
    const struct fingerprint *const own =
        memcpy(pool_array(&check->pool, reply->inputs, sizeof *own), reply->answers,
               reply->inputs * sizeof *own);
    bool *const is_matched = pool_array(&check->pool, reply->inputs, sizeof *is_matched);
    bool *const tried =
        pool_array(&check->pool, check->spec.planned->strategies.count, sizeof *tried);
    for (uint32_t i = 0; is_opaque(reply) && i < reply->inputs; i++)
        reply->answers[i].table += strategy;
    for (size_t rival; (rival = next_rival(check, tried)) != NO_INDEX; tried[rival] = true) {
        const uint32_t shared = (uint32_t)fmin(reply->inputs, check->replies[rival].inputs);
        const struct reply *equals = NULL;
        for (uint32_t i = 0; i < shared; i++) {
            if (is_matched[i])
                continue;
            is_matched[i] =
                !is_opaque(reply) && answers_agree(&own[i], &check->unmatched[rival][i]);
            if (!is_matched[i] && share_a_process(check, strategy, rival)) {
                equals = equals ? equals : ask_equals(check, strategy, rival, shared);
                is_matched[i] =
                    i < equals->inputs && answers_agree(&equals->answers[i], &accepted_answer);
            }
            if (is_matched[i])
                reply->answers[i] = check->replies[rival].answers[i];
        }
    }
    check->unmatched[strategy] = own;
}
