#include "history/narrow.h"
#include "analysis/findings.h"
#include "plan/steps.h"
#include "schedule/rounds.h"

enum { ALL_UP_TO = 16, FIRST_STRETCHES = 8, MOST_FOLLOWED = 4, MOST_TRIED = 100, PROBE_ROUNDS = 8 };
static const double WORK_THAT_GUIDES = 0.03;

/* The commits between two that raced. */
struct stretch {
    size_t before, after;
    double change; /* how far its time or work has moved, as a logarithm */
};

LIST_TYPE(stretches, struct stretch);

struct narrowing {
    const struct plan *plan;
    struct build_records commits; /* the builder's own */
    const struct runner *runner;
    struct observer observer;
    bool *in_probe; /* by commit */
    bool *is_kept;  /* for the run itself */
};

/* The untried commit that is nearest to the middle, or NO_INDEX. */
static size_t middle_of(struct build_records commits, struct stretch stretch)
{
    const size_t middle = (stretch.before + stretch.after) / 2;
    for (size_t away = 0; middle + away < stretch.after; away++) {
        if (middle + away > stretch.before && commits.at[middle + away].state == BUILD_UNTRIED)
            return middle + away;
        if (middle > stretch.before + away && commits.at[middle - away].state == BUILD_UNTRIED)
            return middle - away;
    }
    return NO_INDEX;
}

static size_t count_tried(struct build_records commits)
{
    size_t count = 0;
    for (size_t i = 0; i < commits.count; i++)
        count += commits.at[i].state != BUILD_UNTRIED && commits.at[i].state != BUILD_BEFORE_BASE;
    return count;
}

/* Of neighbours with the same code, the last stands for all. */
static void pass_over_same_code(const struct narrowing *narrowing)
{
    const struct build_records commits = narrowing->commits;
    for (size_t i = commits.count - 1, next = i; i-- > 0;) {
        if (commits.at[i].state != BUILD_MEASURED)
            continue;
        if (!are_same_code(&commits.at[i], &commits.at[next])) {
            next = i;
            continue;
        }
        commits.at[i].state = BUILD_PASSED;
        narrowing->in_probe[next] |= narrowing->in_probe[i];
        narrowing->is_kept[next] |= narrowing->is_kept[i];
    }
}

/* Returns whether there are any. A commit is not to blame where the last one fails as well. */
static bool step_over_other_answers(struct build_records commits,
                                    const struct operation_record *record)
{
    bool has_any = false;
    for (size_t i = 0; i < record->strategy_count; i++) {
        const struct strategy_record *const strategy = &record->strategies[i];
        const size_t present = present_build_of(record, i);
        FOR_EACH (const struct workload_record, workload, record->workloads,
                  record->workload_count) {
            FOR_EACH (const struct case_record, at, workload->cases, workload->case_count) {
                if (cell_is_astray(&at->cells[i]) && present != NO_INDEX &&
                    at->cells[present].status == STATUS_OK) {
                    commits.at[strategy->build->place].state = BUILD_OTHER_ANSWERS;
                    has_any = true;
                }
            }
        }
    }
    return has_any;
}

/* A short race may leave a real change unclear, so its estimate and the count are enough to look
 * closer. */
static double suspicion_of(const struct change *step)
{
    const double work = fabs(log(step->work_ratio)), time = fabs(log(step->time_ratio));
    if (step->dropped.workload || step->altered.workload)
        return INFINITY;
    if (is_difference(step->verdict))
        return 1 + fabs(log(step->most.ratio.value));
    const bool is_suspect =
        step->verdict != VERDICT_SAME && (time > LEAST_STEP || work > WORK_THAT_GUIDES);
    return is_suspect ? fmax(time, work) : 0;
}

static int largest_first(const void *left, const void *right)
{
    return order_of(((const struct stretch *)right)->change,
                    ((const struct stretch *)left)->change);
}

/* Nothing has compared the commits below the first that races. If the one before them was stepped
 * over, they may hold any change. */
static struct stretch below_the_first(struct build_records commits)
{
    struct stretch stretch = {.change = INFINITY};
    for (; commits.at[stretch.after].state != BUILD_MEASURED &&
           commits.at[stretch.after].state != BUILD_PASSED;
         stretch.after++) {
        if (commits.at[stretch.after].state != BUILD_UNTRIED)
            stretch.before = stretch.after;
    }
    return stretch;
}

static void add_suspects(struct pool *pool, const struct operation_finding *operation,
                         struct stretches *suspects)
{
    const struct strategy_record *const strategies = operation->record->strategies;
    FOR_EACH (const struct change, step, operation->steps.at, operation->steps.count) {
        const struct stretch stretch = {strategies[step->other].build->place,
                                        strategies[step->present].build->place, suspicion_of(step)};
        size_t i = 1;
        while (i < suspects->count && suspects->at[i].before != stretch.before)
            i++;
        if (i < suspects->count)
            suspects->at[i].change = fmax(suspects->at[i].change, stretch.change);
        else if (stretch.change > 0)
            APPEND(pool, suspects->at, suspects->count, stretch);
    }
}

static struct stretches find_suspects(const struct narrowing *narrowing,
                                      const struct findings *findings)
{
    struct pool *const pool = narrowing->plan->pool;
    struct stretches suspects = {0};
    APPEND(pool, suspects.at, suspects.count, below_the_first(narrowing->commits));
    for (size_t o = 0; o < findings->results->operation_count; o++)
        add_suspects(pool, &findings->operations[o], &suspects);
    qsort(suspects.at, suspects.count, sizeof *suspects.at, largest_first);
    return suspects;
}

/* Races the commits of the probe, again if any had to be stepped over. */
static bool probe(const struct narrowing *narrowing, uint64_t rounds, struct stretches *suspects,
                  struct error *error)
{
    bool done = true;
    for (bool is_due = true; done && is_due;) {
        pass_over_same_code(narrowing);
        struct results results;
        done = rounds_probe(plan_with_builds(*narrowing->plan, narrowing->in_probe), rounds,
                            narrowing->runner, narrowing->observer, &results, error);
        if (done) {
            const struct findings *const findings = findings_of(
                &results.pool, &results, &(struct question){.min_effect = DEFAULT_MIN_EFFECT});
            is_due = false;
            for (size_t o = 0; o < results.operation_count; o++)
                is_due |= step_over_other_answers(narrowing->commits, &results.operations[o]);
            is_due &= rounds > 1;
            *suspects = find_suspects(narrowing, findings);
        }
        results_free(&results);
    }
    return done;
}

/* Builds a commit inside the stretch, unless none is left that does build. */
static bool split(const struct narrowing *narrowing, struct stretch stretch, bool *has_split,
                  struct error *error)
{
    const struct build_records commits = narrowing->commits;
    const struct build_record *const last = &commits.at[stretch.after];
    for (size_t i = stretch.after; i > stretch.before; i--) {
        if (are_same_code(&commits.at[i], last))
            stretch.after = i;
    }
    for (size_t middle;
         (middle = middle_of(commits, stretch)) != NO_INDEX && count_tried(commits) < MOST_TRIED;) {
        if (!try_build(narrowing->plan, middle, error))
            return false;
        narrowing->in_probe[middle] = true;
        if (commits.at[middle].state == BUILD_MEASURED) {
            *has_split = true;
            break;
        }
    }
    return true;
}

/* Plans the next probe. Sets `*has_split` if there is to be one. */
static bool follow(const struct narrowing *narrowing, struct stretches suspects, bool *has_split,
                   struct error *error)
{
    size_t followed = 0;
    for (size_t i = 0; i < narrowing->commits.count; i++)
        narrowing->in_probe[i] = false;
    FOR_EACH (const struct stretch, at, suspects.at, suspects.count) {
        bool is_split = false;
        if (followed < MOST_FOLLOWED && !split(narrowing, *at, &is_split, error))
            return false;
        bool *const marks =
            is_split || followed == MOST_FOLLOWED ? narrowing->in_probe : narrowing->is_kept;
        marks[at->before] = marks[at->after] = true;
        followed += is_split;
    }
    *has_split = followed > 0;
    return true;
}

static bool try_first_commits(const struct narrowing *narrowing, struct error *error)
{
    const struct build_records commits = narrowing->commits;
    const size_t stretches = commits.count <= ALL_UP_TO ? commits.count - 1 : FIRST_STRETCHES;
    for (size_t i = 0; i <= stretches; i++) {
        const size_t commit = i * (commits.count - 1) / stretches;
        if (commits.at[commit].state == BUILD_UNTRIED && !try_build(narrowing->plan, commit, error))
            return false;
        narrowing->is_kept[commit] = true;
    }
    for (size_t i = 0; i < commits.count; i++)
        narrowing->in_probe[i] = commits.at[i].state == BUILD_MEASURED;
    return true;
}

/* The base races whatever it answers, since the total is against it. */
static void choose_racers(const struct narrowing *narrowing)
{
    const struct build_records commits = narrowing->commits;
    FOR_EACH (struct build_record, commit, commits.at, commits.count) {
        if (commit->side == SIDE_BETWEEN && commit->state == BUILD_MEASURED &&
            !narrowing->is_kept[commit->place])
            commit->state = BUILD_PASSED;
    }
    pass_over_same_code(narrowing);
    const struct build_record *base = NULL;
    FOR_EACH (struct build_record, commit, commits.at, commits.count) {
        if (commit->side == SIDE_BASE && commit->state != BUILD_BROKEN) {
            commit->state = BUILD_MEASURED;
            base = commit;
        } else if (base && commit->side == SIDE_BETWEEN && commit->state == BUILD_MEASURED) {
            commit->state = are_same_code(base, commit) ? BUILD_PASSED : BUILD_MEASURED;
            return;
        }
    }
}

bool narrow(const struct plan *plan, const struct runner *runner, struct observer observer,
            struct progress progress, struct error *error)
{
    const struct build_records commits = plan->builder->records;
    struct pool *const pool = plan->pool;
    const struct narrowing narrowing = {plan,
                                        commits,
                                        runner,
                                        observer,
                                        pool_array(pool, commits.count, sizeof(bool)),
                                        pool_array(pool, commits.count, sizeof(bool))};
    progress.commits = commits;
    if (!progress_save(pool, &progress, error) || !try_first_commits(&narrowing, error))
        return false;
    /* A short range races whole, and needs only its answers checked. */
    const uint64_t rounds = commits.count <= ALL_UP_TO ? 1 : PROBE_ROUNDS;
    for (bool has_split = true; has_split;) {
        struct stretches suspects = {0};
        if (!progress_save(pool, &progress, error) ||
            !probe(&narrowing, rounds, &suspects, error) ||
            !follow(&narrowing, suspects, &has_split, error))
            return false;
    }
    choose_racers(&narrowing);
    return true;
}
