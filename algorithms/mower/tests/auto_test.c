/* Paths on which a strategy gives up or starts again must still get the right answer. */
#include "tests/support.h"

#include "mower/auto.h"

static struct mower_move moves[20000];
static struct mower_path path = {moves, 0};

static void add(uint32_t direction, uint32_t distance)
{
    assert_true(path.count < COUNT(moves));
    moves[path.count++] = (struct mower_move){direction % 4, distance};
}

/* It never meets itself, and all its boxes overlap. It ends heading west. */
static void add_spiral(uint32_t laps)
{
    for (uint32_t i = 0; i < 4 * laps; i++)
        add(i, 50 * (i / 2 + 1));
}

/* Each lap crosses many of those before it. */
static void add_coil(uint32_t laps)
{
    static const uint32_t sides[] = {5000, 5003, 4998, 5000};
    for (uint32_t i = 0; i < 4 * laps; i++)
        add(i, sides[i % 4]);
}

static enum wb_status solve(const void *expected, const struct wb_context *context)
{
    int64_t gap = 0;
    const enum wb_status status = mower_shortest_gap(&path, context, &gap);
    assert_true(status != WB_OK || gap == *(const int64_t *)expected);
    return status;
}

/* With `per_move` units of work a move, and as many to start with as there are moves. */
static void expect_to_finish(int64_t per_move, bool boxes, bool crossings)
{
    const struct mower_allowance allowance = {(int64_t)path.count, per_move};
    int64_t expected = 0, gap = 0;
    assert_int_equal(mower_strategy_named("segments")->shortest_gap(&path, NULL, &expected), WB_OK);
    assert_int_equal(mower_boxes_within(&path, NULL, allowance, &gap),
                     boxes ? WB_OK : WB_TOO_LARGE);
    assert_int_equal(mower_crossings_within(&path, NULL, allowance, &gap),
                     crossings ? WB_OK : WB_TOO_LARGE);
    fail_each_allocation(solve, &expected);
    path.count = 0;
}

static void auto_outlasts_each_search_that_gives_up(void **state)
{
    add_spiral(200);
    add(MOWER_NORTH, 100);
    add(MOWER_EAST, 120);
    expect_to_finish(20, false, true);

    add_coil(300);
    expect_to_finish(5, false, false);
    add_coil(300);
    expect_to_finish(20, true, false);

    add_spiral(200);
    add(MOWER_WEST, 1000000);
    add_coil(300);
    expect_to_finish(20, false, false);
}

static void few_long_moves_are_tried_in_pairs(void **state)
{
    add_coil(3);
    expect_to_finish(20, true, true);
}

static void moves_that_are_joined_stay_within_the_limit(void **state)
{
    for (uint32_t i = 0; i < 40; i++)
        add(i / 10, i % 10 == 3 ? 0 : 600000000);
    fail_each_allocation(solve, &(int64_t){INT64_C(36) * 600000000});
    path.count = 0;
}

/* Each repeat of this pair lands beside the last in the table of `hash`, until it scrambles. */
static void a_staircase_that_collides(void **state)
{
    static const char *const names[] = {"hash", "tiles"};
    for (uint32_t repeats = 100; repeats <= 400; repeats += 300) {
        for (uint32_t i = 0; i < 2 * repeats; i++)
            add(i % 2 ? MOWER_NORTH : MOWER_EAST, i % 2 ? 2833 : 593);
        add(MOWER_WEST, 7);
        add(MOWER_SOUTH, 2834);
        for (size_t i = 0; i < COUNT(names); i++) {
            int64_t gap = 0;
            assert_int_equal(mower_strategy_named(names[i])->shortest_gap(&path, NULL, &gap),
                             WB_OK);
            assert_int_equal(gap, 2 * (7 + 2833));
        }
        path.count = 0;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(auto_outlasts_each_search_that_gives_up),
        cmocka_unit_test(few_long_moves_are_tried_in_pairs),
        cmocka_unit_test(moves_that_are_joined_stay_within_the_limit),
        cmocka_unit_test(a_staircase_that_collides)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
