/* Checking one case. */
#pragma once

#include "execute/program_runner.h"

/* answers.c: what the right answer is, where the generator does not know it: the strategies vote.
 */

struct voter {
    const struct fingerprint *answers; /* by input */
    uint32_t inputs;                   /* that it has answered */
    const char *name;
    size_t strategy;
    const char *plain_name; /* as in a strategy; NULL on any side but the present */
};

LIST_TYPE(voters, struct voter);

/* Whether there are two or more, and no input has two answers. */
bool voters_agree(struct voters voters);

/* How many have answered that input. */
size_t turnout(struct voters voters, uint32_t input);

/* How many give the same answer to that input as `voter`. */
size_t votes_for(struct voters voters, uint32_t input, const struct voter *voter);

/* One whose answer has over half the votes, or NULL. Other builds help to choose among the answers
 * of the `present` one, but cannot overrule them all. Builds of one strategy share their
 * bugs, so those that agree have one vote. */
const struct voter *vote(struct voters present, struct voters others, uint32_t input);

/* One that answers that input otherwise than `own`, and was not outvoted on an earlier one; or
 * NULL. */
const struct voter *objector(struct voters voters, uint32_t input, const struct voter *own);

/* "it answered 4, not 2," or "its table is wrong", to be followed by where. */
const char *show_mistake(struct pool *pool, const struct fingerprint *given,
                         const struct fingerprint *right, const char *other_memory);

/* case_check.c: checks the strategies of one case: each answers every input, and the answers are
 * compared. */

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

/* matching.c: for answers that only their own == can compare. Each strategy has answered alone
 * first, so a fault in making an answer is its own. Two that have passed are then called in one
 * process. */

/* Gives each of its answers the fingerprint of an equal one that was matched before, if any. */
void match_answers(struct case_check *check, size_t strategy);

/* Whether == can be called on the answers of both. */
bool share_a_process(const struct case_check *check, size_t one, size_t other);

/* Whether nothing else can compare its answers. */
bool is_opaque(const struct reply *reply);

/* disagreement.c: says how two answers differ, where nothing tells which is right. */

/* "a has 3 and b has 4, as 32-bit integers at byte 8 of the answer". NULL if their bytes cannot
 * show it. It may call both again. */
const char *show_values(struct case_check *check, const struct voter *one,
                        const struct voter *other, uint32_t input);

/* The attempt of a program that has failed the check, with any verdict of the vote. It lasts as
 * long as the plan. */
const struct attempt *explain_attempt(struct program_runner *programs,
                                      const struct case_check *check, size_t program);

/* ladder.c: sizes are a ladder. A strategy goes up the sizes of a workload, each call has a
 * deadline, and it stops at the first that it misses. So nothing is skipped but for a time that was
 * measured. */

/* A size that a strategy has finished. */
struct rung {
    uint64_t size;
    double seconds;      /* that counted against its deadline */
    double call_seconds; /* of a later call */
    double variable;     /* of its claim */
};

/* One strategy on one workload. Starts as all zeros. */
struct ladder {
    /* For the caller to set before each size: */
    double deadline; /* seconds; 0 leaves the strategy out, unless it is needed as a reference */
    bool is_wrong;   /* as in a case_check */

    struct rung first, before, last;
    bool is_uneven; /* a few inputs take most of the time */
    struct stop {
        uint64_t size; /* 0: it has not stopped */
        enum cause cause;
        char detail[sizeof((struct reply *)0)->detail];
    } stop;
    uint64_t out_of_reach; /* a size that was too slow even for a reference; or 0 */
};

void ladder_add_rung(struct ladder *ladder, struct rung rung);

/* For a cause that holds at every larger size. Any other is ignored. */
void ladder_stop(struct ladder *ladder, uint64_t size, enum cause cause, const char *detail);

/* Checks a case, and leaves it open if any strategy has passed. `ladders` is by strategy, with the
 * references. Each that has a deadline gets a reply. The caller frees the pool of the result. */
struct case_check ladders_climb(const struct runner *runner, struct case_spec spec,
                                struct ladder *ladders);

/* sample.c: takes one sample of a checked strategy, and checks the answers that it gives meanwhile.
 */

/* What decides the calls of a sample. All builds of a strategy share it. */
struct pace {
    uint32_t inputs;        /* that may be timed */
    double call_seconds;    /* the best estimate so far */
    double prepare_seconds; /* for one input */
    struct habits habits;
};

/* What the check of a strategy has shown about how to time it. */
struct sample_plan {
    const struct strategy *strategy;
    struct pace pace;
    double first_seconds;
    uint64_t peak_bytes;
    const struct fingerprint *answers;   /* by input; NULL if there are none to compare */
    uint64_t inputs_digest;              /* of the inputs that those answers are for */
    bool answers_hold_for_any_inputs;    /* as when they only say that a test passed */
    bool needs_same_inputs, is_threaded; /* as in a request */
};

/* For a strategy that has passed `check`. The answers are copied into `pool`. */
struct sample_plan sample_plan_for(struct pool *pool, const struct case_check *check,
                                   size_t strategy);

/* A pace that suits both. */
struct pace pace_for_both(struct pace one, struct pace other);

/* Which calls make the sample of this round. Rounds count from 1. */
struct request sample_request(const struct case_spec *spec, const struct sample_plan *plan,
                              uint32_t round);

/* In the case that is open. */
void sample_take(const struct runner *runner, const struct case_spec *spec,
                 const struct sample_plan *plan, const struct request *request,
                 struct reply *reply);
