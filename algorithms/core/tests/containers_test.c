/* The radix sort and the bit set, against plain ways to do the same. */
#include "tests/support.h"

#include "core/bit_set.h"
#include "core/radix_sort.h"

static void the_radix_sort_agrees_with_the_merge_sort(void **state)
{
    static struct wb_keyed radix[2 * 5000], merge[2 * 5000];
    unsigned short seed[3] = {2, 7, 1};
    for (size_t trial = 0; trial < 400; trial++) {
        const uint32_t count = draw(seed, trial % 10 ? 40 : 5000), shift = draw(seed, 60);
        for (uint32_t i = 0; i < count; i++) {
            const int64_t high = draw(seed, 1 << 30), low = draw(seed, 1 << 30);
            radix[i] = merge[i] = (struct wb_keyed){((high << 30 | low) >> shift) - 1000, i};
        }
        const struct wb_keyed *sorted = wb_radix_sort(radix, count);
        const struct wb_keyed *expected = wb_sort(merge, count);
        for (uint32_t i = 0; i < count; i++)
            assert_int_equal(sorted[i].value, expected[i].value);
    }
}

static void the_bit_set_finds_the_next_member_at_every_level(void **state)
{
    static const uint32_t limits[] = {0, 63, 64, 4095, 4096, 262143, 262144, WB_BIT_SET_LIMIT - 2};
    unsigned short seed[3] = {8, 2, 8};
    for (const uint32_t *largest = limits; largest < limits + COUNT(limits); largest++) {
        uint64_t *words = malloc(wb_bit_set_words(*largest) * sizeof *words);
        const struct wb_bit_set set = wb_bit_set_empty(words, *largest);
        uint32_t members[8] = {0};
        for (size_t trial = 0; trial < 2000; trial++) {
            wb_bit_set_remove(&set, members[trial % COUNT(members)]);
            members[trial % COUNT(members)] = *largest - (draw(seed, *largest + 1) >> trial % 13);
            const uint32_t from = trial % 9 ? draw(seed, *largest + 1) : *largest + 1;
            uint32_t expected = WB_BIT_SET_LIMIT;
            for (size_t i = 0; i < COUNT(members); i++) {
                wb_bit_set_add(&set, members[i]);
                if (members[i] >= from && members[i] < expected)
                    expected = members[i];
            }
            assert_int_equal(wb_bit_set_next(&set, from), expected);
        }
        free(words);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_radix_sort_agrees_with_the_merge_sort),
        cmocka_unit_test(the_bit_set_finds_the_next_member_at_every_level)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
