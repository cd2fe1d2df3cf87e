/* Which inputs the generators of a check have printed, so that none is tried twice. */
#ifndef CHECK_VARIETY_H
#define CHECK_VARIETY_H

#include "check/trials.h"

struct printed {
    struct trial trial;
    uint64_t digest;
};

LIST_TYPE(variety, struct printed);

/* Returns whether the input is new. */
bool variety_add(struct pool *pool, struct variety *variety, struct trial trial,
                 const struct text *input);

/* Whether its generator has printed nothing but one input at this size, time after time. */
bool is_exhausted(const struct variety *variety, struct trial trial);

/* What to say of one that did so at every size, or NULL. A pass would be taken for a stress test.
 */
const char *find_unvaried(struct pool *pool, const struct variety *variety,
                          const struct options *options);

#endif
