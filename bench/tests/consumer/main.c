#include <inttypes.h>

#include <walkbench/mower.h>
#include <walkbench/snail.h>

int main(void)
{
    const struct mower_move moves[] = {{MOWER_NORTH, 1}, {MOWER_SOUTH, 1}};
    int64_t gap = 0;
    uint32_t table[9];
    struct snail_position at;
    if (mower_shortest_gap(&(struct mower_path){moves, 2}, NULL, &gap) != WB_OK ||
        snail_strategy_named("threads")->fill(&(struct snail_query){3, 6}, NULL, table, &at) !=
            WB_OK)
        return 1;
    return printf("gap %" PRId64 ", row %" PRIu32 "\n", gap, at.row) < 0;
}
