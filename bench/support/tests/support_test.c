#include "tests/support.h"

#include <sched.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/files.h"
#include "support/machine.h"
#include "support/memory.h"
#include "support/process.h"
#include "support/text.h"

static struct pool pool;

static void units_keep_three_digits(void **state)
{
    assert_string_equal(show_time(&pool, 0.5), "0.500 ns");
    assert_string_equal(show_time(&pool, 999.6), "1.00 µs");
    assert_string_equal(show_time(&pool, 12345678), "12.3 ms");
    assert_string_equal(show_time(&pool, 4.2e12), "4,200 s");
    assert_string_equal(show_bytes(&pool, 999), "999 B");
    assert_string_equal(show_bytes(&pool, 4100000), "4.10 MB");
    assert_string_equal(show_rate(&pool, 31200), "31.2 kB/s");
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

static uint32_t cores_with(const char *groups, const char *file, const char *content)
{
    assert_true(replace_file(pool_format(&pool, "%s/%s", groups, file), content, strlen(content),
                             &(struct error){0}));
    return cores_in_quota(groups);
}

static void a_cpu_quota_counts_whole_cores(void **state)
{
    const char *groups = NULL;
    assert_true(make_scratch_folder(&pool, &groups, &(struct error){0}));
    assert_int_equal(cores_with(groups, "cpu.max", "max 100000\n"), UINT32_MAX);
    assert_int_equal(cores_with(groups, "cpu.max", "50000 100000\n"), 1);
    assert_int_equal(cores_with(groups, "cpu.max", "350000 100000\n"), 3);
    assert_true(make_folders(pool_format(&pool, "%s/cpu", groups), &(struct error){0}));
    assert_int_equal(cores_with(groups, "cpu/cpu.cfs_period_us", "1000\n"), 3);
    assert_int_equal(cores_with(groups, "cpu/cpu.cfs_quota_us", "-1\n"), 3);
    assert_int_equal(cores_with(groups, "cpu/cpu.cfs_quota_us", "2000\n"), 2);
    remove_scratch_folders();
}

static void write_and_wait(const void *seconds, void *result)
{
    *(int *)result = 7;
    if (*(const int *)seconds < 0)
        _exit(3);
    (void)sleep((unsigned)*(const int *)seconds);
}

static void a_child_may_return_exit_or_hang(void **state)
{
    int result = 0;
    struct child_call call = {write_and_wait, &(int){0}, &result, sizeof result, 60};
    assert_true(child_call(&call) == CHILD_RETURNED && result == 7);
    call.state = &(int){-1};
    assert_true(child_call(&call) == CHILD_DIED && result == 7);
    assert_string_equal(call.cause, "it exited with status 3");
    call.state = &(int){600};
    call.timeout = 0.1;
    assert_int_equal(child_call(&call), CHILD_TIMED_OUT);
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
}

static void spin_for(const void *processor_seconds, void *result)
{
    while (core_times_of(0).running < *(const double *)processor_seconds)
        continue;
    *(double *)result = core_times_of(0).waiting;
}

/* Forty busy processes share its core, so its wall time is many times the timeout. */
static void waiting_for_a_core_uses_up_no_timeout(void **state)
{
    cpu_set_t all;
    pid_t busy[40];
    assert_int_equal(sched_getaffinity(0, sizeof all, &all), 0);
    cores_pin(sched_getcpu());
    for (size_t i = 0; i < COUNT(busy); i++) {
        busy[i] = fork_dependent();
        if (busy[i] == 0) {
            spin_for(&(double){5}, &(double){0});
            _exit(0);
        }
    }
    double waited = 0;
    struct child_call call = {spin_for, &(double){0.04}, &waited, sizeof waited, 0.2};
    const enum child_end end = child_call(&call);
    for (size_t i = 0; i < COUNT(busy); i++)
        assert_true(busy[i] > 0 && kill(busy[i], SIGKILL) == 0);
    while (wait(NULL) > 0)
        continue;
    assert_int_equal(sched_setaffinity(0, sizeof all, &all), 0);
    assert_true(end == CHILD_RETURNED && waited > call.timeout);
    call.state = &(double){600};
    assert_int_equal(child_call(&call), CHILD_TIMED_OUT);
}

static void an_arena_keeps_every_block_apart(void **state)
{
    struct arena arena = {0};
    uint8_t *blocks[24];
    assert_true(arena_open(&arena, 1 << 25));
    for (size_t i = 0; i < COUNT(blocks); i++)
        blocks[i] = memset(arena_allocate(&arena, (size_t)1 << i, 0), (int)i, (size_t)1 << i);
    assert_true(arena_protect(&arena));
    for (size_t i = 0; i < COUNT(blocks); i++) {
        const uint8_t *last = blocks[i] + ((size_t)1 << i) - 1;
        assert_true(*blocks[i] == i && *last == i && arena_contains(&arena, last));
    }
    assert_false(arena_contains(&arena, &arena));
    assert_null(arena_allocate(&arena, SIZE_MAX, 0));
    arena_free(&arena);
}

static void a_copy_of_an_arena_has_pointers_of_its_own(void **state)
{
    struct arena arena = {0}, copy = {0};
    assert_true(arena_open(&arena, 9999));
    assert_true(arena_open(&copy, 9999));
    assert_true(arena_allocate(&copy, 999, 0));
    uint64_t **pointer = arena_allocate(&arena, sizeof *pointer, 0);
    *pointer = arena_resize(&arena, arena_allocate(&arena, 1, 64), 8);
    **pointer = 7;
    assert_int_equal((uintptr_t)*pointer % 64, 0);
    arena_transfer(&copy, &arena, 0, arena.used);
    **pointer = 8;
    assert_int_equal(**(uint64_t **)(copy.start + ((char *)pointer - arena.start)), 7);
    arena_transfer(&arena, &copy, 0, arena.used);
    assert_true(**pointer == 7 && arena_contains(&arena, *pointer));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(units_keep_three_digits),
                                       cmocka_unit_test(text_is_made_safe),
                                       cmocka_unit_test(a_cpu_quota_counts_whole_cores),
                                       cmocka_unit_test(a_child_may_return_exit_or_hang),
                                       cmocka_unit_test(waiting_for_a_core_uses_up_no_timeout),
                                       cmocka_unit_test(a_copy_of_an_arena_has_pointers_of_its_own),
                                       cmocka_unit_test(an_arena_keeps_every_block_apart)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
