#include "measure/audit.h"

#include <inttypes.h>

#include "measure/referee.h"
#include "support/interrupt.h"

static void enter(struct pool *pool, const struct site *site, uint32_t inputs,
                  const struct reply *check, struct audit *audit)
{
    if (check->status == STATUS_OK && !same(check->detail, DETAIL_UNCHECKED)) {
        audit->checked += inputs;
    } else if (check->status == STATUS_WRONG || check->status == STATUS_TIMEOUT ||
               check->status == STATUS_CRASHED) {
        audit->status = check->status;
        audit->detail = check->status == STATUS_WRONG
                            ? pool_format(pool, "%s", check->detail)
                            : pool_format(pool, "%s, on %s at size %" PRIu64, check->detail,
                                          site->workload->name, site->size);
    } else {
        audit->passed_over += inputs;
    }
}

static void audit_site(struct pool *pool, const struct sampler *sampler, const struct site *site,
                       struct reply *checks, struct audit *audits)
{
    const struct contest *const contest = site->contest;
    struct reply survey;
    sampler->ask(sampler->state, site, &(struct request){.task = TASK_SURVEY}, &survey);
    for (size_t i = 0; i < contest->entrant_count; i++) {
        checks[i].status = STATUS_UNPLANNED;
        if (i >= contest->chosen || audits[i].status != STATUS_OK || interrupted())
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

const struct audit *audit_contest(struct pool *pool, const struct sampler *sampler,
                                  const struct plan *plan, const struct contest *contest)
{
    struct audit *const audits = pool_array(pool, contest->chosen, sizeof *audits);
    struct reply *const checks = pool_array(pool, contest->entrant_count, sizeof *checks);
    for (const struct course *course = contest->courses;
         course < contest->courses + contest->course_count; course++) {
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
