#include "plan/plan.h"

void plan_add_strategy(struct pool *pool, struct operation_plan *operation,
                       struct strategy strategy)
{
    const char *const plain = strategy.name;
    for (uint32_t copy = 2; strategies_find(operation->strategies, strategy.name); copy++)
        strategy.name = pool_format(pool, "%s#%u", plain, copy);
    APPEND(pool, operation->strategies.at, operation->strategies.count, strategy);
    operation->chosen = operation->strategies.count;
}

static bool is_chosen(const struct operation_plan *operation, const struct wb_info *info)
{
    for (size_t i = 0; i < operation->chosen; i++) {
        const struct strategy *const chosen = &operation->strategies.at[i];
        if (chosen->role == ROLE_VOTER && chosen->info == info)
            return true;
    }
    return false;
}

void plan_add_references(struct pool *pool, struct operation_plan *operation)
{
    const struct strategies all = strategies_of(pool, operation->operation);
    for (size_t i = 0; i < all.count; i++) {
        if (all.at[i].role == ROLE_VOTER && !is_chosen(operation, all.at[i].info))
            APPEND(pool, operation->strategies.at, operation->strategies.count, all.at[i]);
    }
}
