/* One suite for every listed strategy that finds M without a table. */
#include "tests/support.h"

#include <walkbench/snail.h>

static void expect_position(uint32_t side, uint64_t target, uint64_t row, uint64_t column)
{
    const struct snail_locate_strategy *strategy;
    for (size_t i = 0; (strategy = snail_locate_strategy_at(i)); i++) {
        const enum wb_growth growth = strategy->info.time.growth;
        /* The walk starts outside and the rings in the centre, so each reaches its own end. */
        if ((growth == WB_QUADRATIC && (uint64_t)side * side - target > 1000000) ||
            (growth == WB_LINEAR && target > UINT64_C(1) << 44))
            continue;
        struct snail_position at = {0, 0};
        assert_int_equal(strategy->locate(&(struct snail_query){side, target}, NULL, &at), WB_OK);
        assert_int_equal(at.row, row);
        assert_int_equal(at.column, column);
    }
}

static void every_cell_of_small_tables(void **state)
{
    uint32_t table[25 * 25];
    for (uint32_t side = 1; side <= 25; side += 2) {
        assert_int_equal(snail_strategy_named("walk")->fill(&(struct snail_query){side, 1}, NULL,
                                                            table, &(struct snail_position){0}),
                         WB_OK);
        for (uint32_t i = 0; i < side * side; i++)
            expect_position(side, table[i], i / side + 1, i % side + 1);
    }
}

/* A ring's first and last numbers are where a rounded square root goes wrong. */
static void expect_corners(uint32_t side, uint64_t ring)
{
    const uint64_t end = (2 * ring + 1) * (2 * ring + 1), near = side / 2 + 1 - ring,
                   far = near + 2 * ring;
    expect_position(side, end, near, near);
    expect_position(side, end - 1, near + 1, near);
    expect_position(side, end - 2 * ring, far, near);
    expect_position(side, end - 4 * ring, far, far);
    expect_position(side, end - 6 * ring, near, far);
    expect_position(side, end - 8 * ring + 1, near, near + 1);
}

static void corners_up_to_the_largest_side(void **state)
{
    unsigned short seed[3] = {7, 8, 9};
    for (uint64_t power = 2; power <= UINT64_C(1) << 31; power *= 2) {
        expect_corners(SNAIL_MAX_SIDE, power - 1);
        expect_corners((uint32_t)(2 * power - 1), power / 2);
    }
    for (size_t i = 0; i < 10000; i++)
        expect_corners(SNAIL_MAX_SIDE, (UINT64_C(1) << 24) + draw(seed, 2130706432));
}

static void bad_queries_are_refused(void **state)
{
    static const struct snail_query bad[] = {
        {0, 1}, {4, 1}, {3, 0}, {3, 10}, {SNAIL_MAX_SIDE, UINT64_MAX}};
    for (size_t i = 0; snail_locate_strategy_at(i); i++) {
        for (size_t q = 0; q < COUNT(bad); q++)
            assert_int_equal(snail_locate_strategy_at(i)->locate(&bad[q], NULL, NULL), WB_INVALID);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_cell_of_small_tables),
                                       cmocka_unit_test(corners_up_to_the_largest_side),
                                       cmocka_unit_test(bad_queries_are_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
