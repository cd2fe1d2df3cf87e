/* plain_loop N: each strategy's mean nanoseconds a call, as a program with no benchmark tool would
 * find them. It is compiled with -include FILE -DPROBLEM=NAME, for a problem that is not in place. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { INPUTS = 400 };

static double now(void)
{
    struct timespec time;
    (void)clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

int main(int argc, char **argv)
{
    static void *inputs[INPUTS];
    static uint64_t answer[8];
    const size_t n = argc > 1 ? strtoull(argv[1], NULL, 10) : 1000;
    struct wb_random random = {.state = 1};
    for (size_t i = 0; i < INPUTS; i++)
        inputs[i] = PROBLEM.make(n, &random);
    for (const struct wb_strategy *strategy = PROBLEM.strategies; strategy->name; strategy++) {
        wb_function *volatile const function = strategy->function;
        const double start = now();
        uint64_t calls = 0;
        for (; now() < start + 1; calls += INPUTS) {
            for (size_t i = 0; i < INPUTS; i++)
                function(inputs[i], n, answer);
        }
        printf("%s %g\n", strategy->name, 1e9 * (now() - start) / (double)calls);
    }
    return 0;
}
