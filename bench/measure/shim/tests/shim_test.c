#include "tests/support.h"

#include "measure/shim/shim.h"

struct tally {
    uint64_t calls, iterations;
    const char *failure;
};

static const char *count(void *state, uint64_t iterations)
{
    struct tally *tally = state;
    tally->calls++;
    tally->iterations += iterations;
    return tally->failure;
}

static void each_sample_enters_the_loop_once(void **state)
{
    struct tally tally = {0};
    for (uint64_t sample = 1; sample <= 3; sample++) {
        double seconds = 0;
        assert_null(shim_time(count, &tally, 1000, &seconds));
        assert_int_equal(tally.calls, sample);
        assert_int_equal(tally.iterations, 1000 * sample);
    }
}

static void a_failure_comes_back(void **state)
{
    double seconds = 0;
    assert_string_equal(shim_time(count, &(struct tally){.failure = "broken"}, 1, &seconds),
                        "broken");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_sample_enters_the_loop_once),
                                       cmocka_unit_test(a_failure_comes_back)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
