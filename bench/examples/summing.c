/* Three ways to add up floats. They round differently, so an answer is tested within a tolerance.
 *
 *     walkbench run --problem summing.c */
#include <float.h>
#include <math.h>
#include <stdlib.h>

#include <walkbench/bench.h>

static void *make_terms(size_t n, struct wb_random *random)
{
    float *const terms = malloc(n * sizeof *terms);
    for (size_t i = 0; i < n; i++)
        terms[i] = (float)wb_random_real(random);
    return terms;
}

static float add_in_order(const float *terms, size_t count)
{
    float sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += terms[i];
    return sum;
}

/* The two halves do not wait for each other, and the error grows only as log n. */
static float add_halves(const float *terms, size_t count)
{
    if (count <= 32)
        return add_in_order(terms, count);
    return add_halves(terms, count / 2) + add_halves(terms + count / 2, count - count / 2);
}

static void plain(void *input, size_t n, void *answer)
{
    *(float *)answer = add_in_order(input, n);
}

static void pairwise(void *input, size_t n, void *answer)
{
    *(float *)answer = add_halves(input, n);
}

/* Kahan's method: what one addition rounds away is put back in the next. */
static void compensated(void *input, size_t n, void *answer)
{
    const float *const terms = input;
    float sum = 0, lost = 0;
    for (size_t i = 0; i < n; i++) {
        const float term = terms[i] + lost;
        const float next = sum + term;
        lost = term - (next - sum);
        sum = next;
    }
    *(float *)answer = sum;
}

/* The rounding errors of the plain sum add up as a random walk does. */
static bool is_near_the_sum(const void *input, size_t n, const void *answer)
{
    const float *const terms = input;
    double sum = 0;
    for (size_t i = 0; i < n; i++)
        sum += terms[i];
    return fabs(*(const float *)answer - sum) <= 4 * sqrt((double)n) * FLT_EPSILON * sum;
}

const struct wb_problem summing = {
    .name = "summing",
    .summary = "the sum of n floats between 0 and 1",
    .make = make_terms,
    .is_right = is_near_the_sum,
    .strategies = {{"plain", plain, "n", "one after another"},
                   {"pairwise", pairwise, "n", "each half, and then the two"},
                   {"compensated", compensated, "n", "carry the rounding error along"}},
};
