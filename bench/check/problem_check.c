#include "check/problem_check.h"
#include "analysis/findings.h"
#include "check/case_check.h"

enum { TRIES_OVER_LIMIT = 3 };

struct checking {
    const struct checker *checker;
    struct pool *pool;
    struct trials trials;
    size_t at;
    struct check_result *results;
    struct ladder *ladders; /* by strategy, on the workload of the latest trial */
    struct variety variety;
};

static enum part part_of(const struct checking *checking, size_t strategy)
{
    if (checking->results[strategy].status != STATUS_OK)
        return PART_NONE;
    return checking->checker->parts ? checking->checker->parts[strategy] : PART_CHECKED;
}

static struct case_spec spec_of(const struct checking *checking, size_t index)
{
    const struct trial trial = checking->trials.at[index];
    return (struct case_spec){checking->checker->plan, checking->checker->planned, trial.workload,
                              trial.size, .seed = trial.seed};
}

/* A fault may need many calls in one process, so a strategy gets a sample as in a run: if that
 * makes more calls than it has had, or if a known fault is being followed up. */
static void call_again(const struct checker *checker, struct case_check *check, size_t strategy)
{
    struct reply *const reply = pool_array(&check->pool, 1, sizeof *reply);
    const struct sample_plan plan = sample_plan_for(&check->pool, check, strategy);
    const struct request request = sample_request(&check->spec, &plan, 1);
    if (request.calls <= check->replies[strategy].inputs && !checker->wanted &&
        checker->plan->options->sizes.count == 0)
        return;
    sample_take(check->runner, &check->spec, &plan, &request, reply);
    if (reply->status != STATUS_OK)
        memcpy(&check->replies[strategy], reply, reply_bytes(0));
}

/* A function that is only slow is passed over, which its smaller sizes show. */
static struct case_check climb(struct checking *checking, const struct case_spec *spec)
{
    if (checking->at == 0 || checking->trials.at[checking->at - 1].workload != spec->workload)
        checking->ladders =
            pool_array(checking->pool, spec->planned->strategies.count, sizeof *checking->ladders);
    for (size_t i = 0; i < spec->planned->chosen; i++) {
        checking->ladders[i].is_wrong = part_of(checking, i) == PART_NONE;
        checking->ladders[i].deadline =
            part_of(checking, i) == PART_CHECKED ? spec->plan->options->timeout : 0;
    }
    struct case_check check = ladders_climb(checking->checker->runner, *spec, checking->ladders);
    for (size_t i = 0; i < spec->planned->chosen && !interrupted(); i++) {
        if (part_of(checking, i) == PART_CHECKED && check.replies[i].status == STATUS_OK)
            call_again(checking->checker, &check, i);
    }
    return check;
}

/* Only a time is worth another try: one wrong answer is enough. */
static bool is_worth_another_try(const struct checking *checking, const struct reply *reply,
                                 size_t strategy)
{
    const double limit = checking->checker->plan->options->time_limit;
    return limit > 0 && reply->status == STATUS_OK && reply->checked.seconds > limit &&
           checking->results[strategy].limits.time != LIMIT_PASSED;
}

/* For an edge case or a program, which has failed if it misses its deadline. */
static struct case_check ask_each(const struct checking *checking, const struct case_spec *spec)
{
    struct case_check check = case_check_open(checking->checker->runner, spec);
    for (size_t i = 0; i < spec->planned->chosen && !interrupted(); i++) {
        check.is_wrong[i] = part_of(checking, i) == PART_NONE;
        if (part_of(checking, i) != PART_CHECKED || !case_check_admits(&check, i))
            continue;
        uint32_t tries = 0;
        do
            case_check_ask(&check, i);
        while (++tries < TRIES_OVER_LIMIT && is_worth_another_try(checking, &check.replies[i], i));
    }
    /* A checker may need an answer that came later. */
    for (size_t i = 0; i + 1 < spec->planned->chosen && !interrupted(); i++) {
        if (check.replies[i].cause == CAUSE_CHECKER_FAILED && !check.inputs->opened.answers_known)
            case_check_ask(&check, i);
    }
    case_check_confirm(&check);
    return check;
}

static bool has_failed(const struct reply *reply)
{
    return status_is_failure(reply->status) || is_setup_failure(reply->cause) ||
           reply->cause == CAUSE_ANSWERS_CHANGED || reply->cause == CAUSE_OTHER_INPUTS ||
           reply->cause == CAUSE_NOT_COMPARED || reply->cause == CAUSE_DISAGREED;
}

static void add_failure(const struct checking *checking, const struct case_check *check,
                        size_t strategy)
{
    struct pool *const pool = checking->pool;
    const struct case_spec *const spec = &check->spec;
    const struct reply *const reply = &check->replies[strategy];
    struct check_result *const result = &checking->results[strategy];
    result->status = reply->status == STATUS_OK ? STATUS_SKIPPED : reply->status;
    result->cause = reply->cause;
    result->failed_at = checking->at;
    result->trial = checking->trials.at[checking->at];
    if (reply->names_input)
        result->detail = pool_format(pool, "%s", reply->detail);
    else if (spec->size == 0)
        result->detail = pool_format(pool, "%s, on %s", reply->detail, spec->workload->name);
    else
        result->detail = pool_format(pool, "%s, on %s at size %" PRIu64, reply->detail,
                                     spec->workload->name, spec->size);
    if (checking->checker->programs)
        result->failure = explain_attempt(checking->checker->programs, check, strategy);
}

static void add_usage(const struct checking *checking, const struct reply *reply, size_t program)
{
    const struct checker *const checker = checking->checker;
    const struct attempt *const attempt = &checker->programs->attempts[program];
    struct check_result *const result = &checking->results[program];
    const struct limits limits = limits_of(checker->plan->options);
    const bool is_over = limits.seconds > 0 && reply->checked.seconds > limits.seconds;
    limits_add(&result->limits, limits,
               (struct usage){show_trial(checking->pool, checking->trials.at[checking->at]),
                              reply->checked.seconds, reply->checked.peak_bytes,
                              .is_noisy = is_over && reply->cores > 0 &&
                                          checker->runner->are_cores_taken(reply->cores)});
    result->unsanitized += attempt->is_unsanitized;
    if (attempt->difference.misplaced_token && !result->misplaced)
        result->misplaced = program_keep_attempt(checker->programs, program);
}

static void add_to_result(const struct checking *checking, const struct case_check *check,
                          size_t strategy)
{
    const struct reply *const reply = &check->replies[strategy];
    struct check_result *const result = &checking->results[strategy];
    const enum cause wanted = checking->checker->wanted;
    if (has_failed(reply)) {
        if (!wanted || reply->cause == wanted)
            add_failure(checking, check, strategy);
        return;
    }
    const bool is_confirmed = reply->status == STATUS_OK && reply->cause != CAUSE_UNCHECKED;
    const uint32_t confirmed = is_confirmed ? reply->checked.confirmed : 0;
    result->generator_changes_globals |= is_confirmed && check->inputs->opened.changes_globals;
    result->has_run |= reply->status == STATUS_OK;
    result->checked += confirmed;
    result->passed_over += check->inputs->inputs - confirmed;
    if (checking->checker->programs && reply->status == STATUS_OK)
        add_usage(checking, reply, strategy);
}

/* The first after this one whose generator is not exhausted. */
static size_t next_trial(const struct checking *checking, size_t index)
{
    do
        index++;
    while (index < checking->trials.count &&
           is_exhausted(&checking->variety, checking->trials.at[index]));
    return index;
}

/* Makes a program's input, and looks at it. */
static bool is_wanted_input(struct checking *checking, const struct case_spec *spec)
{
    const struct checker *const checker = checking->checker;
    const struct trial trial = checking->trials.at[checking->at];
    const size_t next = next_trial(checking, checking->at);
    const struct case_spec coming =
        spec_of(checking, next < checking->trials.count ? next : checking->at);
    const struct text *const input =
        program_peek(checker->programs, spec, next < checking->trials.count ? &coming : NULL);
    if (!input)
        return true; /* for its failure */
    const bool is_new = variety_add(checking->pool, &checking->variety, trial, input);
    return (is_new || !trial.is_optional) &&
           (checker->shorter_than == 0 || input->length < checker->shorter_than);
}

static void take_trial(struct checking *checking)
{
    const struct case_spec spec = spec_of(checking, checking->at);
    if (checking->checker->programs && !is_wanted_input(checking, &spec))
        return;
    const bool has_ladder = spec.size > 0 && !spec.planned->strategies.at->command;
    struct case_check check = has_ladder ? climb(checking, &spec) : ask_each(checking, &spec);
    for (size_t i = 0; i < spec.planned->chosen && !interrupted(); i++) {
        if (part_of(checking, i) == PART_CHECKED)
            add_to_result(checking, &check, i);
    }
    pool_free(&check.pool);
}

static bool has_anyone_left(const struct checking *checking)
{
    for (size_t i = 0; i < checking->checker->planned->chosen; i++) {
        if (part_of(checking, i) == PART_CHECKED)
            return true;
    }
    return false;
}

struct checked_trials check_trials(const struct checker *checker, struct trials trials)
{
    struct pool *const pool = checker->plan->pool;
    struct checking checking = {
        checker, pool, trials,
        .results = pool_array(pool, checker->planned->chosen, sizeof *checking.results)};
    const double started = clock_awake();
    bool is_cut_short = false;
    for (; checking.at < trials.count && has_anyone_left(&checking) && !interrupted();
         checking.at = next_trial(&checking, checking.at)) {
        const double share =
            checker->seconds > 0 ? (clock_awake() - started) / checker->seconds : 0;
        is_cut_short = trials.at[checking.at].is_optional && share > 1;
        if (is_cut_short)
            break;
        if (checker->progress)
            checker->progress(checker->state,
                              fmin(1, fmax((double)checking.at / (double)trials.count, share)),
                              checking.at);
        take_trial(&checking);
    }
    checker->runner->end_round(checker->runner->state);
    return (struct checked_trials){checking.results, is_cut_short,
                                   find_unvaried(pool, &checking.variety, checker->plan->options)};
}
