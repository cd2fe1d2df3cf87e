/* Tables with long numbers are too large to print here, so `patch` gets their rows one by one. */
#include "tests/support.h"

#include "snail/print/patch.c" /* NOLINT(bugprone-suspicious-include): for its rows */

static void expect_row(const struct snail_source *source, uint32_t row, row_patcher *patch)
{
    static char above[1 << 20], patched[1 << 20], expected[1 << 20];
    static struct snail_endings endings;
    struct row_text text, fresh;
    snail_end_row(write_row_afresh(above, &text, source, row - 1), row % 2);
    *patch(patched, &text, &endings, (int32_t)row - (int32_t)(source->side / 2)) = '\0';
    *write_row_afresh(expected, &fresh, source, row) = '\0';
    if (strcmp(patched, expected) != 0)
        fail_msg("row %u of N = %u is wrong", row, source->side);
    assert_int_equal(text.left_end - text.left, fresh.left_end - fresh.left);
    assert_int_equal(text.right_end - text.right, fresh.right_end - fresh.right);
}

static void expect_rows_near(const struct snail_source *source, uint32_t centre)
{
    const struct fresh_rows fresh = find_fresh_rows(source->side);
    for (uint32_t row = centre < 2 ? 0 : centre - 2; row <= centre + 2 && row < source->side;
         row++) {
        for (size_t way = 0; way < COUNT(both_paths) && !is_fresh(&fresh, source->side, row); way++)
            expect_row(source, row, WB_CHOOSE(&both_paths[way], patch_row_avx2, patch_row));
    }
}

/* The longest carries are at round numbers, and the lengths change at powers of ten. */
static void rows_of_the_largest_table(void **state)
{
    struct snail_source source = {0};
    struct snail_query query = {SNAIL_MAX_TABLE_SIDE, 1};
    assert_int_equal(snail_source_open(&source, &query, NULL), WB_OK);
    expect_rows_near(&source, 0);
    expect_rows_near(&source, query.side - 1);
    for (uint64_t power = 1; power <= 1000000000; power *= 10) {
        for (query.target = power; query.target <= 4 * power; query.target += power)
            expect_rows_near(&source, snail_position_of(&query).row - 1);
    }
    wb_release(NULL, source.middle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(rows_of_the_largest_table)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
