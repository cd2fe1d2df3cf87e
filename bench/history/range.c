#include "history/range.h"

#include <inttypes.h>

#include "compile/sharing.h"
#include "plan/racers.h"
#include "problem/load.h"
#include "support/interrupt.h"

static bool load_commit(struct range_of_commits *range, struct build *build,
                        struct strategies *strategies, struct error *error)
{
    const struct problem *side = NULL;
    if (!build_open(build, error))
        return false;
    if (!range->chosen.at->file && !can_load_in(build, range->plan->problems->problem))
        return FAIL(error, EXIT_USAGE,
                    "the built-in strategies need a checkout of walkbench, and yours go with --add "
                    "or --problem");
    for (size_t i = 0; i < range->chosen.count; i++) {
        const struct strategy *built = NULL;
        if (!find_in_build(build, range->plan->problems->problem, &range->chosen.at[i], &side,
                           &built, error))
            return false;
        APPEND(build->pool, strategies->at, strategies->count,
               built ? *built : (struct strategy){0});
    }
    return true;
}

bool range_try(struct range_of_commits *range, size_t commit, struct error *error)
{
    struct pool *const pool = range->plan->pool;
    struct commit_record *const record = &range->commits.at[commit];
    struct build *const last = range->plan->builds, *build = last;
    if (commit + 1 < range->commits.count) {
        build = pool_array(pool, 1, sizeof *build);
        *build = (struct build){.pool = pool,
                                .present = last,
                                .label = record->short_hash,
                                .revision = record->hash,
                                .cflags = last->cflags,
                                .command = last->command,
                                .timeout = last->timeout,
                                .placements = last->placements,
                                .counts_work = true,
                                .is_quiet = true,
                                .needs_repository = true};
    }
    note("building %s %.60s", record->short_hash, record->subject);
    if (!load_commit(range, build, &range->built[commit], error)) {
        record->state = interrupted() ? record->state : COMMIT_NO_BUILD;
        return build != last && error->status == EXIT_USAGE && !interrupted();
    }
    record->state = COMMIT_MEASURED;
    record->code = pool_format(pool, "%016" PRIx64, build->code_digest);
    return build_shows_changes(build, error) || fail_in_build(build, error);
}

bool range_open(struct plan *plan, struct commits commits, struct range_of_commits *range,
                struct error *error)
{
    const struct problem_plan *const planned = plan->problems;
    if (plan->problem_count > 1)
        return FAIL(error, EXIT_USAGE, "name an operation: a range is for just one");
    *range = (struct range_of_commits){
        .plan = plan,
        .commits = commits,
        .built = pool_array(plan->pool, commits.count, sizeof *range->built)};
    for (size_t i = 0; i < planned->chosen; i++) {
        if (!is_yardstick(&planned->strategies.at[i]))
            APPEND(plan->pool, range->chosen.at, range->chosen.count, planned->strategies.at[i]);
    }
    if (range->chosen.count == 0)
        return FAIL(error, EXIT_USAGE, "a yardstick has no other build");
    for (size_t i = commits.count; i-- > 0;) {
        if ((i + 1 == commits.count || commits.at[i].state == COMMIT_MEASURED) &&
            !range_try(range, i, error))
            return false;
    }
    return true;
}

void range_plan(const struct range_of_commits *range, const bool *wanted)
{
    struct plan *const plan = range->plan;
    struct problem_plan *const planned = plan->problems;
    const size_t last = range->commits.count - 1;
    planned->strategies = (struct strategies){0};
    planned->commits = range->commits;
    plan->has_other_builds = true;
    for (size_t s = 0; s < range->chosen.count; s++) {
        if (!range->built[last].at[s].name)
            continue;
        plan_add_strategy(plan->pool, planned, range->built[last].at[s]);
        const char *const name = planned->strategies.at[planned->chosen - 1].name;
        for (size_t i = 0; i < last; i++) {
            if (range->commits.at[i].state != COMMIT_MEASURED || (wanted && !wanted[i]) ||
                !range->built[i].at[s].name)
                continue;
            struct strategy other = range->built[i].at[s];
            other.label = range->commits.at[i].short_hash;
            other.name = pool_format(plan->pool, "%s@%s", name, other.label);
            other.other_build_of = name;
            plan_add_strategy(plan->pool, planned, other);
        }
    }
    plan_add_references(plan->pool, planned);
}
