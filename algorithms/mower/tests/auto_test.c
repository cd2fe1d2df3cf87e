/* Paths on which a strategy gives up or starts again must still get the right answer. */
#include "tests/support.h"

#include "mower/auto.h"
#include "mower/trail.h"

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

static int64_t gap_by(const char *strategy)
{
    int64_t gap = 0;
    assert_int_equal(mower_strategy_named(strategy)->shortest_gap(&path, NULL, &gap), WB_OK);
    return gap;
}

/* With shares of one unit of work a move. */
static void expect_to_finish(bool boxes, bool crossings)
{
    const struct mower_allowance allowance = {(int64_t)path.count, (int64_t)path.count};
    int64_t expected = gap_by("segments"), gap = 0;
    struct mower_legs legs = {0};
    assert_int_equal(mower_list_legs(&path, NULL, &legs), WB_OK);
    assert_int_equal(mower_boxes_within(legs, MOWER_NO_GAP, NULL, allowance, &gap),
                     boxes ? WB_OK : WB_TOO_LARGE);
    wb_release(NULL, legs.at);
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
    expect_to_finish(false, true);

    add_coil(300);
    expect_to_finish(true, false);

    add_spiral(200);
    add(MOWER_WEST, 1000000);
    add_coil(300);
    expect_to_finish(false, false);
}

static void few_long_moves_are_tried_in_pairs(void **state)
{
    add_coil(3);
    expect_to_finish(true, true);
}

/* How far a search gets through 1,000 lines, if those from `first` to `end` cost `work` each. */
static size_t lines_passed(size_t first, size_t end, int64_t work)
{
    struct mower_allowance allowance = mower_allowance_of(12000); /* in shares of 1,000 */
    size_t done = 0;
    while (done < 1000 &&
           mower_spend(&allowance, done >= first && done < end ? work : 0, done, 1000))
        done++;
    return done;
}

static void a_search_is_given_up_only_if_the_rest_would_cost_too_much(void **state)
{
    assert_int_equal(lines_passed(0, 1000, 3), 1000);
    assert_int_equal(lines_passed(0, 1000, 50), 20);
    assert_int_equal(lines_passed(500, 1000, 50), 540);
    assert_int_equal(lines_passed(950, 1000, 50), 1000);
}

/* Laps of a diamond whose sides are stairs. Each lap is a little off the last, or just on it. */
static void add_diamonds(unsigned short *seed)
{
    const uint32_t laps = 1 + draw(seed, 8), stairs = 1 + draw(seed, 1U << draw(seed, 6));
    const uint32_t step = 1 + draw(seed, 1U << draw(seed, 9)), drift = draw(seed, 3);
    for (uint32_t side = 0; side < 4 * laps; side++) {
        for (uint32_t i = 0; i < 2 * stairs; i++)
            add(side + i % 2, step + (side % 4 == 0 && i == 0) * drift);
        add(side + 1, 1);
    }
}

/* These reach each of auto's choices, and tiles that the mower leaves and comes back to. */
static void mixed_shapes_get_one_answer(void **state)
{
    static const char *const names[] = {"auto", "boxes", "hash", "tiles"};
    unsigned short seed[3] = {4, 5, 6};
    for (size_t trial = 0; trial < 150; trial++) {
        if (trial % 3 == 0)
            add_spiral(draw(seed, 30));
        add_diamonds(seed);
        if (trial % 5 == 0)
            add_coil(draw(seed, 9));
        const int64_t expected = gap_by("segments");
        for (size_t i = 0; i < COUNT(names); i++)
            assert_int_equal(gap_by(names[i]), expected);
        path.count = 0;
    }
}

static void moves_that_are_joined_stay_within_the_limit(void **state)
{
    for (uint32_t i = 0; i < 40; i++)
        add(i / 10, i % 10 == 3 ? 0 : 600000000);
    fail_each_allocation(solve, &(int64_t){INT64_C(36) * 600000000});
    path.count = 0;
}

static void expect_the_gap_of_segments(void)
{
    fail_each_allocation(solve, &(int64_t){gap_by("segments")});
    path.count = 0;
}

static void lines_of_many_moves_that_cannot_be_joined(void **state)
{
    for (uint32_t i = 0; i < 1000; i++)
        add(i / 10, MOWER_MAX_DISTANCE - i % 7);
    expect_the_gap_of_segments();
}

/* It seems to head one way, until `boxes` meets the laps. */
static void small_laps_after_one_long_move(void **state)
{
    add(MOWER_WEST, 6000);
    for (uint32_t i = 0; i < 1000; i++)
        add(i, 1);
    expect_the_gap_of_segments();
}

static void spirals_that_cross_each_other(void **state)
{
    for (uint32_t i = 0; i < 2000; i++)
        add(i, 1 + i * 4019 % 1000000);
    expect_the_gap_of_segments();
}

/* All the moves cross one edge of a tile, if the start is left in a tile's corner. */
static void tiny_moves_are_laid_inside_one_tile(void **state)
{
    for (uint32_t approach = 1; approach <= TILE_SIDE; approach++) {
        for (uint32_t direction = 0; direction < 4; direction++) {
            add(direction, approach);
            for (uint32_t i = 0; i < 400; i++)
                add(direction + i, 1);
            struct mower_trail trail;
            assert_int_equal(mower_list_trail(&path, NULL, &trail), WB_OK);
            assert_in_range(trail.entries, 1, 2);
            wb_release(NULL, trail.tiles);
            assert_int_equal(gap_by("tiles"), gap_by("segments"));
            path.count = 0;
        }
    }
}

/* Each repeat of this pair lands beside the last in the table of `hash`, until it scrambles. */
static void a_staircase_that_collides(void **state)
{
    for (uint32_t repeats = 100; repeats <= 400; repeats += 300) {
        for (uint32_t i = 0; i < 2 * repeats; i++)
            add(i % 2 ? MOWER_NORTH : MOWER_EAST, i % 2 ? 2833 : 593);
        add(MOWER_WEST, 7);
        add(MOWER_SOUTH, 2834);
        assert_int_equal(gap_by("hash"), 2 * (7 + 2833));
        assert_int_equal(gap_by("tiles"), 2 * (7 + 2833));
        path.count = 0;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(auto_outlasts_each_search_that_gives_up),
        cmocka_unit_test(few_long_moves_are_tried_in_pairs),
        cmocka_unit_test(a_search_is_given_up_only_if_the_rest_would_cost_too_much),
        cmocka_unit_test(mixed_shapes_get_one_answer),
        cmocka_unit_test(moves_that_are_joined_stay_within_the_limit),
        cmocka_unit_test(lines_of_many_moves_that_cannot_be_joined),
        cmocka_unit_test(small_laps_after_one_long_move),
        cmocka_unit_test(spirals_that_cross_each_other),
        cmocka_unit_test(tiny_moves_are_laid_inside_one_tile),
        cmocka_unit_test(a_staircase_that_collides)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
