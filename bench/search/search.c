#include "search/search.h"

#include <math.h>

#include "check/case_check.h"
#include "check/sample.h"
#include "plan/cases.h"
#include "search/ladder.h"
#include "support/interrupt.h"

enum { LARGEST_SEARCHED = 16384, SAMPLES = 3, COUNTED_INPUTS = 8 };
static const double LEAST_WORK_RATIO = 2, LEAST_TIME_RATIO = 1.5;

struct cost {
    double seconds, work; /* of one call; 0 if it failed */
    uint64_t uncounted_percent;
};

static struct cost cost_of(const struct ladder *ladder, const struct workload *workload,
                           uint64_t size, size_t strategy)
{
    struct case_spec spec = ladder->spec;
    spec.workload = workload;
    spec.size = size;
    struct case_check check = case_check_open(ladder->runner, &spec);
    struct reply *const reply = &check.replies[strategy];
    struct cost cost = {0};
    if (case_check_admits(&check, strategy))
        case_check_try(&check, strategy);
    if (reply->status == STATUS_OK) {
        const struct sample_plan plan = sample_plan_for(&check.pool, &check, strategy);
        for (uint32_t round = 1; round <= SAMPLES && reply->status == STATUS_OK; round++) {
            const struct request request = sample_request(&plan, spec.plan, round);
            sample_take(ladder->runner, &spec, &plan, &request, reply);
            cost.seconds =
                fmin(round > 1 ? cost.seconds : INFINITY, reply->seconds / (double)request.calls);
        }
        struct request request = {.task = TASK_COUNT,
                                  .timeout = spec.plan->options->timeout,
                                  .calls = (uint64_t)fmin(check.inputs->inputs, COUNTED_INPUTS)};
        ladder->runner->ask(ladder->runner->state, plan.strategy, &request, reply);
        cost.work = (double)reply->work;
        request.task = TASK_PROFILE;
        ladder->runner->ask(ladder->runner->state, plan.strategy, &request, reply);
        cost.uncounted_percent = reply->uncounted_percent;
    }
    pool_free(&check.pool);
    return cost;
}

/* Of the quickest other strategy, on the same input. */
static struct cost cost_of_rival(const struct ladder *ladder, const struct workload *found,
                                 struct worst_record *record)
{
    const struct problem_plan *const planned = ladder->spec.planned;
    struct cost least = {0};
    for (size_t i = 0; i < planned->chosen; i++) {
        const struct strategy *const rival = &planned->strategies.at[i];
        if (rival->is_automatic || is_yardstick(rival) || rival->other_build_of)
            continue;
        const struct cost cost = cost_of(ladder, found, record->size, i);
        if (cost.seconds > 0 && (!record->rival || cost.seconds < least.seconds)) {
            least = cost;
            record->rival = rival->name;
        }
    }
    return least;
}

/* The count only guides the search. The clock has the last word. */
static void confirm(const struct ladder *ladder, const struct workload *usual_workload,
                    struct worst *worst)
{
    struct worst_record *const record = &worst->record;
    const struct workload *const found =
        workload_of_worst(ladder->spec.plan->pool, ladder->spec.planned->problem, worst);
    const struct cost cost = cost_of(ladder, found, record->size, ladder->strategy);
    const struct cost usual = ladder->board->is_relative
                                  ? cost_of_rival(ladder, found, record)
                                  : cost_of(ladder, usual_workload, record->size, ladder->strategy);
    if (cost.seconds == 0 || cost.work == 0 || usual.seconds == 0 || usual.work == 0) {
        record->outcome = WORST_STOPPED;
        return;
    }
    record->work_ratio = cost.work / usual.work;
    record->time_ratio = cost.seconds / usual.seconds;
    if (record->time_ratio >= LEAST_TIME_RATIO &&
        (record->rival || record->work_ratio >= LEAST_WORK_RATIO))
        record->outcome = WORST_FOUND;
    else if (record->outcome == WORST_NOTHING && usual.uncounted_percent > 50 && !record->rival)
        record->outcome = WORST_NOT_SEARCHED;
}

/* The largest of the user's own sizes, a factor of three apart; or else the usual ones. */
static void choose_sizes(const struct plan *plan, const struct problem_plan *planned,
                         const struct strategy *strategy, uint64_t sizes[MAX_WORST_SIZES + 1])
{
    static const uint64_t usual[] = {64, 250, 1000, 4000};
    const struct workload_plan *const first = planned->workloads;
    const bool is_own = plan->options->sizes.count > 0 || first->workload->axis->has_fixed_sizes;
    const uint64_t *const offered = is_own ? first->sizes : usual;
    uint64_t most = planned->problem->measure || !strategy->info.largest
                        ? LARGEST_SEARCHED
                        : (uint64_t)fmin((double)strategy->info.largest, LARGEST_SEARCHED);
    uint64_t falling[MAX_WORST_SIZES];
    size_t count = 0;
    for (size_t i = is_own ? first->size_count : COUNT_OF(usual);
         i-- > 0 && count < MAX_WORST_SIZES;) {
        if (offered[i] <= most) {
            falling[count++] = offered[i];
            most = offered[i] / 3;
        }
    }
    for (size_t i = 0; i <= count; i++)
        sizes[i] = i < count ? falling[count - 1 - i] : 0;
}

struct spaces {
    struct search_space *at;
    size_t count;
};

/* A strategy is searched along the axis of its claim; an automatic one along all. */
static struct spaces spaces_for(struct pool *pool, const struct problem_plan *planned,
                                const struct strategy *strategy)
{
    struct spaces spaces = {0};
    const struct search_space *const own = planned->problem->spaces;
    for (const struct search_space *at = own; at && at->generator.name; at++) {
        if (strategy->is_automatic || same(at->generator.axis->name, strategy->info.time.variable))
            APPEND(pool, spaces.at, spaces.count, *at);
    }
    if (own && spaces.count == 0)
        APPEND(pool, spaces.at, spaces.count, *own);
    for (size_t w = 0; w < planned->workload_count; w++) {
        const struct workload *const workload = planned->workloads[w].workload;
        if (workload->source == SOURCE_MAKER && !workload->worst)
            APPEND(pool, spaces.at, spaces.count,
                   ((struct search_space){*workload, workload->name}));
    }
    return spaces;
}

static bool is_worse(const struct worst_record *one, const struct worst_record *other)
{
    return one->outcome != other->outcome ? one->outcome > other->outcome
                                          : one->work_ratio > other->work_ratio;
}

static struct worst search_strategy(struct ladder ladder)
{
    const struct plan *const plan = ladder.spec.plan;
    const struct problem_plan *const planned = ladder.spec.planned;
    const struct strategy *const strategy = &planned->strategies.at[ladder.strategy];
    const struct spaces spaces = spaces_for(plan->pool, planned, strategy);
    uint64_t sizes[MAX_WORST_SIZES + 1];
    choose_sizes(plan, planned, strategy, sizes);
    ladder.sizes = sizes;
    ladder.seconds = plan->options->search_seconds / (double)spaces.count;
    struct worst worst = {0};
    for (size_t i = 0; i < spaces.count && !interrupted(); i++) {
        ladder.spec.workload = &spaces.at[i].generator;
        struct worst found = climb_ladder(&ladder);
        if (!found.sizes[0])
            continue;
        confirm(&ladder, workload_named(planned->problem, spaces.at[i].usual), &found);
        if (!worst.sizes[0] || is_worse(&found.record, &worst.record))
            worst = found;
    }
    if (!worst.sizes[0] && !interrupted())
        note("%s: %s is not searched; that needs a generator that works at a size of up to %d, "
             "with up to %d draws",
             planned->problem->name, strategy->name, LARGEST_SEARCHED, MAX_DRAWS / 4);
    return worst;
}

bool find_worst(struct plan *plan, const struct runner *runner, struct error *error)
{
    struct pool pool = {0};
    struct ladder ladder = {runner,
                            {.plan = plan, .seed = plan->options->seed},
                            .board = pool_array(&pool, 1, sizeof *ladder.board)};
    for (struct problem_plan *planned = plan->problems;
         planned < plan->problems + plan->problem_count; planned++) {
        ladder.spec.planned = planned;
        if (spaces_for(&pool, planned, planned->strategies.at).count == 0) {
            note("%s has no generator to search", planned->problem->name);
            continue;
        }
        for (ladder.strategy = 0; ladder.strategy < planned->chosen && !interrupted();
             ladder.strategy++) {
            const struct strategy *const strategy = &planned->strategies.at[ladder.strategy];
            if (is_yardstick(strategy) || strategy->other_build_of)
                continue;
            note("searching for the worst input of %s", strategy->name);
            const struct worst worst = search_strategy(ladder);
            if (worst.sizes[0])
                APPEND(plan->pool, plan->worsts.at, plan->worsts.count, worst);
        }
        plan_worst_cases(plan, planned);
    }
    runner->end_round(runner->state);
    pool_free(&pool);
    return not_interrupted(error);
}
