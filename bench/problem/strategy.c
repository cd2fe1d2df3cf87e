#include "problem/strategy.h"

#include "compile/carried.h"

bool gives_answers(const struct strategy *strategy)
{
    return strategy->role != ROLE_NO_ANSWER && strategy->role != ROLE_PROGRAM;
}

bool is_yardstick(const struct strategy *strategy)
{
    return strategy->role == ROLE_YARDSTICK || strategy->role == ROLE_NO_ANSWER;
}

bool is_automatic(const struct operation *operation, const struct strategy *strategy)
{
    const char *const name = operation->extension->automatic;
    return name && !strategy->file && same(strategy->info->name, name);
}

int worker_of(const struct operation *operation)
{
    return is_own(operation) ? operation->unit.timed : carried.worker;
}

bool are_builds_of_one(const struct strategy *one, const struct strategy *other)
{
    return same(one->other_build_of ? one->other_build_of : one->name,
                other->other_build_of ? other->other_build_of : other->name);
}

static struct strategy strategy_at(struct pool *pool, const struct operation *operation,
                                   size_t index, const struct wb_info *info)
{
    struct strategy strategy = {.name = info->name, .info = info, .digest = operation->unit.digest};
    if (is_own(operation)) {
        strategy.timed = (struct code){.worker = operation->unit.timed, .index = index};
        strategy.counted = (struct code){.worker = operation->unit.counted, .index = index};
        strategy.build = operation->unit.record;
        return strategy;
    }
    strategy.timed =
        (struct code){carried.worker, carried.timed, carried.timed, operation->index, index, 0};
    strategy.counted =
        (struct code){carried.worker, carried.counted, carried.counted, operation->index, index, 0};
    strategy.build = (struct build_record){
        about.compiler, pool_format(pool, "%s%s", about.flags, about.openmp_flag), about.commit};
    return strategy;
}

struct strategies strategies_of(struct pool *pool, const struct operation *operation)
{
    struct strategies all = {0};
    size_t index = 0;
    for (; operation->strategies[index]; index++)
        APPEND(pool, all.at, all.count,
               strategy_at(pool, operation, index, operation->strategies[index]));
    for (const struct yardstick *at = operation->extension->yardsticks; at && at->name;
         at++, index++) {
        if (!at->info)
            continue;
        struct strategy strategy = strategy_at(pool, operation, index, at->info);
        strategy.role = at->solves ? ROLE_YARDSTICK : ROLE_NO_ANSWER;
        strategy.is_hidden = at->is_hidden;
        APPEND(pool, all.at, all.count, strategy);
    }
    return all;
}

const struct strategy *strategies_find(struct strategies strategies, const char *name)
{
    for (size_t i = 0; i < strategies.count; i++) {
        if (same(strategies.at[i].name, name))
            return &strategies.at[i];
    }
    return NULL;
}
