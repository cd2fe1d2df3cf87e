/* A drawing marks the real answer. */
#include "tests/support.h"

#include <math.h>

#include "builtin/mower/mower.h"
#include "mower/path.h"

static void the_marked_loop_is_closed_and_as_long_as_the_gap(void **state)
{
    unsigned short seed[3] = {6, 2, 8};
    size_t loops = 0;
    for (size_t trial = 0; trial < 4000; trial++) {
        struct mower_move moves[24];
        const struct mower_path path = {moves, draw(seed, COUNT(moves) + 1)};
        const uint32_t scale = trial % 2 ? 1 : 100000000;
        for (uint32_t i = 0, heading = 0; i < path.count; i++) {
            heading += trial % 5 ? 2 * draw(seed, 2) + 1 : draw(seed, 4);
            moves[i] = (struct mower_move){heading % 4, draw(seed, 9) * scale};
        }
        struct pool pool = {0};
        struct drawing drawing;
        int64_t gap = 0;
        assert_int_equal(mower_strategy_named("segments")->shortest_gap(&path, NULL, &gap), WB_OK);
        assert_true(mower_draw(&pool, &path, &drawing));
        const struct polyline loop = drawing.marked;
        double length = 0;
        for (size_t i = 1; i < loop.count; i++)
            length += fabs(loop.at[i].x - loop.at[i - 1].x) + fabs(loop.at[i].y - loop.at[i - 1].y);
        assert_int_equal((int64_t)length, gap < 0 ? 0 : gap);
        if (gap > 0)
            assert_memory_equal(loop.at, &loop.at[loop.count - 1], sizeof *loop.at);
        loops += gap > 2;
        pool_free(&pool);
    }
    assert_true(loops > 500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_marked_loop_is_closed_and_as_long_as_the_gap)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
