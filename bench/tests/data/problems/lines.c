/* Sums the bytes of a file, whose n is its number of lines. The sum is the score. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <walkbench/bench.h>

#ifndef SKIP
#define SKIP 1
#endif
#ifndef EXTRA
#define EXTRA 0
#endif

struct text {
    const unsigned char *bytes;
    size_t length;
};

static void *read_lines(const void *bytes, size_t length, size_t *n)
{
    struct text *const text = malloc(sizeof *text);
    *text = (struct text){bytes, length};
    if (strcmp(bytes, "crash") == 0)
        abort();
    if (strcmp(bytes, "bad") == 0 && fputs("line 1 is bad\n", stderr))
        return NULL;
    *n = (size_t)wb_param("MORE", 0);
    for (size_t i = 0; i < length; i++)
        *n += text->bytes[i] == '\n';
    return text;
}

static void *make(size_t n, struct wb_random *random)
{
    const size_t length = n * (size_t)wb_param("WIDTH", 1);
    unsigned char *const bytes = malloc(length);
    struct text *const text = malloc(sizeof *text);
    memset(bytes, (int)(10 * wb_param("LEVEL", 0.1)), length);
    bytes[0] += (unsigned char)wb_random_below(random, n > 1000 ? 100 : 1);
    *text = (struct text){bytes, length};
    return text;
}

static double sum_of(const struct text *text, size_t step, int passes)
{
    volatile double sum = 0;
    for (int pass = 0; pass < passes; pass++) {
        sum = 0;
        for (size_t i = 0; i < text->length; i += step)
            sum += text->bytes[i];
    }
    return sum;
}

static void nothing(void *input, size_t n, void *answer)
{
    *(double *)answer = 0;
}

static void whole(void *input, size_t n, void *answer)
{
    *(double *)answer = sum_of(input, SKIP, 100) + EXTRA;
}

static void wasteful(void *input, size_t n, void *answer)
{
    *(double *)answer = sum_of(input, 1, 10000) - 1;
}

static void lost(void *input, size_t n, void *answer)
{
    *(double *)answer = NAN;
}

static double total(const void *input, size_t n, const void *answer)
{
    return *(const double *)answer;
}

const struct wb_problem lines = {
    .name = "lines",
#ifndef FILES_ONLY
    .make = make,
#endif
    .read = read_lines,
    .strategies = {{"nothing", nothing}, {"whole", whole}, {"wasteful", wasteful}, {"lost", lost}},
    .score = {"total", total, true},
};
