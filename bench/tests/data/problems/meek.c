/* Takes 10 ms of processor time at the lowest priority, as a strategy or as a program. Beside a
 * busy loop that is about 700 ms of wall time. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

static void work(void *input, size_t n, void *answer)
{
    setpriority(PRIO_PROCESS, 0, 19);
    for (const clock_t end = clock() + CLOCKS_PER_SEC / 100; clock() < end;)
        continue;
    *(size_t *)answer = n;
}

#ifdef ONLINE_JUDGE
int main(void)
{
    work(NULL, 0, &(size_t){0});
    puts("done");
}
#else
#include <walkbench/bench.h>

static void *make(size_t n, struct wb_random *random) { return malloc(1); }

const struct wb_problem meek = {.name = "meek", .make = make, .sizes = {100000}, .strategies = {{"meek", work}}};
#endif
