#include "execute/program_runner.h"

/* A generated input is brought within the judge's limits, unless the user has asked for more. */
static char *text_for(const struct case_spec *spec)
{
    const struct problem *const problem = spec->planned->problem;
    char *const text =
        input_text(spec->workload, spec->size, spec->seed, &(size_t){0}, &(struct written){0});
    const struct options *const options = spec->plan->options;
    if (!text || spec->workload->source->has_one_input || options->no_limits ||
        (spec->plan->purpose == FOR_RUN && options->sizes.count > 0))
        return text;
    struct pool pool = {0};
    void *const input = must(input_from(problem, text, false));
    char *const fitted = strdup(problem->judge->fit(&pool, input));
    pool_free(&pool);
    free(input);
    free(text);
    return fitted;
}

/* Two names may have one plain form, so that gets a digest. */
const char *program_input_path(struct pool *pool, const struct case_spec *spec, const char *kept)
{
    const char *const name = spec->workload->name, *plain = plain_file_name(pool, name);
    if (!same(plain, name))
        plain = pool_format(pool, "%s-%08" PRIx64, plain, digest_of(name, strlen(name)) >> 32);
    return pool_format(pool, "%s/%s-n%" PRIu64 "-seed%" PRIu64 ".in", kept, plain, spec->size,
                       spec->seed);
}

bool program_input_make(const struct case_spec *spec, const char *kept, struct text *input,
                        struct text *errors, struct reply *reply)
{
    const struct source *const source = spec->workload->source;
    if (source->is_kept &&
        read_file(program_input_path(input->pool, spec, kept), input, &(struct error){0}))
        return true;
    if (source->fetch) {
        struct fetched fetched = {.text = *input, .errors = *errors};
        source->fetch((struct input_id){spec->workload, spec->size, spec->seed},
                      spec->plan->options->timeout, &fetched);
        *input = fetched.text;
        *errors = fetched.errors;
        const enum cause cause = fetched.has_hung ? CAUSE_GENERATOR_HUNG : CAUSE_GENERATOR_FAILED;
        return !fetched.failure || reply_set(reply, cause, "%s", fetched.failure);
    }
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
    if (!spec->workload->source->is_kept)
        return true;
    const char *const path = program_input_path(input->pool, spec, kept);
    return path_exists(path) ||
           (make_folders(kept, error) && replace_file(path, input->at, input->length, error));
}
