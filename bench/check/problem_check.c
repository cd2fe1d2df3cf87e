#include "check/problem_check.h"

#include <inttypes.h>
#include <string.h>

#include "check/sample.h"
#include "support/cores.h"
#include "support/interrupt.h"
#include "support/lanes.h"

enum { LONGEST_SHOWN = 150, BUILT_IN_INPUTS = 128 };

/* A fault may need many calls in one process, so the user's code gets as many as a run would make.
 */
static void call_again(struct case_check *check, size_t strategy)
{
    struct reply *const reply = pool_array(&check->pool, 1, sizeof *reply);
    struct sample_plan plan = sample_plan_for(&check->pool, check, strategy);
    struct request request = sample_request(&plan, check->spec.plan, 1);
    request.repeats = 1;
    sample_take(check->runner, &check->spec, &plan, &request, reply);
    if (reply->status == STATUS_OK && plan.strategy->digest) {
        /* The check ran cold, so only that first sample tells how many. */
        plan.call_seconds = reply->seconds / (double)request.calls;
        request = sample_request(&plan, check->spec.plan, 1);
        sample_take(check->runner, &check->spec, &plan, &request, reply);
    }
    if (reply->status != STATUS_OK)
        memcpy(&check->replies[strategy], reply, reply_bytes(0));
}

static void add_to_result(struct pool *pool, const struct case_check *check,
                          const struct reply *reply, struct check_result *result)
{
    const struct case_spec *const spec = &check->spec;
    const bool differs = reply->cause == CAUSE_ANSWERS_CHANGED ||
                         reply->cause == CAUSE_OTHER_INPUTS || reply->cause == CAUSE_DISAGREED;
    if (reply->status == STATUS_OK && reply->cause != CAUSE_UNCHECKED && !differs) {
        result->generator_changes_globals |= check->inputs->changes_globals;
        result->checked += reply->confirmed;
        result->passed_over += check->inputs->inputs - reply->confirmed;
        return;
    }
    if (!status_is_failure(reply->status) && !is_setup_failure(reply->cause) && !differs) {
        result->passed_over += check->inputs->inputs;
        return;
    }
    result->status = reply->status == STATUS_OK ? STATUS_SKIPPED : reply->status;
    result->cause = reply->cause;
    if (reply->names_input)
        result->detail = pool_format(pool, "%s", reply->detail);
    else if (spec->size == 0)
        result->detail = pool_format(pool, "%s, on %s", reply->detail, spec->workload->name);
    else
        result->detail = pool_format(pool, "%s, on %s at size %" PRIu64, reply->detail,
                                     spec->workload->name, spec->size);
}

static void check_case(struct pool *pool, const struct runner *runner, const struct case_spec *spec,
                       struct check_result *results)
{
    const size_t chosen = spec->planned->chosen;
    size_t left = 0;
    for (size_t i = 0; i < chosen; i++)
        left += results[i].status == STATUS_OK;
    if (left == 0)
        return;
    struct case_check check = case_check_open(runner, spec);
    for (size_t i = 0; i < chosen && !interrupted(); i++) {
        check.is_wrong[i] = results[i].status != STATUS_OK;
        if (check.is_wrong[i] || !case_check_admits(&check, i))
            continue;
        if (!claims_too_slow(&check, i))
            case_check_ask(&check, i);
        else if (spec->plan->options->strategies.count > 0 && spec->size > 0)
            case_check_try(&check, i); /* a claim is only an upper bound */
    }
    case_check_confirm(&check);
    for (size_t i = 0; i < chosen && !interrupted(); i++) {
        /* The edge cases are many, and such a fault does not need them. */
        if (check.replies[i].status == STATUS_OK && spec->size > 0)
            call_again(&check, i);
        add_to_result(pool, &check, &check.replies[i], &results[i]);
    }
    pool_free(&check.pool);
}

static const char *edge_case_name(struct pool *pool, const char *text)
{
    struct text line = {.pool = pool};
    text_add_escaped(&line, text, "\n", (const char *const[]){" "});
    if (line.length > LONGEST_SHOWN)
        return pool_format(pool, "the input \"%.*s...\"", LONGEST_SHOWN, line.at);
    return pool_format(pool, "the input \"%.*s\"", (int)line.length - 1, line.at);
}

struct workloads edge_cases_of(struct pool *pool, const struct plan *plan,
                               const struct problem_plan *planned)
{
    const struct problem *const problem = planned->problem;
    /* A program is owed only what a judge would give it. */
    const bool keeps_limits = plan->options->programs.count > 0 &&
                              !(plan->options->no_limits && plan->purpose == FOR_CHECK);
    struct workloads cases = {0};
    for (size_t i = 0; planned->has_edge_cases; i++) {
        const char *const text = problem->judge->edge_case(pool, i);
        if (!text)
            break;
        const struct workload edge = {
            edge_case_name(pool, text), "", problem->workloads->axis, SOURCE_TEXT, .text = text,
            .length = strlen(text)};
        if (!keeps_limits || judge_allows(problem, text))
            APPEND(pool, cases.at, cases.count, edge);
    }
    return cases;
}

struct case_specs {
    struct case_spec *at;
    size_t count;
};

static struct case_specs list_cases(struct pool *pool, const struct plan *plan,
                                    const struct problem_plan *planned)
{
    struct case_specs cases = {0};
    struct case_spec spec = {.plan = plan, .planned = planned, .seed = plan->options->seed};
    const struct workloads edge_cases = edge_cases_of(pool, plan, planned);
    for (size_t i = 0; i < edge_cases.count; i++) {
        spec.workload = &edge_cases.at[i];
        APPEND(pool, cases.at, cases.count, spec);
    }
    for (const struct workload_plan *at = planned->workloads;
         at < planned->workloads + planned->workload_count; at++) {
        spec.workload = at->workload;
        for (size_t i = 0; i < at->size_count; i++) {
            spec.size = at->sizes[i];
            const bool has_many = at->workload->source == SOURCE_WRITER && !at->workload->worst &&
                                  at->workload->axis->inputs(spec.size) > BUILT_IN_INPUTS;
            spec.inputs = has_many && are_all_built_in(planned) ? BUILT_IN_INPUTS : 0;
            APPEND(pool, cases.at, cases.count, spec);
        }
    }
    return cases;
}

struct work {
    struct pool *pool;
    const struct runner *runner;
    struct case_specs cases;
    uint32_t lanes;
    struct check_result *results; /* by lane, and then by strategy */
};

static void check_in_lane(void *state, uint32_t lane)
{
    const struct work *const work = state;
    for (size_t i = lane; i < work->cases.count && !interrupted(); i += work->lanes)
        check_case(work->pool, work->runner, &work->cases.at[i],
                   &work->results[lane * work->cases.at[i].planned->chosen]);
    work->runner->end_round(work->runner->state);
}

/* A pass needs only the counts. Any failure is found again in one lane, so that it is the first. */
static bool passes_in_lanes(struct work work, size_t chosen, struct check_result *results)
{
    const size_t count = work.lanes * chosen;
    work.results = lanes_share(count * sizeof *work.results);
    bool passes = lanes_run(work.lanes, check_in_lane, &work, &(struct error){0});
    for (size_t i = 0; i < count; i++)
        passes &= work.results[i].status == STATUS_OK;
    for (size_t i = 0; passes && i < count; i++) {
        results[i % chosen].checked += work.results[i].checked;
        results[i % chosen].passed_over += work.results[i].passed_over;
    }
    lanes_unshare(work.results, count * sizeof *work.results);
    return passes;
}

const struct check_result *check_problem(struct pool *pool, const struct runner *runner,
                                         const struct plan *plan,
                                         const struct problem_plan *planned)
{
    struct check_result *const results = pool_array(pool, planned->chosen, sizeof *results);
    for (size_t i = 0; i < planned->chosen; i++)
        results[i].detail = "";
    struct work work = {pool, runner, list_cases(pool, plan, planned), cores_default_threads(),
                        results};
    /* A user's code may not be fit to run beside itself. */
    if (!are_all_built_in(planned) || !passes_in_lanes(work, planned->chosen, results)) {
        work.lanes = 1;
        check_in_lane(&work, 0);
    }
    for (size_t i = 0; i < planned->chosen; i++) {
        if (results[i].status == STATUS_OK && results[i].checked == 0 &&
            !planned->problem->answers_differ)
            results[i] = (struct check_result){
                .status = STATUS_SKIPPED,
                .detail = "none of its answers could be confirmed, because every input was too "
                          "large or too slow for it, or no other strategy gave an answer"};
    }
    return results;
}
