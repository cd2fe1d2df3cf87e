#include "load/strategy.h"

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

struct strategies strategies_of(struct pool *pool, const struct operation *operation)
{
    const struct build_record ours = {
        .compiler = about.compiler, .flags = about.flags, .revision = about.commit};
    const struct build_record how_built = is_own(operation) ? operation->source.build : ours;
    struct strategies all = {0};
    for (size_t i = 0; operation->strategies[i]; i++) {
        const struct wb_info *const info = operation->strategies[i];
        const struct strategy strategy = {.name = info->name,
                                          .info = info,
                                          .role = ROLE_VOTER,
                                          .code = {.own = operation->source.module, .index = i},
                                          .digest = operation->source.digest,
                                          .build = how_built};
        APPEND(pool, all.at, all.count, strategy);
    }
    for (size_t i = 0; operation->extension->yardsticks && operation->extension->yardsticks[i].name;
         i++) {
        const struct yardstick *const yardstick = &operation->extension->yardsticks[i];
        const struct strategy strategy = {.name = yardstick->name,
                                          .info = yardstick->info,
                                          .role =
                                              yardstick->solves ? ROLE_YARDSTICK : ROLE_NO_ANSWER,
                                          .code = {.index = i, .is_yardstick = true},
                                          .build = how_built};
        if (yardstick->info)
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
