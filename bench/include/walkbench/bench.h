/* Describes a problem of your own, for `walkbench run --problem FILE.c`.
 *
 * The file defines one `const struct wb_problem`. Fill it in by field name: later releases add
 * fields, and a field that is left out always has a default. */
#ifndef WALKBENCH_BENCH_H
#define WALKBENCH_BENCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A seeded source of random numbers (SplitMix64). They are the same on every machine. */
struct wb_random {
    uint64_t state;
    /* Optional: gives each number instead, below `bound` unless that is 0. --find-worst uses it. */
    uint64_t (*choose)(struct wb_random *random, uint64_t bound);
};

static inline uint64_t wb_random_bits(struct wb_random *random)
{
    if (random->choose)
        return random->choose(random, 0);
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t bits = random->state;
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

/* From 0 to bound - 1. It scales, so one seed picks the same fraction of any bound. */
static inline uint64_t wb_random_below(struct wb_random *random, uint64_t bound)
{
    if (random->choose && bound > 0)
        return random->choose(random, bound);
    return (uint64_t)((__uint128_t)wb_random_bits(random) * bound >> 64);
}

/* Above 0, so that it has a logarithm, and below 1. */
static inline double wb_random_real(struct wb_random *random)
{
    const uint64_t bits = wb_random_bits(random) >> 11;
    return (double)(bits ? bits : 1) / (double)(UINT64_C(1) << 53);
}

/* For the two below. It is weak, so that a file still links into a program of your own. */
bool walkbench_param(const char *name, bool must_be_whole, double *value) __asm__("walkbench_param")
    __attribute__((weak));

static inline double wb_real_param(const char *name, double otherwise)
{
    double value = 0;
    return walkbench_param && walkbench_param(name, false, &value) ? value : otherwise;
}

static inline int64_t wb_whole_param(const char *name, int64_t otherwise)
{
    double value = 0;
    return walkbench_param && walkbench_param(name, true, &value) ? (int64_t)value : otherwise;
}

/* For a generator or a `read`: this workload's value of `--param NAME=...`, or `otherwise` if there
 * is no such option. It is a double if `otherwise` has floating point, and an int64_t if not. */
#ifdef __cplusplus
extern "C++" {
template <typename Whole> int64_t wb_param(const char *name, Whole otherwise)
{
    return wb_whole_param(name, static_cast<int64_t>(otherwise));
}
inline double wb_param(const char *name, double otherwise)
{
    return wb_real_param(name, otherwise);
}
inline double wb_param(const char *name, float otherwise)
{
    return wb_real_param(name, otherwise);
}
}
#else
#define wb_param(name, otherwise)     \
    _Generic((otherwise), float       \
             : wb_real_param, double  \
             : wb_real_param, default \
             : wb_whole_param)(name, otherwise)
#endif

/* Returns one input of size n, which is at least 1. The input, and all that it points to, must come
 * from malloc or its kin. Here they never return NULL, and nothing needs to be freed.
 * Many inputs exist at once, so none of one may be kept in a global variable. */
typedef void *wb_generator(size_t n, struct wb_random *random);

/* Makes one input of a file's bytes, which a zero follows. It may point into them, and otherwise
 * takes its memory as a generator does. `*n` starts as their number. NULL refuses the file. */
typedef void *wb_reader(const void *bytes, size_t length, size_t *n);

/* Solves one input, and writes the result to `answer`. The input is read-only, unless the problem
 * is `in_place`. */
typedef void wb_function(void *input, size_t n, void *answer);

/* One way to solve the problem. */
struct wb_strategy {
    const char *name;
    wb_function *function;
    /* Optional: an upper bound on its work. One of "1", "log n", "sqrt n", "n", "n log n",
     * "n log^2 n", "n sqrt n", "n^2", "n^3" and "2^n". */
    const char *claim;
    const char *summary; /* optional: its idea, in a few words */
    size_t largest;      /* optional: it is not called with a larger n */
    /* Optional and untimed: builds the strategy's own structure, such as an index. The function
     * then gets that in place of the input, and may write to it. It may point into the input. */
    void *(*prepare)(const void *input, size_t n);
};

/* One kind of input. */
struct wb_workload {
    const char *name;
    wb_generator *make;
    const char *summary; /* optional */
};

/* A measure of an answer, such as its size or its error. It is never timed. */
struct wb_score {
    const char *name;
    double (*function)(const void *input, size_t n, const void *answer);
    bool higher_is_better;
};

/* The length of each list below. The last place must stay empty. */
enum { WB_LIST_LENGTH = 64 };

struct wb_problem {
    const char *name;
    wb_generator *make;                            /* unless there are `workloads`, or a `read` */
    struct wb_strategy strategies[WB_LIST_LENGTH]; /* the first is the baseline */

    /* The rest is optional. */
    const char *summary;
    struct wb_workload workloads[WB_LIST_LENGTH];
    size_t sizes[WB_LIST_LENGTH]; /* ascending; no others are used unless --size asks for them */

    /* The strategies change their input, which is restored between calls and outside the timing.
     * The changed input is the answer, unless there is an `answer_bytes`. */
    bool in_place;

    /* The room that `answer` needs. Without this it has 64 bytes. */
    size_t (*answer_bytes)(size_t n);

    /* Tests one answer, given the input as it was made. Without this, the strategies' answers are
     * compared with each other, byte for byte. */
    bool (*is_right)(const void *input, size_t n, const void *answer);

    /* Frees the memory that an answer points to. It follows every call, and is part of its time. */
    void (*release)(void *answer, size_t n);
    /* Stands for an answer when it is compared, as for one that points to its contents. */
    uint64_t (*digest)(const void *input, size_t n, const void *answer);
    /* The strategies' answers differ by design, as those of hash functions do, and go unchecked. */
    bool answers_differ;
    /* What one call handles, for rates. Without the first, that is n items. */
    size_t (*items)(const void *input, size_t n);
    size_t (*bytes)(const void *input, size_t n);

    /* For bench.hpp to set: calls both strategies, and compares their answers with ==. Any `digest`
     * then serves only between builds. */
    bool (*agree)(const void *input, size_t n, const struct wb_strategy *one,
                  const struct wb_strategy *other);

    wb_reader *read; /* for the files of --input */
    /* With no `is_right` or `digest`, the answers are then taken to differ by design. */
    struct wb_score score;
};

#endif
