/* A mower strategy that is right, but for the fault that $FAULT names. */
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <walkbench/mower.h>

static bool has(const char *fault)
{
    return strcmp(getenv("FAULT"), fault) == 0;
}

static void *spin(void *unused)
{
    for (;;)
        continue;
    return unused;
}

/* Runs before main would, in whichever process loads this file. */
__attribute__((constructor)) static void start(void)
{
    if (has("constructor-crashes"))
        abort();
    if (has("constructor-hangs"))
        pause();
    if (has("constructor-meddles")) {
        (void)write(STDOUT_FILENO, "hello\n", 6);
        (void)close(STDOUT_FILENO);
        (void)chdir("/");
        (void)setenv("PATH", "", 1);
    }
}

static void misbehave(const struct mower_path *path, const struct wb_context *context)
{
    static bool once;
    if (has("writes-to-input") && path->count > 0)
        ((struct mower_move *)path->moves)->distance = 0;
    if (has("writes-to-path"))
        ((struct mower_path *)path)->count = 0;
    if (has("crashes") || (has("crashes-late") && !context->heap))
        abort();
    if (has("sleeps"))
        pause();
    if (has("exits"))
        exit(0);
    if (has("kills-its-parent"))
        (void)kill(getppid(), SIGKILL);
    if (has("signals-its-group"))
        (void)kill(0, SIGTERM);
    if (has("frees-twice")) {
        void *volatile block = malloc(5000);
        free(block);
        free(block);
    }
    if (once)
        return;
    once = true;
    if (has("leaves-a-thread"))
        (void)pthread_create(&(pthread_t){0}, NULL, spin, NULL);
    if (has("leaves-a-process"))
        (void)system("setsid sleep 60 & echo $! >>ids");
}

static enum wb_status shortest_gap(const struct mower_path *path, const struct wb_context *context,
                                   int64_t *gap)
{
    static uint32_t calls;
    const enum wb_status status = mower_strategy_named("sweep")->shortest_gap(path, context, gap);
    if (has("tires") && !context->heap && ++calls > 2)
        *gap = 12345;
    if (has("counts-on-zeros")) {
        int64_t *volatile grown = realloc(calloc(1, 8), 800);
        *gap += context->heap && grown[90] != 0;
        free(grown);
    }
    if (has("lies") && path->count > 100) /* past the edge cases */
        *gap = MOWER_NO_REVISIT;
    if (has("starves") || (has("gorges") && !wb_allocate(context, (size_t)1 << 50, 1)))
        return WB_OUT_OF_MEMORY;
    misbehave(path, context);
    return status;
}

const struct mower_strategy mine = {
    {"mine", "has a fault", {WB_N_LOG2_N, "moves"}, {WB_LINEAR, "moves"}, 0}, shortest_gap};
