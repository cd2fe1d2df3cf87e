/* `hash`, slowed by a known share, for scripts/calibrate. It spins for that share of the time that
 * the call took, so the slowdown is the same at every size. */
#include <time.h>

#include <walkbench/mower.h>

static const double SHARE = 0;

static double now(void)
{
    struct timespec time;
    (void)clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static enum wb_status shortest_gap(const struct mower_path *path, const struct wb_context *context,
                                   int64_t *gap)
{
    static const struct mower_strategy *hash;
    const double start = now();
    hash = hash ? hash : mower_strategy_named("hash");
    const enum wb_status status = hash->shortest_gap(path, context, gap);
    const double end = now();
    while (now() < end + SHARE * (end - start))
        continue;
    return status;
}

const struct mower_strategy slowed = {
    {"plain", "hash, and a wait", {WB_LINEAR, "steps"}, {WB_LINEAR, "steps"}, 0}, shortest_gap};
