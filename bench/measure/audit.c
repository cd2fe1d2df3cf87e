#include "measure/audit.h"

#include <inttypes.h>

#include "measure/referee.h"
#include "support/interrupt.h"

enum { LONGEST_SHOWN = 150 };

static void enter(struct pool *pool, const struct site *site, uint32_t inputs,
                  const struct reply *check, struct audit *audit)
{
    if (check->status == STATUS_OK && !same(check->detail, DETAIL_UNCHECKED)) {
        audit->checked += inputs;
    } else if (status_is_failure(check->status)) {
        audit->status = check->status;
        audit->detail =
            check->status == STATUS_WRONG
                ? pool_format(pool, "%s", check->detail)
                : pool_format(pool, site->size ? "%s, on %s at size %" PRIu64 : "%s, on %s",
                              check->detail, site->workload->name, site->size);
    } else {
        audit->passed_over += inputs;
    }
}

static void audit_site(struct pool *pool, const struct sampler *sampler, const struct site *site,
                       struct reply *checks, struct audit *audits)
{
    const struct operation_plan *const contest = site->contest;
    struct reply survey;
    sampler->ask(sampler->state, site, &(struct request){.task = TASK_SURVEY}, &survey);
    for (size_t i = 0; i < contest->strategy_count; i++) {
        /* One that has failed is no witness either. */
        const bool failed = i < contest->chosen && audits[i].status != STATUS_OK;
        checks[i].status = failed ? STATUS_SKIPPED : STATUS_UNPLANNED;
        if (i >= contest->chosen || failed || interrupted())
            continue;
        const double seconds = claimed_seconds(site, &survey, i) * survey.inputs;
        const struct request request = {
            .task = TASK_CHECK, .entrant = i, .patience = unforecast_patience(site, &survey, i)};
        if (survey.status != STATUS_OK)
            checks[i] = survey;
        else if (!entrant_declines(site, &survey, i) && seconds < site->plan->max_call)
            sampler->ask(sampler->state, site, &request, &checks[i]);
    }
    referee_judge(sampler, site, &survey, checks);
    sampler->leave(sampler->state);
    for (size_t i = 0; i < contest->chosen; i++)
        enter(pool, site, survey.inputs, &checks[i], &audits[i]);
}

static void audit_edge_cases(struct pool *pool, const struct sampler *sampler, struct site site,
                             struct reply *checks, struct audit *audits)
{
    const struct operation *const operation = site.contest->operation;
    const char *text = NULL;
    for (size_t i = 0; !interrupted() && (text = operation->judge->edge_case(pool, i)); i++) {
        struct text line = {.pool = pool};
        text_add_escaped(&line, text, "\n", (const char *const[]){" "});
        const bool cut = line.length > LONGEST_SHOWN;
        const struct workload edge_case = {
            .name =
                pool_format(pool, "the input \"%.*s%s\"",
                            cut ? LONGEST_SHOWN : (int)line.length - 1, line.at, cut ? "..." : ""),
            .axis = operation->workloads->axis,
            .text = text,
            .length = line.length};
        site.workload = &edge_case;
        audit_site(pool, sampler, &site, checks, audits);
    }
}

const struct audit *audit_contest(struct pool *pool, const struct sampler *sampler,
                                  const struct plan *plan, const struct operation_plan *contest)
{
    struct audit *const audits = pool_array(pool, contest->chosen, sizeof *audits);
    struct reply *const checks = pool_array(pool, contest->strategy_count, sizeof *checks);
    if (contest->operation->judge)
        audit_edge_cases(pool, sampler, (struct site){.plan = plan, .contest = contest}, checks,
                         audits);
    for (size_t c = 0; c < contest->workload_count; c++) {
        const struct workload_plan *const course = &contest->workloads[c];
        for (size_t i = 0; i < course->size_count && !interrupted(); i++)
            audit_site(
                pool, sampler,
                &(struct site){plan, contest, course->workload, course->sizes[i], plan->seed},
                checks, audits);
    }
    for (size_t i = 0; i < contest->chosen; i++) {
        if (audits[i].status == STATUS_OK && !audits[i].checked)
            audits[i] =
                (struct audit){STATUS_SKIPPED,
                               "no input was within its reach and that of a second strategy", 0, 0};
    }
    return audits;
}
