/* How answers travel from a worker, and are compared. */
#ifndef EXECUTE_FINGERPRINT_H
#define EXECUTE_FINGERPRINT_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* What an answer's first number is before the call. */
#define NO_NUMBER INT64_MIN

/* An answer in a few bytes. */
struct fingerprint {
    int64_t numbers[2];
    uint64_t table, text; /* digests */
};

/* In place of an answer that a test has judged. */
static const struct fingerprint accepted_answer = {{NO_NUMBER}, .table = 1},
                                rejected_answer = {{NO_NUMBER}, .table = 2};

/* In place of one that only the problem's `agree` can compare. Matching gives it other tables. */
static const struct fingerprint opaque_answer = {{NO_NUMBER}, .table = 1, .text = 1};

/* The answer of a call that has written nothing. */
static const struct fingerprint no_answer = {.numbers = {NO_NUMBER}};

static inline bool answers_agree(const struct fingerprint *a, const struct fingerprint *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

#endif
