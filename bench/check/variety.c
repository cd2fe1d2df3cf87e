#include "check/problem_check.h"

enum { TRIES_AT_A_SIZE = 30, TRIES_TO_BLAME = 10 };

bool variety_add(struct pool *pool, struct variety *variety, struct trial trial,
                 const struct text *input)
{
    const struct printed added = {trial, digest_of(text_string(input), input->length)};
    bool is_new = true;
    for (size_t i = 0; i < variety->count; i++)
        is_new &= variety->at[i].digest != added.digest;
    APPEND(pool, variety->at, variety->count, added);
    return is_new;
}

/* How often the workload was tried, at this size or with 0 at any. 0 if it gave two inputs. */
static size_t count_repeats(const struct variety *variety, const struct workload *workload,
                            uint64_t size)
{
    const struct printed *first = NULL;
    size_t tries = 0;
    FOR_EACH (const struct printed, at, variety->at, variety->count) {
        if (at->trial.workload != workload || (size > 0 && at->trial.size != size))
            continue;
        first = first ? first : at;
        if (at->digest != first->digest)
            return 0;
        tries++;
    }
    return tries;
}

bool is_exhausted(const struct variety *variety, struct trial trial)
{
    return trial.is_optional &&
           count_repeats(variety, trial.workload, trial.size) >= TRIES_AT_A_SIZE;
}

const char *find_unvaried(struct pool *pool, const struct variety *variety,
                          const struct options *options)
{
    FOR_EACH (const struct printed, at, variety->at, variety->count) {
        const struct workload *const generator = at->trial.workload;
        const bool is_fixed_by_n = takes_size(generator) && !strstr(generator->summary, "{seed}") &&
                                   options->sizes.count > 0;
        const size_t tries = generator->command ? count_repeats(variety, generator, 0) : 0;
        if (tries >= TRIES_TO_BLAME && !is_fixed_by_n)
            return pool_format(pool,
                               "the generator failed: \"%s\" printed the same input %zu times; it "
                               "must use its seed",
                               generator->summary, tries);
    }
    return NULL;
}
