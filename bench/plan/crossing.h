/* The lists of --tune and --param, such as "M=2,16,128", and every combination of their values. */
#ifndef PLAN_CROSSING_H
#define PLAN_CROSSING_H

#include "support/names.h"

struct dimension {
    const char *name;
    struct names values;
};

LIST_TYPE(dimensions, struct dimension);

/* `option` is for messages. */
bool parse_dimensions(struct pool *pool, const char *option, struct names typed,
                      struct dimensions *dimensions, struct error *error);

size_t count_combinations(struct dimensions dimensions);

/* The last dimension changes from each combination to the next. */
const char *value_in(struct dimensions dimensions, size_t combination, size_t dimension);

/* "NAME=VALUE" for each dimension. */
struct names settings_in(struct pool *pool, struct dimensions dimensions, size_t combination);

#endif
