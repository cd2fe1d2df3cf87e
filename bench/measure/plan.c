#include "measure/plan.h"

static const struct operation *counted_build_of(const struct operation *operation)
{
    for (size_t i = 0; operations[i]; i++) {
        if (operations[i] == operation)
            return counted_operations[i];
    }
    return NULL;
}

struct strategy *strategies_of(struct pool *pool, const struct operation *operation, size_t *count)
{
    const struct operation *const counted = counted_build_of(operation);
    struct strategy *strategies = NULL;
    *count = 0;
    for (size_t i = 0; operation->strategy_at(i); i++) {
        const struct wb_info *const info = operation->strategy_at(i);
        const struct strategy entrant = {info->name, info, counted ? counted->strategy_at(i) : NULL,
                                         ROLE_BUILT_IN, 0};
        APPEND(pool, strategies, *count, entrant);
    }
    for (size_t i = 0; operation->yardsticks && operation->yardsticks[i].name; i++) {
        const struct yardstick *const yardstick = &operation->yardsticks[i];
        const struct strategy entrant = {yardstick->name, yardstick->info,
                                         counted ? counted->yardsticks[i].info : NULL,
                                         yardstick->solves ? ROLE_YARDSTICK : ROLE_SCALE, 0};
        if (yardstick->info)
            APPEND(pool, strategies, *count, entrant);
    }
    return strategies;
}

static bool name_is_taken(const struct operation_plan *contest, const char *name)
{
    for (size_t i = 0; i < contest->strategy_count; i++) {
        if (same(contest->strategies[i].name, name))
            return true;
    }
    return false;
}

void contest_enter(struct pool *pool, struct operation_plan *contest, struct strategy entrant)
{
    const char *const plain = entrant.name;
    for (uint32_t copy = 2; name_is_taken(contest, entrant.name); copy++)
        entrant.name = pool_format(pool, "%s#%u", plain, copy);
    APPEND(pool, contest->strategies, contest->strategy_count, entrant);
    contest->chosen = contest->strategy_count;
}

void contest_call_witnesses(struct pool *pool, struct operation_plan *contest)
{
    size_t count = 0;
    const struct strategy *const all = strategies_of(pool, contest->operation, &count);
    for (size_t i = 0; i < count; i++) {
        if (all[i].role == ROLE_BUILT_IN && !name_is_taken(contest, all[i].name))
            APPEND(pool, contest->strategies, contest->strategy_count, all[i]);
    }
}
