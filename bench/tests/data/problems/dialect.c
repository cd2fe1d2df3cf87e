/* Ordinary C that a plain gcc takes: GNU extensions, names that _GNU_SOURCE would claim, a function
 * of another type, a helper that is not static, and a main. */
#include <stdlib.h>
#include <string.h>

#include <walkbench/bench.h>

#define LARGER(a, b) ({ typeof(a) a_ = (a), b_ = (b); a_ > b_ ? a_ : b_; })

int basename, strverscmp;

int larger(int a, int b)
{
    return a > b ? a : b;
}

void *make(size_t n, struct wb_random *random)
{
    int *const numbers = malloc(n * sizeof *numbers);
    for (size_t i = 0; i < n; i++)
        numbers[i] = (int)wb_random_below(random, 1000000);
    return numbers;
}

void with_macro(int *numbers, size_t n, int *answer)
{
    int most = 0;
    for (size_t i = 0; i < n; i++)
        most = LARGER(most, numbers[i]);
    *answer = most;
}

/* Gives a wrong answer if it was compiled for a shared library, where GCC would call `larger`. */
void with_helper(void *input, size_t n, void *answer)
{
    int most = 0;
    for (size_t i = 0; i < n; i++)
        most = larger(most, ((int *)input)[i]);
#if defined __PIC__ && !defined __PIE__
    most++;
#endif
    *(int *)answer = most;
}

int main(void)
{
    abort();
}

const struct wb_problem largest = {
    .name = "largest",
    .make = make,
    .strategies = {{"macro", with_macro}, {"helper", with_helper}},
};
