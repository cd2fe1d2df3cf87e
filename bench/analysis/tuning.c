#include "analysis/tuning.h"

#include "analysis/overall.h"

static struct tuning find_tuning(struct pool *pool, const struct operation_finding *operation,
                                 const char *name, double min_effect)
{
    struct tuning tuning = {.name = name};
    size_t *strategies = NULL;
    for (size_t i = 0; i < operation->record->strategy_count; i++) {
        const char *const tuned = operation->record->strategies[i].tuned;
        if (tuned && same(tuned, name) && operation->chosen[i] && !operation->wrong[i])
            APPEND(pool, strategies, tuning.count, i);
    }
    const struct cell *const cells = overall_cells(pool, operation, strategies, tuning.count);
    if (tuning.count == 0 || cells->taken == 0)
        return (struct tuning){.name = name, .best = NO_INDEX};
    for (size_t i = 1; i < tuning.count; i++) {
        if (speedup_of(&cells[tuning.best], &cells[i]).value > 1)
            tuning.best = i;
    }
    tuning.settings = pool_array(pool, tuning.count, sizeof *tuning.settings);
    for (size_t i = 0; i < tuning.count; i++) {
        const struct estimate ratio = speedup_of(&cells[i], &cells[tuning.best]);
        tuning.settings[i] = (struct setting){strategies[i], time_of(&cells[i]), ratio,
                                              verdict_of(ratio, min_effect) == VERDICT_FASTER};
    }
    return tuning;
}

void find_tunings(struct pool *pool, struct operation_finding *operation, double min_effect)
{
    struct names tuned = {0};
    for (size_t i = 0; i < operation->record->strategy_count; i++) {
        if (operation->record->strategies[i].tuned && operation->chosen[i])
            names_add_once(pool, &tuned, operation->record->strategies[i].tuned);
    }
    for (size_t i = 0; i < tuned.count; i++)
        APPEND(pool, operation->tunings, operation->tuning_count,
               find_tuning(pool, operation, tuned.at[i], min_effect));
}
