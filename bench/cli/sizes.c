#include "cli/sizes.h"

#include <stdlib.h>
#include <string.h>

#include "support/unicode.h"

static int ascending(const void *left, const void *right)
{
    const uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static bool parse_range(struct pool *pool, const char *item, uint64_t *first, uint64_t *last)
{
    const char *const dots = strstr(item, "..");
    const char *const first_text =
        dots ? pool_format(pool, "%.*s", (int)(dots - item), item) : item;
    if (!parse_whole(first_text, first) || !parse_whole(dots ? dots + 2 : item, last))
        return false;
    return *first > 0 && *last > 0 && *first <= INT64_MAX && *last <= INT64_MAX;
}

bool select_size_ranges(const struct arguments *arguments, struct size_ranges *ranges,
                        struct error *error)
{
    struct pool *const pool = arguments->pool;
    const struct names items = option_values(arguments, "size", true);
    *ranges = (struct size_ranges){0};
    for (size_t i = 0; i < items.count; i++) {
        struct size_range range;
        if (!parse_range(pool, items.at[i], &range.first, &range.last))
            return FAIL(error, EXIT_USAGE,
                        "--size takes whole numbers above 0 with no thousands separator, as in "
                        "1000,4000 or 16..65536, not \"%s\"",
                        printable(pool, items.at[i]));
        if (range.first > range.last)
            return FAIL(error, EXIT_USAGE, "the range of --size %s must have its smaller end first",
                        items.at[i]);
        APPEND(pool, ranges->at, ranges->count, range);
    }
    return true;
}

bool select_sizes(const struct arguments *arguments, const uint64_t **sizes, struct error *error)
{
    struct pool *const pool = arguments->pool;
    struct size_ranges ranges;
    if (!select_size_ranges(arguments, &ranges, error))
        return false;
    uint64_t *list = NULL;
    size_t count = 0;
    for (size_t i = 0; i < ranges.count; i++) {
        for (uint64_t size = ranges.at[i].first; size < ranges.at[i].last; size *= 2)
            APPEND(pool, list, count, size);
        APPEND(pool, list, count, ranges.at[i].last);
    }
    if (list) {
        qsort(list, count, sizeof *list, ascending);
        APPEND(pool, list, count, 0);
    }
    *sizes = list;
    return true;
}
