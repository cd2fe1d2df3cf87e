#include "check/problem_check.h"

#include <inttypes.h>
#include <string.h>

#include "check/sample.h"
#include "support/interrupt.h"

enum { LONGEST_SHOWN = 150 };

/* A fault may need many calls in one process, so the user's code gets as many as a run would make.
 */
static void call_again(struct case_check *check, size_t strategy)
{
    struct reply *const reply = pool_array(&check->pool, 1, sizeof *reply);
    struct sample_plan plan = sample_plan_for(&check->pool, check, strategy);
    struct request request = sample_request(&plan, check->spec.plan, 1);
    request.repeats = 1;
    sample_take(check->sampler, &check->spec, &plan, &request, reply);
    if (reply->status == STATUS_OK &&
        (plan.strategy->role == ROLE_ADDED || is_own(check->spec.operation->operation))) {
        /* The check ran cold, so only that first sample tells how many. */
        plan.call_seconds = reply->seconds / (double)request.calls;
        request = sample_request(&plan, check->spec.plan, 1);
        sample_take(check->sampler, &check->spec, &plan, &request, reply);
    }
    if (reply->status != STATUS_OK)
        reply_set(&check->replies[strategy], reply->cause, "%s", reply->detail);
}

static void add_to_result(struct pool *pool, const struct case_check *check,
                          const struct reply *reply, struct check_result *result)
{
    const struct case_spec *const spec = &check->spec;
    const bool differs =
        reply->cause == CAUSE_ANSWERS_CHANGED || reply->cause == CAUSE_OTHER_INPUTS;
    if (reply->status == STATUS_OK && reply->cause != CAUSE_UNCHECKED && !differs) {
        result->generator_changes_globals |= check->inputs->changes_globals;
        result->checked += check->inputs->inputs;
        return;
    }
    if (!status_is_failure(reply->status) && !is_generator_failure(reply->cause) && !differs) {
        result->passed_over += check->inputs->inputs;
        return;
    }
    result->status = reply->status == STATUS_OK ? STATUS_SKIPPED : reply->status;
    result->cause = reply->cause;
    if (strstr(reply->detail, " on the input ") || strstr(reply->detail, " on the first input "))
        result->detail = pool_format(pool, "%s", reply->detail);
    else if (spec->size == 0)
        result->detail = pool_format(pool, "%s, on %s", reply->detail, spec->workload->name);
    else
        result->detail = pool_format(pool, "%s, on %s at size %" PRIu64, reply->detail,
                                     spec->workload->name, spec->size);
}

static void check_case(struct pool *pool, const struct sampler *sampler,
                       const struct case_spec *spec, struct check_result *results)
{
    const size_t chosen = spec->operation->chosen;
    size_t left = 0;
    for (size_t i = 0; i < chosen; i++)
        left += results[i].status == STATUS_OK;
    if (left == 0)
        return;
    struct case_check check = case_check_open(sampler, spec);
    for (size_t i = 0; i < chosen && !interrupted(); i++) {
        check.is_wrong[i] = results[i].status != STATUS_OK;
        if (check.is_wrong[i] || !case_check_admits(&check, i))
            continue;
        if (!claims_too_slow(&check, i))
            case_check_ask(&check, i);
        else if (spec->plan->has_named_strategies && spec->size > 0)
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

static void check_edge_cases(struct pool *pool, const struct sampler *sampler,
                             struct case_spec spec, struct check_result *results)
{
    const struct operation *const operation = spec.operation->operation;
    for (size_t i = 0; operation->extension->judge && !interrupted(); i++) {
        const char *const text = operation->extension->judge->edge_case(pool, i);
        if (!text)
            return;
        spec.workload = &(const struct workload){.name = edge_case_name(pool, text),
                                                 .axis = operation->workloads->axis,
                                                 .text = text,
                                                 .length = strlen(text)};
        if (!spec.plan->has_programs || judge_allows(operation, spec.workload, 0, 0))
            check_case(pool, sampler, &spec, results);
    }
}

const struct check_result *check_operation(struct pool *pool, const struct sampler *sampler,
                                           const struct plan *plan,
                                           const struct operation_plan *operation)
{
    struct check_result *const results = pool_array(pool, operation->chosen, sizeof *results);
    for (size_t i = 0; i < operation->chosen; i++)
        results[i].detail = "";
    struct case_spec spec = {.plan = plan, .operation = operation};
    check_edge_cases(pool, sampler, spec, results);
    for (size_t w = 0; w < operation->workload_count; w++) {
        const struct workload_plan *const workload = &operation->workloads[w];
        spec.workload = workload->workload;
        for (size_t i = 0; i < workload->size_count && !interrupted(); i++) {
            spec.size = workload->sizes[i];
            check_case(pool, sampler, &spec, results);
        }
    }
    sampler->end_round(sampler->state);
    for (size_t i = 0; i < operation->chosen; i++) {
        if (results[i].status == STATUS_OK && results[i].checked == 0)
            results[i] = (struct check_result){
                .status = STATUS_SKIPPED,
                .detail = "none of its answers could be confirmed, because every input was too "
                          "large or too slow for it, or no other strategy gave an answer"};
    }
    return results;
}
