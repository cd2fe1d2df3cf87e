/* A mower strategy that notes where within a page each sample's first new blocks lie. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include <walkbench/mower.h>

static void *volatile holes[99];

__attribute__((constructor)) static void leave_holes(void)
{
    for (size_t i = 0; i < HOLES; i++)
        holes[i] = malloc(3000);
    for (size_t i = 0; i < HOLES; i += 2)
        free(holes[i]);
}

static enum wb_status shortest_gap(const struct mower_path *path, const struct wb_context *context, int64_t *gap)
{
    if (!context->heap) { /* it is being timed */
        char line[32];
        holes[0] = malloc(2500);
        const int file = open("places", O_WRONLY | O_APPEND | O_CREAT, 0600);
        if (write(file, line, (size_t)sprintf(line, "%zu\n", (size_t)holes[0] % 4096)) < 0)
            abort();
        close(file);
        free(holes[0]);
    }
    return mower_shortest_gap(path, context, gap);
}

const struct mower_strategy noting = {
    .info = {.name = "noting", .summary = "", .time = {WB_LINEAR, "steps"}, .space = {WB_LINEAR, "steps"}},
    .shortest_gap = shortest_gap};
