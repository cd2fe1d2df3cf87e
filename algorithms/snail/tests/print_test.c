/* One suite for every listed strategy that prints. */
#include "tests/support.h"

#include <errno.h>

#include "snail/print/simd.c" /* NOLINT(bugprone-suspicious-include): for its formatter */

static char *printed_by(const struct snail_print_strategy *strategy, struct snail_query query,
                        const struct wb_context *context, bool trailing_space)
{
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    assert_int_equal(strategy->print(&query, context, trailing_space, stream), WB_OK);
    assert_int_equal(fclose(stream), 0);
    assert_int_equal(strlen(text), length);
    return text;
}

static char *expected_text(struct snail_query query, bool trailing_space)
{
    const size_t cells = (size_t)query.side * query.side;
    uint32_t *table = calloc(cells, sizeof *table);
    char *text = calloc(cells + 2, 12), *out = text;
    struct snail_position at;
    assert_int_equal(snail_strategy_named("walk")->fill(&query, NULL, table, &at), WB_OK);
    for (size_t i = 0; i < cells; i++)
        out += sprintf(out, "%u%s", table[i],
                       (i + 1) % query.side ? " "
                       : trailing_space     ? " \n"
                                            : "\n");
    assert_true(sprintf(out, "%u %u\n", at.row, at.column) > 0);
    free(table);
    return text;
}

static void check_all(uint32_t side, bool trailing_space)
{
    const struct snail_query query = {side, (uint64_t)side * side / 3 + 1};
    char *expected = expected_text(query, trailing_space);
    for (size_t i = 0; snail_print_strategy_at(i); i++) {
        for (size_t way = 0; way < COUNT(both_paths); way++) {
            char *text =
                printed_by(snail_print_strategy_at(i), query, &both_paths[way], trailing_space);
            if (strcmp(text, expected) != 0)
                fail_msg("%s is wrong at N = %u", snail_print_strategy_at(i)->info.name, side);
            free(text);
        }
    }
    free(expected);
}

static void every_width_and_up_to_seven_digits(void **state)
{
    for (uint32_t side = 1; side <= 41; side += 2) {
        check_all(side, false);
        check_all(side, true);
    }
    check_all(101, true);
    check_all(317, false);
    check_all(1001, false);
}

static void expect_formatted(const uint32_t *numbers, size_t count)
{
    char expected[512] = "", text[512 + SNAIL_OVERSHOOT], *end = expected;
    for (size_t i = 0; i < count; i++)
        end += sprintf(end, "%u ", numbers[i]);
    for (size_t way = 0; way < COUNT(both_paths); way++) {
        *WB_CHOOSE(&both_paths[way], format_avx2, snail_format_by_pairs)(text, numbers, count) =
            '\0';
        assert_string_equal(text, expected);
    }
}

/* Tables with ten digits are too large to print here, so the formatters get such rows directly. */
static void every_change_in_the_digits_at_every_lane(void **state)
{
    unsigned short seed[3] = {3, 1, 4};
    uint32_t numbers[37];
    for (uint64_t edge = 10; edge < 4400000000;
         edge = edge < 100000000 ? edge * 10 : edge + 100000000) {
        for (uint64_t before = 0; before < 10; before++) {
            for (size_t i = 0; i < COUNT(numbers); i++) {
                const uint64_t number =
                    (edge > UINT32_MAX ? UINT32_MAX - 9 : edge) - before + (i < 19 ? i : 36 - i);
                numbers[i] = number > UINT32_MAX ? (uint32_t)i + 1 : (uint32_t)number;
            }
            expect_formatted(numbers, COUNT(numbers));
        }
    }
    for (size_t trial = 0; trial < 20000; trial++) {
        const uint32_t base = 1 + (draw(seed, 2000000000) * 2 >> draw(seed, 30));
        for (size_t i = 0; i < COUNT(numbers); i++)
            numbers[i] = base + draw(seed, base / 50 + 1);
        expect_formatted(numbers, draw(seed, COUNT(numbers) + 1));
    }
}

static void a_failed_write_and_a_bad_query_are_reported(void **state)
{
    for (size_t i = 0; snail_print_strategy_at(i); i++) {
        for (uint32_t side = 3; side < 400; side += 300) {
            FILE *full = fopen("/dev/full", "w");
            assert_int_equal(snail_print_strategy_at(i)->print(&(struct snail_query){side, 1}, NULL,
                                                               false, full),
                             WB_IO_ERROR);
            assert_int_equal(errno, ENOSPC);
            (void)fclose(full);
        }
        assert_int_equal(
            snail_print_strategy_at(i)->print(&(struct snail_query){4, 1}, NULL, false, NULL),
            WB_INVALID);
        assert_int_equal(
            snail_print_strategy_at(i)->print(&(struct snail_query){65537, 1}, NULL, false, NULL),
            WB_INVALID);
    }
}

static enum wb_status print_small(const void *subject, const struct wb_context *context)
{
    FILE *sink = fopen("/dev/null", "w");
    const enum wb_status status = ((const struct snail_print_strategy *)subject)
                                      ->print(&(struct snail_query){9, 7}, context, false, sink);
    assert_int_equal(fclose(sink), 0);
    return status;
}

static void each_allocation_may_fail(void **state)
{
    for (size_t i = 0; snail_print_strategy_at(i); i++)
        fail_each_allocation(print_small, snail_print_strategy_at(i));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_width_and_up_to_seven_digits),
        cmocka_unit_test(every_change_in_the_digits_at_every_lane),
        cmocka_unit_test(a_failed_write_and_a_bad_query_are_reported),
        cmocka_unit_test(each_allocation_may_fail)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
