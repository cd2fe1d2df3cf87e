#include "analysis/history.h"

#include <math.h>

static size_t commit_of(const struct operation_record *record, size_t strategy)
{
    const char *const hash = record->strategies[strategy].build.revision;
    for (size_t i = 0; hash && i < record->commits.count; i++) {
        if (same(record->commits.at[i].hash, hash))
            return i;
    }
    return NO_INDEX;
}

/* The first commit that has the code of the later one. */
static size_t last_candidate(struct commits commits, size_t before, size_t after)
{
    size_t first = after;
    for (size_t i = after; i > before; i--) {
        if (same(commits.at[i].code, commits.at[after].code))
            first = i;
    }
    return first;
}

static void judge_step(struct step *step, uint64_t least_size, double min_effect)
{
    size_t equal = 0;
    double logs = 0, furthest = -1;
    FOR_EACH (const struct change_at, at, step->change->cases, step->change->case_count) {
        if (at->size < least_size)
            continue;
        const enum verdict verdict = verdict_of(inverse_of(at->ratio), min_effect);
        const double distance = fabs(log(at->ratio.value)) + (is_difference(verdict) ? 1000 : 0);
        step->counted++;
        step->shown += is_difference(verdict);
        equal += verdict == VERDICT_SAME;
        logs += log(at->ratio.value);
        if (distance > furthest) {
            furthest = distance;
            step->most = *at;
            step->verdict = is_difference(verdict) ? verdict : VERDICT_UNCLEAR;
        }
    }
    if (equal > 0 && equal == step->counted)
        step->verdict = VERDICT_SAME;
    step->time_ratio = step->counted ? exp(logs / (double)step->counted) : NAN;
}

void find_steps(struct pool *pool, struct operation_finding *operation, double min_effect)
{
    const struct operation_record *const record = operation->record;
    for (size_t i = 0; i < operation->change_count; i++) {
        const struct change *const change = &operation->changes[i];
        struct step step = {record->strategies[change->other].other_build_of, change,
                            .before = commit_of(record, change->other),
                            .after = commit_of(record, change->present)};
        if (step.after == NO_INDEX || step.before >= step.after)
            continue;
        step.last_candidate = last_candidate(record->commits, step.before, step.after);
        judge_step(&step, SMALL_SIZE, fmax(min_effect, LEAST_STEP));
        if (step.counted == 0)
            judge_step(&step, 0, fmax(min_effect, LEAST_STEP));
        APPEND(pool, operation->steps, operation->step_count, step);
    }
}
