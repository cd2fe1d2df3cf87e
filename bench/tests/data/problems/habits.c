/* Two ways to add numbers. The second has the habit that -DHABIT='"..."' names. */
#include <malloc.h>
#include <omp.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include <walkbench/bench.h>

#define HAS(habit) (strcmp(HABIT, habit) == 0)

static sem_t asked, done;

static void *serve(void *unused)
{
    for (;; sem_post(&done))
        sem_wait(&asked);
    return unused;
}

__attribute__((constructor)) static void start(void)
{
    if (HAS("pool"))
        pthread_create(&(pthread_t){0}, NULL, serve, NULL);
}

static void *make(size_t n, struct wb_random *random)
{
    uint32_t *const numbers = malloc(HAS("short-block") ? n : n * sizeof *numbers);
    for (size_t i = 0; i < n; i++)
        numbers[i] = 1 + (uint32_t)wb_random_below(random, 20);
    if (HAS("curious-generator") && malloc_usable_size(numbers) < n * sizeof *numbers)
        abort();
    if (HAS("curious-generator") && *numbers == 7) /* seldom the first input */
        *numbers = (uint32_t)getuid();
    return numbers;
}

static void plain(void *input, size_t n, void *answer)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < n; i++)
        sum += ((const uint32_t *)input)[i];
    memcpy(answer, &sum, sizeof sum);
}

static void spin(uint64_t turns)
{
    for (volatile uint64_t i = 0; i < turns; i++)
        continue;
}

static void touch(volatile char *bytes, size_t count)
{
    for (size_t i = 0; i < count; i += 512)
        bytes[i] = 1;
}

static void use_stack(size_t bytes)
{
    char frame[bytes];
    touch(frame, bytes);
}

static uint64_t recurse(volatile uint64_t depth)
{
    volatile char frame[100000] = {1};
    return depth == UINT64_MAX ? 0 : recurse(depth + 1) + frame[0];
}

static void *volatile kept;

static void other(void *input, size_t n, void *answer)
{
    static uint64_t calls;
    static char scratch[1 << 22];
    if (HAS("rare-input") && *(const uint32_t *)input == 1)
        spin(100 * n);
    if (HAS("rare-call") && ++calls % 1000 == 0)
        spin(3000000);
    if (HAS("table") && calls == 0)
        spin(calls = 50000 * n);
    if (HAS("sleep"))
        usleep(20000);
    if (HAS("fixed-cost"))
        spin(3000000);
    if (HAS("exponential"))
        spin((uint64_t)1 << (n < 63 ? n : 63));
    if (HAS("leak") || HAS("release"))
        touch(kept = malloc(100000), 100000);
    if (HAS("static"))
        touch(scratch, 1000000);
    if (HAS("mapped")) {
        char *const pages = mmap(NULL, 1 << 30, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        touch(pages, 1000000);
        munmap(pages, 1 << 30);
    }
    if (HAS("sparse")) {
        char *const zeros = calloc(40000000, 1);
        if (mincore((void *)((uintptr_t)zeros + 20000000 & ~4095), 1, (unsigned char *)scratch) || *scratch & 1)
            abort(); /* calloc has written to it */
        free(kept = zeros);
    }
    if (HAS("stack"))
        use_stack(16000000);
    if (HAS("endless-recursion"))
        calls = recurse(0);
    if (HAS("library"))
        for (size_t i = 0; i < 20; i++)
            snprintf(scratch, 40, "%g", (double)(n + i));
    if (HAS("pool"))
        sem_post(&asked), sem_wait(&done);
    if (HAS("prints"))
        printf("%d threads\n", omp_get_max_threads());
    plain(input, n, answer);
    if (HAS("rounding"))
        memcpy(answer, &(double){0.3}, sizeof(double));
}

static void first(void *input, size_t n, void *answer)
{
    plain(input, n, answer);
    if (HAS("rounding"))
        memcpy(answer, &(double){0.1 + 0.2}, sizeof(double));
}

static void release(void *answer, size_t n)
{
    if (HAS("release"))
        free(kept), kept = NULL;
}

const struct wb_problem habits = {
    .name = "habits", .make = make, .strategies = {{"one", first}, {"two", other}}, .release = release};
