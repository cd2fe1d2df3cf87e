#include "analysis/stopping.h"

bool *find_open_cells(struct pool *pool, const struct case_finding *this_case,
                      size_t strategy_count, uint32_t rounds, double min_effect)
{
    bool *const open = pool_array(pool, strategy_count, sizeof *open);
    const size_t rivals[] = {this_case->baseline, this_case->leader};
    for (size_t r = 0; r < COUNT_OF(rivals); r++) {
        const size_t rival = rivals[r];
        if (rival == NO_INDEX || this_case->cells[rival].cell->taken < rounds)
            continue;
        for (size_t i = 0; i < strategy_count; i++) {
            if (i != rival && this_case->cells[i].cell->taken >= rounds &&
                verdict_between(this_case, rival, i, min_effect) == VERDICT_UNCLEAR) {
                open[i] = true;
                open[rival] = true;
            }
        }
    }
    return open;
}
