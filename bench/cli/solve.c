#include "cli/shared.h"
#include "cli/shared_options.h"
#include "execute/worker/heap.h"
#include "plan/steps.h"
#include "problem/load.h"
#include "support/machine.h"

/* Units of a strategy's time claim. At about a nanosecond each, this is half an hour. */
static const double MAX_WORK = 2e12;

static bool decline(const struct problem *problem, const char *name, const char *cause,
                    struct error *error)
{
    const struct problem *const solved_by = problem->library->solved_by;
    if (solved_by)
        return FAIL(error, EXIT_FAILED,
                    "%s declines: %s; without --strategy, solve uses %s of %s, which can do it",
                    name, cause, solved_by->library->preferred, solved_by->name);
    if (!same(name, problem->library->preferred))
        return FAIL(error, EXIT_FAILED, "%s declines: %s; use --strategy %s", name, cause,
                    problem->library->preferred);
    return FAIL(error, EXIT_FAILED, "%s declines: %s", name, cause);
}

static bool call(const struct problem *problem, const struct strategy *strategy, void *input,
                 struct wb_context context, struct error *error)
{
    const struct wb_info *const info = &strategy->info;
    const double variable = input_variable(problem, input, info->time.variable);
    if (info->largest && variable > (double)info->largest)
        return decline(problem, info->name, "the input is too large for it", error);
    if (growth_at(info->time.growth, variable) > MAX_WORK &&
        !same(info->name, problem->library->preferred))
        return decline(problem, info->name, "it could take hours on this input", error);
    struct heap_count count = {.limit = system_spare_memory()};
    const struct wb_allocator heap = counting_allocator(&count);
    context.heap = &heap;
    const enum wb_status status = answer_write(problem, strategy->callee, input, context, stdout);
    const bool written = status == WB_IO_ERROR ? fail_on_file(error, "write", "standard output")
                                               : flush_output(error);
    if (!written || status == WB_OK)
        return written;
    return decline(problem, info->name,
                   status == WB_OUT_OF_MEMORY ? "it needs more memory than the machine can spare"
                                              : "the input is too large for it",
                   error);
}

static bool solve(const struct arguments *arguments, struct error *error)
{
    struct pool *const pool = arguments->pool;
    const struct options *const options = &arguments->options;
    const struct problem *problem = named_problem(arguments, error);
    if (!problem || !expect_own_variant(options, problem, error))
        return false;
    if (!options->strategy && problem->library->solved_by)
        problem =
            choose_problem(pool, load_built_in(pool), problem->library->solved_by->name, error);
    const char *const name = options->strategy ? options->strategy : problem->library->preferred;
    struct names known = {0};
    for (size_t i = 0; i < problem->strategies.count; i++)
        names_add(pool, &known, problem->strategies.at[i].name);
    if (!expect_strategy(pool, built_in_problems, pool_format(pool, "%s ", problem->name), name,
                         known, error))
        return false;
    const struct strategy *const strategy = &problem->strategies.at[names_find(known, name)];
    if (strategy->role == ROLE_NO_ANSWER)
        return FAIL(error, EXIT_USAGE, "%s is only a yardstick, and does not solve %s", name,
                    problem->name);
    void *const input = named_input(arguments, problem, error);
    const bool done = input && call(problem, strategy, input, choose_context(options), error);
    free(input);
    return done;
}

const struct command solve_command = {
    .name = "solve",
    .usage = "OPERATION [FILE] [OPTION...]",
    .summary = "Solve one input, from a file or standard input, in the judge's format.",
    .example = "mower path.txt --strategy hash",
    .options =
        (const struct option_spec[]){
            {"strategy", "NAME", "the strategy to use (default: one that suits any input)",
             INTO(TEXT, strategy)},
            THREADS_OPTION,
            NO_SIMD_OPTION,
            {0},
        },
    .max_words = 2,
    .takes_variants = true,
    .run = solve,
};
