/* Checks the strategies of one case: each answers every input, and the answers are compared. */
#ifndef CHECK_CASE_CHECK_H
#define CHECK_CASE_CHECK_H

#include "execute/runner.h"

struct case_check {
    const struct runner *runner;
    struct case_spec spec;
    struct reply *inputs;
    struct reply *replies; /* by strategy; STATUS_UNPLANNED until it is asked */
    /* By strategy, for the caller to fill in if it knows: */
    double *forecasts; /* the seconds that one call should take */
    bool *is_uneven;   /* as in its habits, at smaller sizes */
    bool *is_wrong;    /* in another case, so that it has no vote */
    struct pool pool;
};

static inline const struct strategy *strategy_of(const struct case_check *check, size_t strategy)
{
    return &check->spec.planned->strategies.at[strategy];
}

bool has_claim(const struct case_check *check, size_t strategy);

/* The seconds that one call may take before it has hung. */
double check_timeout(const struct case_check *check, size_t strategy);

/* The seconds after which a strategy is given no further input, unless it is uneven. */
double check_allowance(const struct case_spec *spec);

/* Whether to look for what short samples would hide, and at what its count covers. */
bool needs_habits(const struct case_spec *spec, size_t strategy);

/* Opens the case. The caller frees the pool of the result. */
struct case_check case_check_open(const struct runner *runner, const struct case_spec *spec);

/* The variable of the strategy's time claim, as a mean over the inputs. */
double claim_variable(const struct case_check *check, size_t strategy);

/* Seconds for one call if each unit of its claim took a nanosecond. */
double claimed_seconds(const struct case_check *check, size_t strategy);

/* Whether that comes to more than --max-call for all the inputs together. False with no claim. */
bool claims_too_slow(const struct case_check *check, size_t strategy);

/* Whether the strategy can be asked at all. If not, its reply says why. */
bool case_check_admits(struct case_check *check, size_t strategy);

void case_check_ask(struct case_check *check, size_t strategy);

/* The same with any timeout. `needs_same_inputs` is as in a request. */
void case_check_ask_within(struct case_check *check, size_t strategy, double timeout,
                           bool needs_same_inputs);

/* The same for one that may well be too slow, which is then skipped and has not hung. */
void case_check_try(struct case_check *check, size_t strategy);

/* Asks references where it needs them, and turns each reply with a wrong answer into STATUS_WRONG.
 */
void case_check_confirm(struct case_check *check);

/* Ends the detail with "on the input from: walkbench gen ...", or with the user's file. */
void reply_add_input(struct reply *reply, const struct case_spec *spec, uint32_t input);

#endif
