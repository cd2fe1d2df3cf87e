/* plain_loop N STRATEGY SEED: its mean nanoseconds a call, as a program with no benchmark tool would
 * find them. It is compiled with -include FILE -DPROBLEM=NAME -DINPUTS=COUNT, for a problem that is
 * not in place. It reads the processor time, so that it holds on a busy machine too. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static double now(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

int main(int argc, char **argv)
{
    static void *inputs[INPUTS];
    static uint64_t answer[8];
    if (argc != 4)
        return 2;
    const size_t n = strtoull(argv[1], NULL, 10);
    const struct wb_strategy *strategy = PROBLEM.strategies;
    while (strcmp(strategy->name, argv[2]) != 0)
        strategy++;
    struct wb_random random = {.state = strtoull(argv[3], NULL, 10)};
    for (size_t i = 0; i < INPUTS; i++)
        inputs[i] = PROBLEM.make(n, &random);
    wb_function *volatile const function = strategy->function;
    const double start = now();
    uint64_t calls = 0;
    for (; now() < start + 0.5; calls += INPUTS) {
        for (size_t i = 0; i < INPUTS; i++)
            function(inputs[i], n, answer);
    }
    printf("%g\n", 1e9 * (now() - start) / (double)calls);
    return 0;
}
