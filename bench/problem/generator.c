/* The source whose inputs a command prints. */
#include "problem/problem.h"
#include "support/files.h"
#include "support/process.h"

static const double SECONDS_PER_ITEM = 1e-5;

const char *generator_line(struct pool *pool, const char *command, uint64_t size, uint64_t seed)
{
    if (!strstr(command, "{n}") && !strstr(command, "{seed}"))
        return pool_format(pool, "%s %" PRIu64, command, seed);
    command = replaced(pool, command, "{n}", pool_format(pool, "%" PRIu64, size));
    return replaced(pool, command, "{seed}", pool_format(pool, "%" PRIu64, seed));
}

bool takes_size(const struct workload *workload)
{
    return workload->command && strstr(workload->summary, "{n}");
}

static void generate(struct input_id input, double timeout, struct fetched *fetched)
{
    struct pool *const pool = fetched->text.pool;
    const char *const line = generator_line(pool, input.workload->command, input.size, input.seed);
    const struct process process = {.arguments = SHELL_LINE(line),
                                    .timeout = timeout + SECONDS_PER_ITEM * (double)input.size,
                                    .max_output = MAX_FILE_BYTES};
    struct process_result result;
    struct error error;
    if (!process_run(&process, pool, &result, &error)) {
        fetched->failure = pool_format(pool, "the generator failed: %s", error.message);
        return;
    }
    *fetched =
        (struct fetched){result.output, result.errors, NULL, result.end == PROCESS_TIMED_OUT};
    if (process_succeeded(&result) && result.output.length > 0)
        return;
    const char *ending = process_succeeded(&result)
                             ? "it printed nothing"
                             : process_ending(pool, &result, process.timeout);
    if (result.end == PROCESS_FLOODED)
        ending = pool_format(pool, "its input is over the limit of %d MiB", MAX_FILE_MEBIBYTES);
    fetched->failure =
        pool_format(pool, "the generator failed: %s, as: %s", ending,
                    generator_line(pool, input.workload->summary, input.size, input.seed));
}

static const char *show_command(struct pool *pool, const struct problem *problem,
                                struct input_id input)
{
    (void)problem;
    return pool_format(pool, "the input of \"%s\"",
                       generator_line(pool, input.workload->summary, input.size, input.seed));
}

const struct source command_source = {.is_kept = true, .fetch = generate, .show = show_command};
