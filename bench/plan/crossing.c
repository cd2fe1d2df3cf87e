#include "plan/plan.h"

enum { MAX_COMBINATIONS = 64 };

static bool add_values(struct pool *pool, const char *item, struct names *values)
{
    const char *const dots = strstr(item, "..");
    uint64_t first = 0, last = 0;
    if (dots && (!parse_whole(pool_format(pool, "%.*s", (int)(dots - item), item), &first) ||
                 !parse_whole(dots + 2, &last) || first == 0 || first > last || last > INT64_MAX))
        return false;
    for (; first < last; first *= 2)
        names_add_once(pool, values, pool_format(pool, "%" PRIu64, first));
    names_add_once(pool, values, dots ? dots + 2 : item);
    return *item && !strchr(item, '#');
}

static bool parse_dimension(struct pool *pool, const char *typed, struct dimension *dimension)
{
    char *rest = printable(pool, typed);
    *dimension = (struct dimension){.name = strsep(&rest, "=")};
    bool is_sound =
        rest && names_matching(pool, dimension->name, "^[[:alpha:]_]\\w*$", 0).count > 0;
    while (rest && is_sound && dimension->values.count <= MAX_COMBINATIONS) {
        const char *const item = strsep(&rest, ",");
        is_sound = add_values(pool, item + strspn(item, " "), &dimension->values);
    }
    return is_sound;
}

bool parse_dimensions(struct pool *pool, const char *option, struct names typed,
                      struct dimensions *dimensions, struct error *error)
{
    struct names names = {0};
    *dimensions = (struct dimensions){0};
    for (size_t i = 0; i < typed.count; i++) {
        struct dimension added;
        if (!parse_dimension(pool, typed.at[i], &added))
            return FAIL(error, EXIT_USAGE,
                        "%s takes a name and its values, as in M=8,16,32 or M=8..64, not \"%s\"",
                        option, printable(pool, typed.at[i]));
        if (names_have(names, added.name))
            return FAIL(error, EXIT_USAGE, "%s gives %s twice; list all its values in one", option,
                        added.name);
        names_add(pool, &names, added.name);
        APPEND(pool, dimensions->at, dimensions->count, added);
        if (count_combinations(*dimensions) > MAX_COMBINATIONS || names.count > MAX_PARAMS)
            return FAIL(error, EXIT_USAGE,
                        "%s takes up to %d names, and up to %d values or combinations of them",
                        option, MAX_PARAMS, MAX_COMBINATIONS);
    }
    return true;
}

size_t count_combinations(struct dimensions dimensions)
{
    size_t count = 1;
    FOR_EACH (const struct dimension, at, dimensions.at, dimensions.count)
        count *= at->values.count;
    return count;
}

const char *value_in(struct dimensions dimensions, size_t combination, size_t dimension)
{
    for (size_t later = dimension + 1; later < dimensions.count; later++)
        combination /= dimensions.at[later].values.count;
    const struct names values = dimensions.at[dimension].values;
    return values.at[combination % values.count];
}

struct names settings_in(struct pool *pool, struct dimensions dimensions, size_t combination)
{
    struct names settings = {0};
    for (size_t i = 0; i < dimensions.count; i++)
        names_add(pool, &settings,
                  pool_format(pool, "%s=%s", dimensions.at[i].name,
                              value_in(dimensions, combination, i)));
    return settings;
}
