#include "history/narrow.h"

#include <math.h>
#include <stdlib.h>

#include "analysis/findings.h"
#include "analysis/history.h"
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
    struct range_of_commits *range;
    const struct runner *runner;
    struct observer observer;
    struct pool *pool;
    bool *in_probe; /* by commit */
    bool *is_kept;  /* for the run itself */
};

/* The untried commit that is nearest to the middle, or NO_INDEX. */
static size_t middle_of(struct commits commits, struct stretch stretch)
{
    const size_t middle = (stretch.before + stretch.after) / 2;
    for (size_t away = 0; middle + away < stretch.after; away++) {
        if (middle + away > stretch.before && commits.at[middle + away].state == COMMIT_UNTRIED)
            return middle + away;
        if (middle > stretch.before + away && commits.at[middle - away].state == COMMIT_UNTRIED)
            return middle - away;
    }
    return NO_INDEX;
}

static size_t count_tried(struct commits commits)
{
    size_t count = 0;
    for (size_t i = 0; i < commits.count; i++)
        count += commits.at[i].state != COMMIT_UNTRIED;
    return count;
}

/* Of neighbours with the same code, the last stands for all. */
static void pass_over_same_code(const struct narrowing *narrowing)
{
    const struct commits commits = narrowing->range->commits;
    for (size_t i = commits.count - 1, next = i; i-- > 0;) {
        if (commits.at[i].state != COMMIT_MEASURED)
            continue;
        if (!same(commits.at[i].code, commits.at[next].code)) {
            next = i;
            continue;
        }
        commits.at[i].state = COMMIT_PASSED;
        narrowing->in_probe[next] |= narrowing->in_probe[i];
        narrowing->is_kept[next] |= narrowing->is_kept[i];
    }
}

/* Returns whether there are any. A commit is not to blame where the last one fails as well. */
static bool step_over_other_answers(struct commits commits,
                                    const struct operation_finding *operation)
{
    const struct operation_record *const record = operation->record;
    bool has_any = false;
    FOR_EACH (const struct step, step, operation->steps, operation->step_count) {
        for (size_t w = 0; w < record->workload_count; w++) {
            for (size_t c = 0; c < record->workloads[w].case_count; c++) {
                const struct cell *const cells = record->workloads[w].cases[c].cells,
                                         *const cell = &cells[step->change->other];
                const bool differs = cell_failed(cell) || cell->cause == CAUSE_ANSWERS_CHANGED ||
                                     cell->cause == CAUSE_OTHER_INPUTS;
                if (differs && cells[strategy_index(record, step->strategy)].status == STATUS_OK) {
                    commits.at[step->before].state = COMMIT_OTHER_ANSWERS;
                    has_any = true;
                }
            }
        }
    }
    return has_any;
}

/* A short race may leave a real change unclear, so its estimate and the count are enough to look
 * closer. */
static double suspicion_of(const struct step *step)
{
    const double work = fabs(log(step->change->work_ratio)), time = fabs(log(step->time_ratio));
    if (step->change->dropped.workload)
        return INFINITY;
    if (is_difference(step->verdict))
        return 1 + fabs(log(step->most.ratio.value));
    const bool is_suspect =
        step->verdict != VERDICT_SAME && (time > LEAST_STEP || work > WORK_THAT_GUIDES);
    return is_suspect ? fmax(time, work) : 0;
}

static int largest_first(const void *left, const void *right)
{
    const double a = ((const struct stretch *)left)->change,
                 b = ((const struct stretch *)right)->change;
    return (a < b) - (a > b);
}

static struct stretches find_suspects(struct pool *pool, const struct operation_finding *operation)
{
    struct stretches suspects = {0};
    FOR_EACH (const struct step, step, operation->steps, operation->step_count) {
        size_t i = 0;
        while (i < suspects.count && suspects.at[i].before != step->before)
            i++;
        if (i < suspects.count)
            suspects.at[i].change = fmax(suspects.at[i].change, suspicion_of(step));
        else if (suspicion_of(step) > 0)
            APPEND(pool, suspects.at, suspects.count,
                   ((struct stretch){step->before, step->after, suspicion_of(step)}));
    }
    if (suspects.at)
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
        range_plan(narrowing->range, narrowing->in_probe);
        struct results results;
        done = rounds_probe(*narrowing->range->plan, rounds, narrowing->runner, narrowing->observer,
                            &results, error);
        if (done) {
            const struct findings *const findings = findings_of(
                &results.pool, &results, &(struct question){.min_effect = DEFAULT_MIN_EFFECT});
            is_due = step_over_other_answers(narrowing->range->commits, findings->operations) &&
                     rounds > 1;
            *suspects = find_suspects(narrowing->pool, findings->operations);
        }
        results_free(&results);
    }
    return done;
}

/* Builds a commit inside the stretch, unless none is left that does build. */
static bool split(const struct narrowing *narrowing, struct stretch stretch, bool *has_split,
                  struct error *error)
{
    const struct commits commits = narrowing->range->commits;
    const char *const code = commits.at[stretch.after].code;
    for (size_t i = stretch.after; i > stretch.before; i--) {
        if (same(commits.at[i].code, code))
            stretch.after = i;
    }
    for (size_t middle;
         (middle = middle_of(commits, stretch)) != NO_INDEX && count_tried(commits) < MOST_TRIED;) {
        if (!range_try(narrowing->range, middle, error))
            return false;
        narrowing->in_probe[middle] = true;
        if (commits.at[middle].state == COMMIT_MEASURED) {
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
    for (size_t i = 0; i < narrowing->range->commits.count; i++)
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
    const struct commits commits = narrowing->range->commits;
    const size_t stretches = commits.count <= ALL_UP_TO ? commits.count - 1 : FIRST_STRETCHES;
    for (size_t i = 0; i <= stretches; i++) {
        const size_t commit = i * (commits.count - 1) / stretches;
        if (commits.at[commit].state == COMMIT_UNTRIED &&
            !range_try(narrowing->range, commit, error))
            return false;
        narrowing->is_kept[commit] = true;
    }
    for (size_t i = 0; i < commits.count; i++)
        narrowing->in_probe[i] = commits.at[i].state == COMMIT_MEASURED;
    return true;
}

bool narrow(struct range_of_commits *range, const struct runner *runner, struct observer observer,
            struct keeper keeper, struct error *error)
{
    const struct commits commits = range->commits;
    struct pool *const pool = range->plan->pool;
    const struct narrowing narrowing = {range,
                                        runner,
                                        observer,
                                        pool,
                                        pool_array(pool, commits.count, sizeof(bool)),
                                        pool_array(pool, commits.count, sizeof(bool))};
    if (!keeper.keep(keeper.state, commits, error) || !try_first_commits(&narrowing, error))
        return false;
    /* A short range races whole, and needs only its answers checked. */
    const uint64_t rounds = commits.count <= ALL_UP_TO ? 1 : PROBE_ROUNDS;
    for (bool has_split = true; has_split;) {
        struct stretches suspects = {0};
        if (!keeper.keep(keeper.state, commits, error) ||
            !probe(&narrowing, rounds, &suspects, error) ||
            !follow(&narrowing, suspects, &has_split, error))
            return false;
    }
    for (size_t i = 0; i + 1 < commits.count; i++) {
        if (commits.at[i].state == COMMIT_MEASURED && !narrowing.is_kept[i])
            commits.at[i].state = COMMIT_PASSED;
    }
    pass_over_same_code(&narrowing);
    return true;
}
