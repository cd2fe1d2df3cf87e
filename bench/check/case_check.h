/* Checks the strategies of one case: each answers every input, and the answers are compared. */
#ifndef CHECK_CASE_CHECK_H
#define CHECK_CASE_CHECK_H

#include "check/answers.h"
#include "execute/runner.h"

struct case_check {
    const struct runner *runner;
    struct case_spec spec;
    struct reply *inputs;
    struct reply *replies; /* by strategy; STATUS_UNPLANNED until it is asked */
    struct matched {
        const struct fingerprint *own; /* its answers before match_answers; NULL until then */
        uint32_t inputs;               /* on which they could be matched */
    } * matched;                       /* by strategy */
    /* By strategy, for the caller to fill in if it knows: */
    double *usual_seconds;     /* of a call at a smaller size; infinite if it is too slow to ask */
    bool *is_wrong;            /* in another case, so that it has no vote */
    double reference_deadline; /* seconds for each call; --timeout unless the caller sets it */
    struct pool pool;
};

static inline const struct strategy *strategy_of(const struct case_check *check, size_t strategy)
{
    return &check->spec.planned->strategies.at[strategy];
}

/* Opens the case. The caller frees the pool of the result. */
struct case_check case_check_open(const struct runner *runner, const struct case_spec *spec);

/* The same for a case in which nobody will be asked. */
struct case_check case_check_unopened(const struct runner *runner, const struct case_spec *spec);

/* The variable of the strategy's time claim, as a mean over the inputs. */
double claim_variable(const struct case_check *check, size_t strategy);

/* Seconds for one call if each unit of its claim took a nanosecond. */
double claimed_seconds(const struct case_check *check, size_t strategy);

/* The most that its claim allows, with a large constant. 0 with no claim. */
double seconds_within_claim(const struct case_check *check, size_t strategy);

/* Whether it allows more than --max-call for all the inputs, even at a nanosecond a unit. */
bool claims_too_slow(const struct case_check *check, size_t strategy);

/* Whether the strategy can be asked at all. If not, its reply says why. */
bool case_check_admits(struct case_check *check, size_t strategy);

/* For a call that has hung if it takes --timeout longer than its claim allows. */
void case_check_ask(struct case_check *check, size_t strategy);

/* The check of a strategy whose every call has this many seconds. */
struct request check_request(const struct case_check *check, size_t strategy, double deadline);
void case_check_send(struct case_check *check, size_t strategy, struct request request);

/* Asks references where it needs them, and turns each reply with a wrong answer into STATUS_WRONG.
 */
void case_check_confirm(struct case_check *check);

/* Ends the detail with "on the input from: walkbench gen ...", or with the user's file. */
void reply_add_input(struct reply *reply, const struct case_spec *spec, uint32_t input);

#endif
