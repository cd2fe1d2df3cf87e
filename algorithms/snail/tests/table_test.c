/* One suite for every listed strategy that fills a table. */
#include "tests/support.h"

#include <walkbench/snail.h>

/* True of the snail and of no other table: the numbers 1 to N^2 each stand once, consecutive
 * ones touch, 2 is above 1, 3 right of 2, and each square of numbers fills a square of cells. */
static void expect_snail(const uint32_t *table, uint32_t side)
{
    const size_t cells = (size_t)side * side;
    struct snail_position *places = calloc(cells + 1, sizeof *places);
    assert_non_null(places);
    for (uint32_t i = 0; i < cells; i++) {
        if (table[i] < 1 || table[i] > cells || places[table[i]].row)
            fail_msg("N = %u: cell %u holds %u", side, i, table[i]);
        places[table[i]] = (struct snail_position){i / side + 1, i % side + 1};
    }
    const int centre = (int)side / 2 + 1;
    for (int number = 1, ring = 0; number <= (int)cells; number++) {
        ring += number > (2 * ring + 1) * (2 * ring + 1);
        const int row = (int)places[number].row, column = (int)places[number].column;
        const int apart =
            abs(row - (int)places[number - 1].row) + abs(column - (int)places[number - 1].column);
        if (abs(row - centre) > ring || abs(column - centre) > ring || (number > 1 && apart != 1))
            fail_msg("N = %u: %d is out of place", side, number);
    }
    if (side > 1) {
        assert_int_equal(places[2].row, centre - 1);
        assert_int_equal(places[3].column, centre + 1);
    }
    free(places);
}

static void check_all(uint32_t side, uint64_t target, size_t misalignment)
{
    const size_t cells = (size_t)side * side;
    uint32_t *block = malloc((cells + misalignment) * sizeof *block), *table = block + misalignment;
    assert_non_null(block);
    for (size_t i = 0; snail_strategy_at(i); i++) {
        for (size_t way = 0; way < COUNT(both_paths); way++) {
            memset(table, 0xFF, cells * sizeof *table);
            struct snail_position at = {0, 0};
            assert_int_equal(snail_strategy_at(i)->fill(&(struct snail_query){side, target},
                                                        &both_paths[way], table, &at),
                             WB_OK);
            expect_snail(table, side);
            assert_in_range(at.row, 1, side);
            assert_in_range(at.column, 1, side);
            assert_int_equal(table[(at.row - 1) * side + at.column - 1], target);
        }
    }
    free(block);
}

static void the_judges_example(void **state)
{
    static const uint32_t expected[] = {9, 2, 3, 8, 1, 4, 7, 6, 5};
    for (size_t i = 0; snail_strategy_at(i); i++) {
        uint32_t table[9];
        struct snail_position at;
        assert_int_equal(snail_strategy_at(i)->fill(&(struct snail_query){3, 6}, NULL, table, &at),
                         WB_OK);
        assert_memory_equal(table, expected, sizeof table);
        assert_int_equal(at.row, 3);
        assert_int_equal(at.column, 2);
    }
}

static void the_plain_functions_solve_it_too(void **state)
{
    const struct snail_query query = {3, 6};
    uint32_t table[9];
    struct snail_position filled, located;
    char text[32] = "";
    FILE *stream = fmemopen(text, sizeof text, "w");
    assert_int_equal(snail_fill(&query, NULL, table, &filled), WB_OK);
    assert_int_equal(snail_locate(&query, NULL, &located), WB_OK);
    assert_int_equal(snail_print(&query, NULL, false, stream), WB_OK);
    assert_int_equal(fclose(stream), 0);
    expect_snail(table, 3);
    assert_memory_equal(&filled, &((struct snail_position){3, 2}), sizeof filled);
    assert_memory_equal(&located, &filled, sizeof located);
    assert_string_equal(text, "9 2 3\n8 1 4\n7 6 5\n3 2\n");
}

static void every_target_of_small_tables(void **state)
{
    for (uint32_t side = 1; side <= 9; side += 2) {
        for (uint32_t target = 1; target <= side * side; target++)
            check_all(side, target, 0);
    }
}

static void every_width_and_alignment(void **state)
{
    unsigned short seed[3] = {4, 5, 6};
    for (uint32_t side = 11; side <= 99; side += 2)
        check_all(side, 1 + draw(seed, side * side), draw(seed, 16));
    check_all(999, UINT64_C(999) * 999, 1);
}

/* Past 2^24 cells the vector path streams its stores. */
static void a_table_larger_than_the_cache(void **state)
{
    const struct snail_query query = {4097, 1};
    const size_t cells = (size_t)query.side * query.side;
    uint32_t *expected = calloc(2 * cells, sizeof *expected), *table = expected + cells;
    struct snail_position at;
    for (size_t i = 0; snail_strategy_at(i); i++) {
        memset(table, 0, cells * sizeof *table);
        assert_int_equal(snail_strategy_at(i)->fill(&query, NULL, i ? table : expected, &at),
                         WB_OK);
        assert_true(i == 0 || memcmp(table, expected, cells * sizeof *table) == 0);
    }
    free(expected);
}

static void bad_queries_are_refused(void **state)
{
    static const struct snail_query bad[] = {{0, 1}, {4, 1}, {3, 0}, {3, 10}, {65537, 1}};
    for (size_t i = 0; snail_strategy_at(i); i++) {
        const struct snail_strategy *strategy = snail_strategy_at(i);
        for (size_t q = 0; q < COUNT(bad); q++)
            assert_int_equal(strategy->fill(&bad[q], NULL, NULL, NULL), WB_INVALID);
        assert_ptr_equal(snail_strategy_named(strategy->info.name), strategy);
    }
}

static enum wb_status fill_small(const void *subject, const struct wb_context *context)
{
    uint32_t table[25];
    struct snail_position at;
    return ((const struct snail_strategy *)subject)
        ->fill(&(struct snail_query){5, 7}, context, table, &at);
}

static void each_allocation_may_fail(void **state)
{
    for (size_t i = 0; snail_strategy_at(i); i++)
        fail_each_allocation(fill_small, snail_strategy_at(i));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_judges_example),
        cmocka_unit_test(the_plain_functions_solve_it_too),
        cmocka_unit_test(every_target_of_small_tables),
        cmocka_unit_test(every_width_and_alignment),
        cmocka_unit_test(a_table_larger_than_the_cache),
        cmocka_unit_test(bad_queries_are_refused),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
