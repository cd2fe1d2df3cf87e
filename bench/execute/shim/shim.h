/* Google Benchmark, for C. */
#ifndef EXECUTE_SHIM_SHIM_H
#define EXECUTE_SHIM_SHIM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Runs its own loop of `iterations`, so that the shim adds nothing to the cost of one.
 * Returns NULL, or why it failed. */
typedef const char *shim_loop(void *state, uint64_t iterations);

/* The library reads variables such as BENCHMARK_FILTER as it loads, before main. If any is set,
 * this starts the program again without them. It returns false only if that failed. */
bool shim_leave_environment(char *const *argv);

/* The library's first use may take a second, to find the processor's frequency. A process that
 * calls this spares its forked children that. */
void shim_start(void);

struct shim_seconds {
    double wall, processor; /* the second is that of the calling thread */
};

/* Times one run of `loop`. `prepare` may be NULL, and otherwise comes just before the clock starts.
 * Returns NULL, or why it failed. */
const char *shim_time(void (*prepare)(void *state), shim_loop *loop, void *state,
                      uint64_t iterations, struct shim_seconds *seconds);

struct shim_case {
    const char *name;
    const char *(*prepare)(void *state); /* untimed, before each run; NULL, or why it failed */
    shim_loop *loop;
    void *state;
};

enum shim_outcome {
    SHIM_DONE,
    SHIM_UNKNOWN_FLAG,
    SHIM_NOTHING_MATCHED,
    SHIM_CASE_FAILED,
    SHIM_WRITE_FAILED, /* of the file that --benchmark_out names */
};

/* Hands the cases and the flags to the library's own runner. Once a process. If a flag has a bad
 * value, this calls `refuse`, which must end the process with _exit. */
enum shim_outcome shim_run_cases(int argc, char **argv, const struct shim_case *cases, size_t count,
                                 void (*refuse)(void));

#ifdef __cplusplus
}
#endif

#endif
