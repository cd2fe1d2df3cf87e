#include "tests/support.h"

#include <time.h>

#include "execute/shim/shim.h"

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
        struct shim_seconds seconds;
        assert_null(shim_time(NULL, count, &tally, 1000, &seconds));
        assert_int_equal(tally.calls, sample);
        assert_int_equal(tally.iterations, 1000 * sample);
    }
}

static double now(void)
{
    struct timespec time;
    assert_int_equal(clock_gettime(CLOCK_MONOTONIC, &time), 0);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static const char *nap(void *slept, uint64_t iterations)
{
    const double start = now();
    (void)nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
    *(double *)slept = now() - start;
    return NULL;
}

/* The three times nest, so this holds at any pace. It fails for CPU time, for the time of one
 * iteration, and for a clock that was stopped twice. */
static void the_time_is_the_wall_time_of_the_whole_loop(void **state)
{
    double inside = 0;
    struct shim_seconds seconds;
    shim_start();
    const double start = now();
    assert_null(shim_time(NULL, nap, &inside, 1000, &seconds));
    const double outside = now() - start;
    assert_true(inside <= seconds.wall);
    assert_true(seconds.wall <= outside);
    assert_true(seconds.processor > 0 && seconds.processor < inside);
}

static void a_failure_comes_back(void **state)
{
    struct shim_seconds seconds;
    assert_string_equal(shim_time(NULL, count, &(struct tally){.failure = "broken"}, 1, &seconds),
                        "broken");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_sample_enters_the_loop_once),
        cmocka_unit_test(the_time_is_the_wall_time_of_the_whole_loop),
        cmocka_unit_test(a_failure_comes_back)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
