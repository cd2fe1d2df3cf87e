/* libFuzzer's target for the readers. What they accept must be valid, and a refusal must say why.
 */
#include <stdlib.h>

#include <walkbench/mower.h>
#include <walkbench/snail.h>

static void expect_reason(enum wb_status status, const struct wb_reading *reading)
{
    if (status != WB_OK && (status != WB_INVALID || reading->line == 0 || !reading->cause[0]))
        abort();
}

static void expect_agreement(const struct mower_path *path)
{
    uint64_t steps = 0;
    for (size_t i = 0; i < path->count; i++)
        steps += path->moves[i].distance;
    int64_t expected = 0, gap = 0;
    if (mower_strategy_named("segments")->shortest_gap(path, NULL, &expected) != WB_OK)
        abort();
    const struct mower_strategy *strategy = NULL;
    for (size_t i = 0; (strategy = mower_strategy_at(i)); i++) {
        const bool affordable = steps < 300 || strategy->info.time.variable[0] == 'm';
        if (affordable && (strategy->shortest_gap(path, NULL, &gap) != WB_OK || gap != expected))
            abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FILE *stream = fmemopen((void *)data, size, "r");
    if (!stream)
        return 0;
    struct wb_reading reading;
    struct mower_move *moves = NULL;
    size_t count = 0;
    enum wb_status status = mower_read(stream, NULL, &moves, &count, &reading);
    expect_reason(status, &reading);
    if (status == WB_OK) {
        expect_agreement(&(struct mower_path){moves, count});
        wb_release(NULL, moves);
    }

    struct snail_query query;
    if (fseek(stream, 0, SEEK_SET) != 0)
        abort();
    status = snail_read(stream, NULL, SNAIL_MAX_SIDE, &query, &reading);
    expect_reason(status, &reading);
    if (status == WB_OK &&
        (query.side % 2 == 0 || query.target - 1 >= (uint64_t)query.side * query.side))
        abort();
    return fclose(stream);
}
