/* Only a file makes its strategy use memory, and each page fault then costs it 20 ms. */
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include <walkbench/bench.h>

enum { ROOM = 12000 };

static void *make(size_t n, struct wb_random *random)
{
    return calloc(1, sizeof(size_t));
}

static void *read_file(const void *bytes, size_t length, size_t *n)
{
    size_t *const room = malloc(sizeof *room);
    *room = ROOM;
    return room;
}

static long count_faults(void)
{
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_minflt;
}

static void touch(void *input, size_t n, void *answer)
{
    const size_t room = *(const size_t *)input;
    const long before = count_faults();
    char stack[ROOM];
    char *volatile heap = malloc(room + 1), *volatile local = stack;
    memset(heap, 1, room);
    memset(local, 1, room);
    free(heap);
    usleep(20000 * (count_faults() != before));
    *(size_t *)answer = room;
}

const struct wb_problem pages = {
    .name = "pages", .make = make, .read = read_file, .strategies = {{"touch", touch}}};
