/* What every walkbench strategy shares: statuses, memory, and how it describes itself. */
#ifndef WALKBENCH_CORE_H
#define WALKBENCH_CORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum wb_status {
    WB_OK,
    WB_INVALID,   /* the input breaks the problem's rules or limits */
    WB_TOO_LARGE, /* the input is valid, but beyond this strategy */
    WB_OUT_OF_MEMORY,
    WB_IO_ERROR, /* errno has the cause */
};

/* `allocate` returns uninitialised memory aligned as malloc's is, or NULL. It is never asked for
 * zero bytes, and `release` is never given NULL. */
struct wb_allocator {
    void *(*allocate)(void *state, size_t bytes);
    void (*release)(void *state, void *block);
    void *state;
};

/* What a call may use. All zeros, or a NULL context, gives the defaults. */
struct wb_context {
    const struct wb_allocator *heap; /* NULL: malloc, with huge pages for large blocks */
    uint32_t threads;                /* 0: OMP_NUM_THREADS, or else one a core */
    bool no_simd;                    /* take the portable path even where AVX2 exists */
};

/* Room for `count` items of `size` bytes, uninitialised. NULL if there is none, or on overflow. */
void *wb_allocate(const struct wb_context *context, size_t count, size_t size);

/* Returns a block to the context that gave it. NULL is ignored. */
void wb_release(const struct wb_context *context, void *block);

enum wb_growth {
    WB_CONSTANT,
    WB_LOG_N,
    WB_SQRT_N,
    WB_LINEAR,
    WB_N_LOG_N,
    WB_N_LOG2_N, /* n log^2 n */
    WB_N_SQRT_N,
    WB_QUADRATIC,
    WB_CUBIC,
    WB_EXPONENTIAL, /* 2^n */
};

/* An upper bound. The variable is "steps", "moves" or "area" for the mower, "N" for the snail. */
struct wb_claim {
    enum wb_growth growth;
    const char *variable;
};

/* The first member of every strategy. */
struct wb_info {
    const char *name;
    const char *summary;
    struct wb_claim time;
    struct wb_claim space;
    uint64_t largest; /* past this value of the time claim's variable, WB_TOO_LARGE; 0: no limit */
};

/* What a reader has to say about its input. */
struct wb_reading {
    uint64_t title_lines; /* lines skipped above the data, blank ones included; 0: no title */
    uint64_t line;        /* on failure: where, counted from 1 */
    char cause[256];      /* on failure: why, in UTF-8 */
};

#ifdef __cplusplus
}
#endif

#endif
