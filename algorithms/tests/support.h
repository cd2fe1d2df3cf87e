/* Shared by the library's test suites. */
#ifndef WB_TESTS_SUPPORT_H
#define WB_TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include <walkbench/core.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* The vector path where the machine has one, and the fallback. */
static const struct wb_context both_paths[] = {{.threads = 3}, {.no_simd = true, .threads = 1}};

/* nrand48 gives the same numbers on every platform. */
static inline uint32_t draw(unsigned short seed[3], uint32_t bound)
{
    return (uint32_t)nrand48(seed) % bound;
}

struct failing_heap {
    size_t refuse; /* the allocation to refuse, counted from 0 */
    size_t asked;
    size_t live;
};

static inline void *failing_allocate(void *state, size_t bytes)
{
    struct failing_heap *heap = state;
    if (heap->asked++ == heap->refuse)
        return NULL;
    void *block = malloc(bytes);
    assert_non_null(block);
    heap->live++;
    return memset(block, 0xA5, bytes);
}

static inline void failing_release(void *state, void *block)
{
    ((struct failing_heap *)state)->live--;
    free(block);
}

/* Refuses the first allocation of `call`, then the second, until it needs no more. */
static inline void fail_each_allocation(enum wb_status (*call)(const void *subject,
                                                               const struct wb_context *context),
                                        const void *subject)
{
    for (size_t refuse = 0;; refuse++) {
        struct failing_heap heap = {.refuse = refuse};
        const struct wb_allocator allocator = {failing_allocate, failing_release, &heap};
        const enum wb_status status = call(subject, &(struct wb_context){.heap = &allocator});
        assert_int_equal(heap.live, 0);
        assert_int_equal(status, heap.asked > refuse ? WB_OUT_OF_MEMORY : WB_OK);
        if (status == WB_OK)
            return;
    }
}

#endif
