#include "cli/choices.h"
#include "support/files.h"
#include "support/units.h"

static bool gen(const struct arguments *arguments, struct error *error)
{
    struct pool *const pool = arguments->pool;
    const struct operation *operation = NULL;
    uint64_t seed = 0, size = 0;
    if (!select_first_operation(arguments, &operation, error) ||
        !select_seed(arguments, &seed, error))
        return false;
    struct names known = {0};
    for (const struct workload *workload = operation->workloads; workload->name; workload++)
        APPEND(pool, known.at, known.count, workload->name);
    const char *name = option_value(arguments, "workload");
    name = !name && known.count == 1 ? known.at[0] : name;
    if (!name || !option_value(arguments, "size"))
        return FAIL(error, EXIT_USAGE,
                    "gen needs --workload and --size; \"walkbench list %s\" shows the workloads",
                    operation->name);
    if (names_find(known, name) == SIZE_MAX)
        return fail_unknown(error, pool_format(pool, "%s workload", operation->name), name, known);
    const struct workload *const workload = &operation->workloads[names_find(known, name)];
    if (!option_whole(arguments, "size", 1, workload->axis->largest, &size, error))
        return false;
    const struct generated made = input_write(workload, size | workload->axis->odd, seed, stdout);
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
            {"workload", "NAME", "the shape of the input"},
            {"size", "N", "its size, in the workload's own unit"},
            {"seed", "N", "the same seed gives the same bytes (default 1)"},
            {0},
        },
    .max_words = 1,
    .run = gen,
};
