#include "problem/source.h"

static struct draws replayed;

struct draws worst_draws(const struct worst *worst, uint64_t size)
{
    for (size_t i = 0; worst->sizes[i]; i++) {
        if (worst->sizes[i] == size)
            return worst->draws[i];
    }
    return (struct draws){0};
}

uint64_t spare_draw(uint64_t index, uint64_t bound)
{
    return bound ? scramble(index) % bound : scramble(index);
}

static uint64_t next_draw(struct wb_random *random, uint64_t bound)
{
    const uint64_t index = random->state++;
    if (index >= replayed.count)
        return spare_draw(index, bound);
    return bound ? replayed.at[index] % bound : replayed.at[index];
}

struct wb_random replay(struct draws draws)
{
    replayed = draws;
    return (struct wb_random){.choose = next_draw};
}
