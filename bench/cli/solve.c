#include "cli/choices.h"
#include "execute/worker/counting_allocator.h"
#include "support/files.h"
#include "support/growth.h"
#include "support/system.h"

/* Units of a strategy's time claim. At about a nanosecond each, this is half an hour. */
static const double MAX_WORK = 2e12;

static bool decline(const struct operation *operation, const struct wb_info *strategy,
                    const char *cause, struct error *error)
{
    const struct wb_info *const preferred =
        strategy_named(operation, operation->extension->preferred);
    if (operation->solved_by)
        return FAIL(error, EXIT_FAILED,
                    "%s declines: %s; without --strategy, solve uses %s of %s, which can do it",
                    strategy->name, cause, operation->solved_by->extension->preferred,
                    operation->solved_by->name);
    if (strategy != preferred)
        return FAIL(error, EXIT_FAILED, "%s declines: %s; use --strategy %s", strategy->name, cause,
                    preferred->name);
    return FAIL(error, EXIT_FAILED, "%s declines: %s", strategy->name, cause);
}

static bool call(const struct operation *operation, const struct wb_info *strategy,
                 const void *input, struct wb_context context, struct error *error)
{
    const double variable = input_variable(operation, input, strategy->time.variable);
    if (strategy->largest && variable > (double)strategy->largest)
        return decline(operation, strategy, "the input is too large for it", error);
    if (growth_at(strategy->time.growth, variable) > MAX_WORK &&
        strategy != strategy_named(operation, operation->extension->preferred))
        return decline(operation, strategy, "it could take hours on this input", error);
    struct heap_count count = {.limit = system_spare_memory()};
    const struct wb_allocator heap = counting_allocator(&count);
    context.heap = &heap;
    struct answer answer = {.memory = wb_allocate(&context, answer_bytes_for(operation, input), 1),
                            .stream = stdout};
    const enum wb_status status =
        answer.memory ? operation->extension->call(strategy, input, &context, &answer)
                      : WB_OUT_OF_MEMORY;
    if (status == WB_OK && operation->extension->print)
        operation->extension->print(input, &answer, stdout);
    const bool written = status == WB_IO_ERROR ? fail_on_file(error, "write", "standard output")
                                               : flush_output(error);
    wb_release(&context, answer.memory);
    if (!written || status == WB_OK)
        return written;
    return decline(operation, strategy,
                   status == WB_OUT_OF_MEMORY ? "it needs more memory than the machine can spare"
                                              : "the input is too large for it",
                   error);
}

static bool solve(const struct arguments *arguments, struct error *error)
{
    const struct operation *operation = NULL;
    struct wb_context context;
    bool variant = false;
    if (!select_first_operation(arguments, &operation, error) ||
        !select_context(arguments, &context, error) ||
        !select_variant(arguments, operation, &variant, error))
        return false;
    const char *const name = option_value(arguments, "strategy");
    operation = !name && operation->solved_by ? operation->solved_by : operation;
    struct strategy strategy = {0};
    if (!select_strategy(arguments, operation, name ? name : operation->extension->preferred,
                         &strategy, error))
        return false;
    if (strategy.role == ROLE_NO_ANSWER)
        return FAIL(error, EXIT_USAGE, "%s is only a yardstick, and does not solve %s",
                    strategy.name, operation->name);
    void *input = NULL;
    if (!select_input(arguments, operation, variant, &input, error))
        return false;
    const bool done = call(operation, strategy.info, input, context, error);
    input_free(operation, input);
    return done;
}

const struct command solve_command = {
    .name = "solve",
    .usage = "OPERATION [FILE] [OPTION...]",
    .summary = "Solve one input, from a file or standard input, in the judge's format.",
    .example = "mower path.txt --strategy hash",
    .options =
        (const struct option_spec[]){
            {"strategy", "NAME", "the strategy to use (default: one that suits any input)"},
            CONTEXT_OPTIONS,
            {0},
        },
    .max_words = 2,
    .takes_variants = true,
    .run = solve,
};
