#include "execute/program_input.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "execute/outputs.h"
#include "plan/commands.h"
#include "problem/inputs.h"
#include "problem/tests.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/unicode.h"

static const double SECONDS_PER_ITEM = 1e-5;

/* A check brings a generated input within the judge's limits, where a race would leave it out. */
static char *text_for(const struct case_spec *spec)
{
    const struct problem *const problem = spec->planned->problem;
    char *const text =
        input_text(spec->workload, spec->size, spec->seed, &(size_t){0}, &(struct written){0});
    if (!text || spec->workload->source == SOURCE_TEXT || spec->plan->purpose != FOR_CHECK ||
        spec->plan->options->no_limits)
        return text;
    struct pool pool = {0};
    void *const input = must(input_from(problem, text, false));
    char *const fitted = strdup(problem->judge->fit(&pool, input));
    pool_free(&pool);
    free(input);
    free(text);
    return fitted;
}

static const char *kept_path(struct pool *pool, const struct case_spec *spec, const char *kept)
{
    return pool_format(pool, "%s/%s-n%" PRIu64 "-seed%" PRIu64 ".in", kept,
                       plain_file_name(pool, spec->workload->name), spec->size, spec->seed);
}

static bool generate(const struct case_spec *spec, struct text *input, struct text *errors,
                     struct reply *reply)
{
    struct pool *const pool = input->pool;
    const char *const line = generator_line(pool, spec->workload->command, spec->size, spec->seed);
    const struct process process = {.arguments = (const char *const[]){"/bin/sh", "-c", line, NULL},
                                    .timeout = spec->plan->options->timeout +
                                               SECONDS_PER_ITEM * (double)spec->size,
                                    .max_output = MAX_FILE_BYTES};
    struct process_result result;
    struct error error;
    if (!process_run(&process, pool, &result, &error))
        return reply_set(reply, CAUSE_GENERATOR_FAILED, "the generator failed: %s", error.message);
    *input = result.output;
    *errors = result.errors;
    if (process_succeeded(&result) && input->length > 0)
        return true;
    const char *ending = process_succeeded(&result)
                             ? "it printed nothing"
                             : process_ending(pool, &result, process.timeout);
    if (result.end == PROCESS_FLOODED)
        ending = pool_format(pool, "its input is over the limit of %d MiB", MAX_FILE_MEBIBYTES);
    return reply_set(
        reply, result.end == PROCESS_TIMED_OUT ? CAUSE_GENERATOR_HUNG : CAUSE_GENERATOR_FAILED,
        "the generator failed: %s, as: %s", ending,
        generator_line(pool, spec->workload->summary, spec->size, spec->seed));
}

bool program_input_make(const struct case_spec *spec, const char *kept, struct text *input,
                        struct text *errors, struct reply *reply)
{
    const struct workload *const workload = spec->workload;
    struct error error;
    if (workload->source == SOURCE_TEST)
        return read_test(workload->path, input, &error) ||
               reply_set(reply, CAUSE_GENERATOR_FAILED, "%s", error.message);
    if (workload->source == SOURCE_COMMAND)
        return read_output(kept_path(input->pool, spec, kept), input) ||
               generate(spec, input, errors, reply);
    char *const text = text_for(spec);
    if (!text)
        return reply_set(reply, CAUSE_NO_MEMORY, "the input does not fit in memory");
    text_add_bytes(input, text, strlen(text));
    free(text);
    return true;
}

bool program_input_keep(const struct case_spec *spec, const char *kept, const struct text *input,
                        struct error *error)
{
    if (spec->workload->source != SOURCE_COMMAND)
        return true;
    const char *const path = kept_path(input->pool, spec, kept);
    return path_exists(path) ||
           (make_folders(kept, error) && replace_file(path, input->at, input->length, error));
}
