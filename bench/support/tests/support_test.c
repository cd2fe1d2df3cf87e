#include "tests/support.h"

#include "support/digest.h"
#include "support/text.h"
#include "support/units.h"

static struct pool pool;

static void units_keep_three_digits(void **state)
{
    assert_string_equal(show_time(&pool, 0.5), "0.500 ns");
    assert_string_equal(show_time(&pool, 999.6), "1.00 µs");
    assert_string_equal(show_time(&pool, 12345678), "12.3 ms");
    assert_string_equal(show_time(&pool, 4.2e12), "4,200 s");
    assert_string_equal(show_bytes(&pool, 999), "999 B");
    assert_string_equal(show_bytes(&pool, 4100000), "4.10 MB");
    assert_string_equal(show_ratio(&pool, 31234), "31,200x");
    assert_string_equal(show_count(&pool, 1000001), "1,000,001");
}

static void text_is_made_safe(void **state)
{
    assert_string_equal(printable(&pool, "a\033[1m\xFF달\xED\xA0\x80"), "a?[1m?달???");
    assert_int_equal(display_width("µs 달"), 5);
    assert_string_equal(shell_word(&pool, "a/b-1.c"), "a/b-1.c");
    assert_string_equal(shell_word(&pool, "it's $x"), "'it'\\''s $x'");
    uint64_t value = 0;
    assert_true(parse_whole("18446744073709551615", &value) && value == UINT64_MAX);
    assert_false(parse_whole("18446744073709551616", &value));
    assert_false(parse_whole("-1", &value) || parse_whole("", &value) ||
                 parse_whole("1e3", &value));
}

static void a_digest_sees_bytes_and_not_pieces(void **state)
{
    char bytes[] = "the same bytes, however they are cut";
    const uint64_t whole = digest_of(bytes, sizeof bytes);
    for (size_t cut = 0; cut < sizeof bytes; cut++) {
        struct digest digest = {0};
        digest_add(&digest, bytes, cut);
        digest_add(&digest, bytes + cut, sizeof bytes - cut);
        assert_true(digest_value(&digest) == whole);
        bytes[cut] ^= 1;
        assert_true(digest_of(bytes, sizeof bytes) != whole);
        bytes[cut] ^= 1;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(units_keep_three_digits),
                                       cmocka_unit_test(text_is_made_safe),
                                       cmocka_unit_test(a_digest_sees_bytes_and_not_pieces)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
