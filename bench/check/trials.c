#include "check/problem_check.h"

enum { LONGEST_SHOWN = 150 };

/* A fault that one input in 200 shows is missed by this many once in 150 times. */
enum { MOST_SEEDS = 1000, TINY_SIZE = 10 };

static uint64_t seeds_at(uint64_t size)
{
    return size <= TINY_SIZE ? MOST_SEEDS : 2 + (uint64_t)MOST_SEEDS * TINY_SIZE / size;
}

/* Pass after pass over them, so that every size has had its turn whenever the time is up. */
static void add_more_seeds(struct pool *pool, struct trials *trials, struct trials cases,
                           uint64_t *seed)
{
    for (uint64_t pass = 1; pass < MOST_SEEDS; pass++) {
        for (size_t i = 0; i < cases.count; i++) {
            const struct trial next = {cases.at[i].workload, cases.at[i].size, *seed,
                                       .is_optional = true};
            if (!next.workload->command || pass >= seeds_at(next.size))
                continue;
            APPEND(pool, trials->at, trials->count, next);
            (*seed)++;
        }
    }
}

static const char *edge_case_name(struct pool *pool, const char *text)
{
    struct text line = {.pool = pool};
    text_add_escaped(&line, text, "\n", (const char *const[]){" "});
    if (line.length > LONGEST_SHOWN)
        return pool_format(pool, "the input \"%.*s...\"", LONGEST_SHOWN, line.at);
    return pool_format(pool, "the input \"%.*s\"", (int)line.length - 1, line.at);
}

static void add_edge_cases(struct pool *pool, const struct plan *plan,
                           const struct problem_plan *planned, struct trials *trials)
{
    const struct problem *const problem = planned->problem;
    /* A program is owed only what a judge would give it. */
    const bool keeps_limits = plan->options->programs.count > 0 &&
                              !(plan->options->no_limits && plan->purpose == FOR_CHECK);
    const char *text = NULL;
    for (size_t i = 0; planned->has_edge_cases && (text = problem->judge->edge_case(pool, i));
         i++) {
        struct workload *const edge = pool_array(pool, 1, sizeof *edge);
        *edge = (struct workload){
            edge_case_name(pool, text), "", problem->workloads->axis, &text_source, .text = text,
            .length = strlen(text)};
        if (!keeps_limits || judge_allows(problem, text))
            APPEND(pool, trials->at, trials->count,
                   ((struct trial){edge, .seed = plan->options->seed}));
    }
}

static void add_cases(struct pool *pool, const struct plan *plan,
                      const struct problem_plan *planned, bool with_answers, struct trials *trials,
                      uint64_t *seed)
{
    FOR_EACH (const struct workload_plan, at, planned->workloads, planned->workload_count) {
        const bool has_answer = at->workload->answer_path;
        for (size_t i = 0; has_answer == with_answers && i < at->size_count; i++) {
            struct trial next = {at->workload, at->sizes[i], .seed = plan->options->seed};
            /* A program gets one input of a case, so each case has a seed of its own. */
            if (at->workload->command)
                next.seed = (*seed)++;
            else if (plan->options->programs.count > 0)
                next.seed = input_seed(next.seed, (uint32_t)trials->count);
            APPEND(pool, trials->at, trials->count, next);
        }
    }
}

struct trials trials_of(struct pool *pool, const struct plan *plan,
                        const struct problem_plan *planned)
{
    struct trials trials = {0};
    uint64_t seed = plan->options->seed;
    add_edge_cases(pool, plan, planned, &trials);
    /* A dispute ends a program's check, so tests with answers come first. */
    add_cases(pool, plan, planned, true, &trials, &seed);
    add_cases(pool, plan, planned, false, &trials, &seed);
    add_more_seeds(pool, &trials, trials, &seed);
    return trials;
}

struct trials trials_between(struct pool *pool, struct trial above, struct trial below)
{
    struct trials trials = {0};
    struct trial next = below;
    next.is_optional = true;
    for (next.size = above.size + 1; (next.size |= next.workload->axis->odd) < below.size;) {
        APPEND(pool, trials.at, trials.count, next);
        const uint64_t fifth = next.size / 5, half_left = (below.size - next.size - 1) / 2;
        next.size += 1 + (fifth < half_left ? fifth : half_left);
    }
    return trials;
}

struct trials trials_below(struct pool *pool, const struct problem_plan *planned, uint64_t size,
                           uint64_t *seed)
{
    struct trials cases = {0}, trials = {0};
    FOR_EACH (const struct workload_plan, at, planned->workloads, planned->workload_count) {
        const struct trial below = {.workload = at->workload,
                                    .size = takes_size(at->workload) ? size : 2};
        const struct trials sizes = trials_between(pool, (struct trial){0}, below);
        for (size_t i = 0; i < sizes.count; i++)
            APPEND(pool, cases.at, cases.count, sizes.at[i]);
    }
    add_more_seeds(pool, &trials, cases, seed);
    return trials;
}

const char *show_trial(struct pool *pool, struct trial trial)
{
    const struct input_id input = {trial.workload, trial.size, trial.seed};
    /* A written input was brought within the judge's limits, so `gen` would give another. */
    if (!trial.workload->write)
        return trial.workload->source->show(pool, NULL, input);
    return pool_format(pool, "%s at size %s", trial.workload->name, show_count(pool, trial.size));
}
