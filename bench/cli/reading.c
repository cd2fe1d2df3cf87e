#include "cli/reading.h"

#include "results/folder.h"

bool open_results(const struct arguments *arguments, const char **folder, struct results *results,
                  struct error *error)
{
    *results = (struct results){0};
    if (arguments->words.count)
        *folder = arguments->words.at[0];
    else if (folder_newest(arguments->pool, folder, error))
        note("reading %s", *folder);
    else
        return false;
    return folder_read(*folder, results, error);
}

bool expect_strategies(struct pool *pool, const struct results *results, struct names names,
                       struct error *error)
{
    struct names known = {0};
    for (size_t o = 0; o < results->operation_count; o++) {
        for (size_t i = 0; i < results->operations[o].strategy_count; i++)
            APPEND(pool, known.at, known.count, results->operations[o].strategies[i].name);
    }
    return expect_known("strategy of this run", names, known, error);
}
