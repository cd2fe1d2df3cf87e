#include "check/trials.h"

#include <math.h>

#include "check/case_check.h"
#include "check/problem_check.h"
#include "problem/inputs.h"
#include "support/interrupt.h"
#include "support/units.h"

/* A fault that one input in 200 shows is missed by this many once in 150 times. */
enum { MOST_SEEDS = 1000, TINY_SIZE = 10 };

static uint64_t seeds_at(uint64_t size)
{
    return size <= TINY_SIZE ? MOST_SEEDS : 2 + (uint64_t)MOST_SEEDS * TINY_SIZE / size;
}

/* Pass after pass over them, so that every size has had its turn whenever the time is up. */
static void add_more_seeds(struct pool *pool, struct trials *trials, struct trials cases,
                           uint64_t *seed)
{
    for (uint64_t pass = 1; pass < MOST_SEEDS; pass++) {
        for (size_t i = 0; i < cases.count; i++) {
            const struct trial next = {cases.at[i].workload, cases.at[i].size, *seed,
                                       .is_optional = true};
            if (!next.workload->command || pass >= seeds_at(next.size))
                continue;
            APPEND(pool, trials->at, trials->count, next);
            (*seed)++;
        }
    }
}

static void add_cases(struct pool *pool, const struct plan *plan,
                      const struct problem_plan *planned, bool with_answers, struct trials *trials,
                      uint64_t *seed)
{
    for (size_t w = 0; w < planned->workload_count; w++) {
        const struct workload_plan *const at = &planned->workloads[w];
        const bool has_answer = at->workload->answer_path;
        for (size_t i = 0; has_answer == with_answers && i < at->size_count; i++) {
            struct trial next = {.workload = at->workload, .size = at->sizes[i]};
            next.seed = at->workload->command
                            ? (*seed)++
                            : input_seed(plan->options->seed, (uint32_t)trials->count);
            APPEND(pool, trials->at, trials->count, next);
        }
    }
}

struct trials trials_of(struct pool *pool, const struct plan *plan,
                        const struct problem_plan *planned)
{
    struct trials trials = {0};
    const struct workloads edge_cases = edge_cases_of(pool, plan, planned);
    for (size_t i = 0; i < edge_cases.count; i++)
        APPEND(pool, trials.at, trials.count, (struct trial){.workload = &edge_cases.at[i]});
    uint64_t seed = plan->options->seed;
    /* A dispute ends a program's check, so tests with answers come first. */
    add_cases(pool, plan, planned, true, &trials, &seed);
    add_cases(pool, plan, planned, false, &trials, &seed);
    add_more_seeds(pool, &trials, trials, &seed);
    return trials;
}

struct trials trials_below(struct pool *pool, const struct problem_plan *planned, uint64_t size,
                           uint64_t *seed)
{
    struct trials cases = {0}, trials = {0};
    for (size_t w = 0; w < planned->workload_count; w++) {
        struct trial next = {.workload = planned->workloads[w].workload, .size = 1};
        if (!takes_size(next.workload))
            APPEND(pool, cases.at, cases.count, next);
        for (; takes_size(next.workload) && next.size < size; next.size += 1 + next.size / 5)
            APPEND(pool, cases.at, cases.count, next);
        next.size = size - 1; /* the likeliest to fail gets a second share */
        if (takes_size(next.workload) && size > 2 && size <= TINY_SIZE)
            APPEND(pool, cases.at, cases.count, next);
    }
    add_more_seeds(pool, &trials, cases, seed);
    return trials;
}

struct case_spec trial_spec(const struct plan *plan, const struct problem_plan *planned,
                            struct trial trial)
{
    return (struct case_spec){.plan = plan,
                              .planned = planned,
                              .workload = trial.workload,
                              .size = trial.size,
                              .seed = trial.seed};
}

/* The first program that gave another answer: of the majority, if there is one. */
static size_t find_rival(const struct case_check *check, const struct attempt *attempts,
                         size_t program)
{
    size_t rival = program;
    for (size_t i = check->spec.planned->chosen; i-- > 0;) {
        const bool has_answered =
            check->replies[i].status == STATUS_OK || check->replies[i].cause == CAUSE_DISAGREED;
        if (has_answered && attempts[i].answer != attempts[program].answer)
            rival = i;
    }
    return rival;
}

static void explain_vote(struct program_runner *programs, const struct case_check *check,
                         size_t program)
{
    struct pool *const pool = &programs->pool;
    struct attempt *const attempt = &programs->attempts[program];
    const size_t rival = find_rival(check, programs->attempts, program);
    const char *const name = strategy_of(check, rival)->name;
    attempt->expected = programs->attempts[rival].actual;
    attempt->difference = compare_outputs(&attempt->expected, &attempt->actual,
                                          check->spec.planned->problem->tolerance);
    if (attempt->cause == CAUSE_DISAGREED)
        attempt->complaint = pool_format(
            pool, "It disagrees with %s, and no answer has a majority. A --reference would decide.",
            name);
    else
        attempt->complaint = pool_format(
            pool, "%s. Most programs agree with %s.",
            show_difference(pool, &attempt->expected, &attempt->actual, attempt->difference), name);
}

const struct attempt *trial_run(struct program_runner *programs, const struct case_spec *spec,
                                const enum part *parts)
{
    struct case_check check = case_check_open(&programs->runner, spec);
    for (size_t i = 0; i < spec->planned->chosen && !interrupted(); i++) {
        check.is_wrong[i] = parts[i] == PART_NONE;
        if (parts[i] == PART_CHECKED && case_check_admits(&check, i))
            case_check_ask(&check, i);
    }
    case_check_confirm(&check);
    for (size_t i = 0; i < spec->planned->chosen; i++) {
        const struct reply *const reply = &check.replies[i];
        struct attempt *const attempt = &programs->attempts[i];
        if (parts[i] != PART_CHECKED || attempt->complaint)
            continue;
        attempt->cause = reply->cause;
        if (check.inputs->status != STATUS_OK)
            *attempt = (struct attempt){
                .input = programs->input,
                .errors = programs->errors,
                .cause = check.inputs->cause,
                .complaint = pool_format(&programs->pool, "%s", check.inputs->detail)};
        else if (reply->cause == CAUSE_WRONG_ANSWER || reply->cause == CAUSE_DISAGREED)
            explain_vote(programs, &check, i);
    }
    pool_free(&check.pool);
    return programs->attempts;
}

const char *show_trial(struct pool *pool, struct trial trial)
{
    const struct input_id input = {trial.workload, trial.size, trial.seed};
    /* A written input was brought within the judge's limits, so `gen` would give another. */
    if (!trial.workload->write)
        return trial.workload->source->show(pool, NULL, input);
    return pool_format(pool, "%s at size %s", trial.workload->name, show_count(pool, trial.size));
}
