#include "cli/shared.h"
#include "cli/shared_options.h"
#include "plan/steps.h"
#include "results/folder.h"

static bool list_workloads(const struct arguments *arguments, const struct problem *problem,
                           struct workloads *all, struct error *error)
{
    struct pool *const pool = arguments->pool;
    struct worsts worsts = {0};
    if (arguments->options.worst_from &&
        !worsts_load(pool, arguments->options.worst_from, &worsts, error))
        return false;
    for (const struct workload *workload = problem->workloads; workload->name; workload++)
        APPEND(pool, all->at, all->count, *workload);
    for (size_t i = 0; i < worsts.count; i++) {
        const struct workload *const workload = workload_of_worst(pool, problem, &worsts.at[i]);
        if (workload)
            APPEND(pool, all->at, all->count, *workload);
    }
    return true;
}

static bool gen(const struct arguments *arguments, struct error *error)
{
    struct pool *const pool = arguments->pool;
    const uint64_t size = arguments->options.size;
    const struct problem *const problem = named_problem(arguments, error);
    if (!problem)
        return false;
    struct workloads all = {0};
    if (!list_workloads(arguments, problem, &all, error))
        return false;
    struct names known = {0};
    for (size_t i = 0; i < all.count; i++)
        names_add(pool, &known, all.at[i].name);
    const char *name = arguments->options.workload;
    name = !name && known.count == 1 ? known.at[0] : name;
    if (!name || size == 0)
        return FAIL(error, EXIT_USAGE,
                    "gen needs --workload and --size; \"walkbench list %s\" shows the workloads",
                    problem->name);
    if (!all.at || !names_have(known, name))
        return fail_unknown(error, pool_format(pool, "%s workload", problem->name), name, known);
    const struct workload *const workload = &all.at[names_find(known, name)];
    if (workload->worst && !worst_draws(workload->worst, size).at)
        return FAIL(error, EXIT_USAGE, "%s has only the sizes of its run, up to %" PRIu64, name,
                    workload->worst->record.size);
    if (size > workload->axis->largest)
        return FAIL(error, EXIT_USAGE, "--size takes a whole number from 1 to %" PRIu64 " for %s",
                    workload->axis->largest, name);
    const struct written made = workload->source->write(
        (struct input_id){workload, size | workload->axis->odd, arguments->options.seed}, stdout);
    if (!flush_output(error))
        return false;
    if (made.size != size)
        note("the nearest size that %s allows is %s", workload->name, show_count(pool, made.size));
    return true;
}

const struct command gen_command = {
    .name = "gen",
    .usage = "OPERATION --workload NAME --size N [--seed N]",
    .summary = "Write one generated input in the judge's format.",
    .example = "mower --workload turns --size 1000",
    .options =
        (const struct option_spec[]){
            {"workload", "NAME", "the shape of the input", INTO(TEXT, workload)},
            {"size", "N", "its size, in the workload's own unit",
             WITHIN(WHOLE, size, 1, (double)INT64_MAX)},
            SEED_OPTION,
            WORST_FROM_OPTION,
            {0},
        },
    .max_words = 1,
    .run = gen,
};
