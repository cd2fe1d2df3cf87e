#include "search/search.h"
#include "plan/steps.h"
#include "support/process.h"

enum { LARGEST_SEARCHED = 16384 };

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

LIST_TYPE(spaces, struct search_space);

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
        if (workload->make && !workload->worst)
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

static struct worst search_strategy(struct searcher searcher)
{
    const struct plan *const plan = searcher.spec.plan;
    const struct problem_plan *const planned = searcher.spec.planned;
    const struct strategy *const strategy = &planned->strategies.at[searcher.strategy];
    const struct spaces spaces = spaces_for(plan->pool, planned, strategy);
    uint64_t sizes[MAX_WORST_SIZES + 1];
    choose_sizes(plan, planned, strategy, sizes);
    searcher.sizes = sizes;
    searcher.seconds = plan->options->search_seconds / (double)spaces.count;
    struct worst worst = {0};
    for (size_t i = 0; i < spaces.count && !interrupted(); i++) {
        searcher.spec.workload = &spaces.at[i].generator;
        struct worst found = search_each_size(&searcher);
        if (!found.sizes[0])
            continue;
        confirm_worst(&searcher, workload_named(planned->problem, spaces.at[i].usual), &found);
        if (!worst.sizes[0] || is_worse(&found.record, &worst.record))
            worst = found;
    }
    if (!worst.sizes[0] && !interrupted())
        note("%s: %s is not searched; that needs a generator that works at a size of up to %d, "
             "with up to %d draws",
             planned->problem->name, strategy->name, LARGEST_SEARCHED, MAX_DRAWS / 4);
    return worst;
}

/* 0 if it cannot be made. It is short enough for any reader of JSON. */
static uint64_t digest_of_input(const struct plan *plan, const struct problem_plan *planned,
                                const struct runner *runner, const struct worst *worst)
{
    static struct reply reply;
    const struct case_spec spec = {plan,
                                   planned,
                                   workload_of_worst(plan->pool, planned->problem, worst),
                                   worst->sizes[0],
                                   plan->options->seed,
                                   .inputs = 1};
    if (!spec.workload)
        return 0;
    runner->open(runner->state, &spec, &reply);
    return reply.status == STATUS_OK ? reply.opened.portable_digest >> 16 : 0;
}

void note_changed_generators(const struct plan *plan, const struct runner *runner)
{
    if (!plan->options->worst_from)
        return;
    FOR_EACH (const struct problem_plan, planned, plan->problems, plan->problem_count) {
        FOR_EACH (const struct worst, worst, plan->worsts.at, plan->worsts.count) {
            const uint64_t digest = digest_of_input(plan, planned, runner, worst);
            if (digest && worst->record.digest && digest != worst->record.digest)
                note("warning: the generator has changed, so worst-for-%s is no longer the input "
                     "that "
                     "was found; search again with --find-worst",
                     worst->record.strategy);
        }
    }
    runner->end_round(runner->state);
}

bool find_worst(const struct plan *plan, const struct runner *runner, struct worsts *worsts,
                struct error *error)
{
    struct pool pool = {0};
    struct searcher searcher = {runner,
                                {.plan = plan, .seed = plan->options->seed},
                                .board = pool_array(&pool, 1, sizeof *searcher.board)};
    FOR_EACH (const struct problem_plan, planned, plan->problems, plan->problem_count) {
        searcher.spec.planned = planned;
        if (spaces_for(&pool, planned, planned->strategies.at).count == 0) {
            note("%s has no generator to search", planned->problem->name);
            continue;
        }
        for (searcher.strategy = 0; searcher.strategy < planned->chosen && !interrupted();
             searcher.strategy++) {
            const struct strategy *const strategy = &planned->strategies.at[searcher.strategy];
            if (is_yardstick(strategy) || is_other_build(strategy->build))
                continue;
            note("searching for the worst input of %s", strategy->name);
            struct worst worst = search_strategy(searcher);
            if (!worst.sizes[0])
                continue;
            worst.record.digest = digest_of_input(plan, planned, runner, &worst);
            APPEND(plan->pool, worsts->at, worsts->count, worst);
        }
    }
    runner->end_round(runner->state);
    pool_free(&pool);
    return not_interrupted(error);
}
