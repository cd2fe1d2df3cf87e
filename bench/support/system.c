#include "support/system.h"

#include <dirent.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "support/files.h"

const char *system_field(struct pool *pool, const char *path, const char *key)
{
    struct text content = {.pool = pool};
    struct error ignored;
    if (!read_file(path, &content, &ignored))
        return "";
    char *rest = content.at;
    while (rest) {
        const char *const line = strsep(&rest, "\n");
        if (strncmp(line, key, strlen(key)) == 0)
            return line + strlen(key) + strspn(line + strlen(key), " \t:");
    }
    return "";
}

static uint64_t number_field(struct pool *pool, const char *path, const char *key)
{
    return strtoull(system_field(pool, path, key), NULL, 10);
}

/* A limit of 0 stands for none. */
static uint64_t within(uint64_t spare, uint64_t limit, uint64_t used)
{
    const uint64_t left = limit > used ? limit - used : 0;
    return limit > 0 && left < spare ? left : spare;
}

/* Every ancestor's limit binds too. Page cache counts as used, but the kernel gives it back. */
static uint64_t within_cgroup(struct pool *pool, uint64_t spare)
{
    char *const folder =
        pool_format(pool, "/sys/fs/cgroup%s/", system_field(pool, "/proc/self/cgroup", "0::"));
    for (char *slash = strrchr(folder, '/'); slash; slash = strrchr(folder, '/')) {
        *slash = '\0';
        spare = within(spare, number_field(pool, pool_format(pool, "%s/memory.max", folder), ""),
                       number_field(pool, pool_format(pool, "%s/memory.stat", folder), "anon "));
    }
    static const char version_1[] = "/sys/fs/cgroup/memory/memory.stat";
    return within(spare, number_field(pool, version_1, "hierarchical_memory_limit "),
                  number_field(pool, version_1, "total_rss "));
}

uint64_t system_spare_memory(void)
{
    struct pool pool = {0};
    uint64_t spare =
        within(UINT64_MAX, number_field(&pool, "/proc/meminfo", "MemAvailable") << 10, 0);
    spare = within_cgroup(&pool, spare);
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0)
        spare =
            within(spare, limit.rlim_cur, number_field(&pool, "/proc/self/status", "VmSize") << 10);
    if (getrlimit(RLIMIT_DATA, &limit) == 0)
        spare =
            within(spare, limit.rlim_cur, number_field(&pool, "/proc/self/status", "VmData") << 10);
    pool_free(&pool);
    return spare / 4 * 3; /* the rest is for page tables, malloc's waste and other programs */
}

uint32_t system_cores(void)
{
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return 1;
    return (uint32_t)CPU_COUNT(&allowed);
}

static void pin_thread(pid_t thread, int core)
{
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET((size_t)core, &one); /* does nothing for a core that is out of range */
    (void)sched_setaffinity(thread, sizeof one, &one);
}

void system_pin_to_core(int core)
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

void system_spread_threads(void)
{
    DIR *const threads = opendir("/proc/self/task");
    if (!threads)
        return;
    int core = sched_getcpu();
    for (const struct dirent *entry = readdir(threads); entry; entry = readdir(threads)) {
        const pid_t thread = (pid_t)strtol(entry->d_name, NULL, 10);
        if (thread > 0 && thread != gettid())
            move_to_next_core(thread, &core);
    }
    (void)closedir(threads);
}
