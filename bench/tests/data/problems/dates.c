/* libc loads the time zone inside the generator, keeps it, and frees it inside a strategy. */
#include <stdlib.h>
#include <time.h>

#include <walkbench/bench.h>

static void *make(size_t n, struct wb_random *random)
{
    struct tm *const dates = calloc(n, sizeof *dates);
    for (size_t i = 0; i < n; i++)
        gmtime_r(&(time_t){(time_t)wb_random_below(random, 2000000000)}, &dates[i]);
    return dates;
}

static void local(void *input, size_t n, void *answer)
{
    time_t sum = 0;
    for (size_t i = 0; i < n; i++) {
        struct tm date = ((const struct tm *)input)[i];
        sum += mktime(&date);
    }
    *(time_t *)answer = sum;
}

const struct wb_problem dates = {.name = "dates", .make = make, .strategies = {{"mktime", local}}};
