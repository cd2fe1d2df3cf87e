#include <dirent.h>
#include <sched.h>

#include "support/files.h"
#include "support/machine.h"

enum { SETTLING_MICROSECONDS = 200, WATCHED_TICKS = 2 };
static const double SPARED_CORES = 0.25;

static cpu_set_t at_start;

void cores_remember(void)
{
    (void)sched_getaffinity(0, sizeof at_start, &at_start);
}

void cores_restore(void)
{
    (void)sched_setaffinity(0, sizeof at_start, &at_start);
}

uint32_t cores_allowed(void)
{
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return 1;
    return (uint32_t)CPU_COUNT(&allowed);
}

/* `quota` is "max" or -1 where there is none. Threads that spin use up a part of a core at once. */
static uint32_t within_quota(uint32_t cores, const char *quota, const char *period)
{
    const int64_t allowed = strtoll(quota, NULL, 10), each = strtoll(period, NULL, 10);
    if (allowed <= 0 || each <= 0 || allowed / each >= cores)
        return cores;
    return allowed < each ? 1 : (uint32_t)(allowed / each);
}

uint32_t cores_in_quota(const char *groups)
{
    struct pool pool = {0};
    uint32_t cores = within_quota(
        UINT32_MAX, system_field(&pool, pool_format(&pool, "%s/cpu/cpu.cfs_quota_us", groups), ""),
        system_field(&pool, pool_format(&pool, "%s/cpu/cpu.cfs_period_us", groups), ""));
    const struct names folders = system_control_groups(&pool, groups);
    for (size_t i = 0; i < folders.count; i++) {
        const char *const line =
            system_field(&pool, pool_format(&pool, "%s/cpu.max", folders.at[i]), "");
        cores = within_quota(cores, line, line + strcspn(line, " "));
    }
    pool_free(&pool);
    return cores;
}

uint32_t cores_default_threads(void)
{
    const char *const asked = getenv("OMP_NUM_THREADS");
    const int64_t threads = asked ? strtoll(asked, NULL, 10) : 0;
    if (threads > 0 && threads <= CPU_SETSIZE)
        return (uint32_t)threads;
    const uint32_t allowed = cores_allowed(), paid_for = cores_in_quota(CONTROL_GROUPS);
    return paid_for < allowed ? paid_for : allowed;
}

/* By core: the ticks for which it has had nothing to run. */
static const double *idle_ticks(struct pool *pool)
{
    double *const ticks = pool_array(pool, CPU_SETSIZE, sizeof *ticks);
    struct text all = {.pool = pool};
    (void)read_file("/proc/stat", &all, &(struct error){0});
    for (char *at = all.at; at && (at = strstr(at, "\ncpu"));) {
        const uint64_t core = strtoull(at + strlen("\ncpu"), &at, 10) % CPU_SETSIZE;
        for (size_t field = 0; field < 5; field++) {
            const double spent = strtod(at, &at);
            ticks[core] += field >= 3 ? spent : 0; /* idle, or idle while a disk works */
        }
    }
    return ticks;
}

/* Linux tells how long a thread has waited, but not for whom. So this looks at the cores while we
 * leave them alone. */
bool cores_are_taken(double wanted)
{
    struct pool pool = {0};
    (void)usleep(SETTLING_MICROSECONDS);
    struct names load = {0}; /* its fourth word counts the threads that are ready to run */
    names_add_words(&pool, &load, system_field(&pool, "/proc/loadavg", ""));
    double idle = CPU_COUNT(&at_start);
    wanted = fmin(fmax(wanted, 1), idle);
    if (load.count > 3 && strtol(load.at[3], NULL, 10) > 1) {
        const double *const before = idle_ticks(&pool);
        (void)usleep((useconds_t)(1.1e6 * WATCHED_TICKS / (double)sysconf(_SC_CLK_TCK)));
        const double *const after = idle_ticks(&pool);
        idle = 0;
        for (size_t core = 0; core < CPU_SETSIZE; core++) {
            if (CPU_ISSET(core, &at_start))
                idle += fmin((after[core] - before[core]) / WATCHED_TICKS, 1);
        }
    }
    pool_free(&pool);
    return idle + SPARED_CORES < wanted;
}

static void pin_thread(pid_t thread, int core)
{
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET((size_t)core, &one); /* does nothing for a core that is out of range */
    (void)sched_setaffinity(thread, sizeof one, &one);
}

void cores_pin(int core)
{
    pin_thread(0, core);
}

/* Moves the thread to the first core after `*core` that it may run on, and leaves it free again. */
static void move_to_next_core(pid_t thread, int *core)
{
    cpu_set_t allowed;
    if (sched_getaffinity(thread, sizeof allowed, &allowed) != 0)
        return;
    do
        *core = (*core + 1) % CPU_SETSIZE;
    while (!CPU_ISSET((size_t)*core, &allowed));
    pin_thread(thread, *core);
    (void)sched_setaffinity(thread, sizeof allowed, &allowed);
}

/* The first thread gets the first core, which is the one that OMP_PROC_BIND leaves for it. */
uint32_t cores_spread_threads(void)
{
    DIR *const threads = opendir("/proc/self/task");
    if (!threads)
        return 0;
    int core = -1;
    uint32_t count = 0;
    for (const struct dirent *entry = readdir(threads); entry; entry = readdir(threads)) {
        const pid_t thread = (pid_t)strtol(entry->d_name, NULL, 10);
        if (thread > 0)
            move_to_next_core(thread, &core);
        count += thread > 0;
    }
    (void)closedir(threads);
    return count;
}
