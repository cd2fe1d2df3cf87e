#include "check/problem_check.h"

#include <inttypes.h>
#include <string.h>

#include "check/ladder.h"
#include "check/sample.h"
#include "support/interrupt.h"

enum { LONGEST_SHOWN = 150 };

/* A fault may need many calls in one process, so each strategy gets a sample as in a run. */
static void call_again(struct case_check *check, size_t strategy)
{
    struct reply *const reply = pool_array(&check->pool, 1, sizeof *reply);
    const struct sample_plan plan = sample_plan_for(&check->pool, check, strategy);
    const struct request request = sample_request(&check->spec, &plan, 1);
    sample_take(check->runner, &check->spec, &plan, &request, reply);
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
        result->generator_changes_globals |= check->inputs->opened.changes_globals;
        result->checked += reply->checked.confirmed;
        result->passed_over += check->inputs->inputs - reply->checked.confirmed;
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

/* Edge cases are many, have no smaller size, and need no more calls. */
static void check_edge_case(struct pool *pool, const struct runner *runner,
                            const struct case_spec *spec, struct check_result *results)
{
    bool is_needed = false;
    for (size_t i = 0; i < spec->planned->chosen; i++)
        is_needed |= results[i].status == STATUS_OK;
    if (!is_needed)
        return;
    struct case_check check = case_check_open(runner, spec);
    for (size_t i = 0; i < spec->planned->chosen && !interrupted(); i++) {
        check.is_wrong[i] = results[i].status != STATUS_OK;
        if (!check.is_wrong[i] && case_check_admits(&check, i))
            case_check_ask(&check, i);
    }
    case_check_confirm(&check);
    for (size_t i = 0; i < spec->planned->chosen && !interrupted(); i++)
        add_to_result(pool, &check, &check.replies[i], &results[i]);
    pool_free(&check.pool);
}

static void check_size(struct pool *pool, const struct runner *runner, const struct case_spec *spec,
                       struct ladder *ladders, struct check_result *results)
{
    for (size_t i = 0; i < spec->planned->chosen; i++) {
        ladders[i].is_wrong = results[i].status != STATUS_OK;
        ladders[i].deadline = ladders[i].is_wrong ? 0 : spec->plan->options->timeout;
    }
    struct case_check check = ladders_climb(runner, *spec, ladders);
    for (size_t i = 0; i < spec->planned->chosen && !interrupted(); i++) {
        if (ladders[i].is_wrong)
            continue;
        if (check.replies[i].status == STATUS_OK)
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
            edge_case_name(pool, text), "", problem->workloads->axis, &text_source, .text = text,
            .length = strlen(text)};
        if (!keeps_limits || judge_allows(problem, text))
            APPEND(pool, cases.at, cases.count, edge);
    }
    return cases;
}

const struct check_result *check_problem(struct pool *pool, const struct runner *runner,
                                         const struct plan *plan,
                                         const struct problem_plan *planned)
{
    struct check_result *const results = pool_array(pool, planned->chosen, sizeof *results);
    for (size_t i = 0; i < planned->chosen; i++)
        results[i].detail = "";
    struct case_spec spec = {.plan = plan, .planned = planned, .seed = plan->options->seed};
    const struct workloads edge_cases = edge_cases_of(pool, plan, planned);
    for (size_t i = 0; i < edge_cases.count && !interrupted(); i++) {
        spec.workload = &edge_cases.at[i];
        check_edge_case(pool, runner, &spec, results);
    }
    for (size_t w = 0; w < planned->workload_count; w++) {
        struct ladder *const ladders = pool_array(pool, planned->strategies.count, sizeof *ladders);
        spec.workload = planned->workloads[w].workload;
        for (size_t i = 0; i < planned->workloads[w].size_count && !interrupted(); i++) {
            spec.size = planned->workloads[w].sizes[i];
            check_size(pool, runner, &spec, ladders, results);
        }
    }
    runner->end_round(runner->state);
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
