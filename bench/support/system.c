#include <fcntl.h>
#include <sys/resource.h>

#include "support/files.h"
#include "support/machine.h"

const char *system_field(struct pool *pool, const char *path, const char *key)
{
    struct text content = {.pool = pool};
    struct error ignored;
    if (!read_file(path, &content, &ignored))
        return "";
    char *rest = content.at;
    while (rest) {
        const char *const line = strsep(&rest, "\n");
        if (starts_with(line, key))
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

struct names system_control_groups(struct pool *pool, const char *groups)
{
    struct names folders = {0};
    char *const path = pool_format(pool, "%s/", system_field(pool, "/proc/self/cgroup", "0::"));
    for (char *slash = strrchr(path, '/'); slash; slash = strrchr(path, '/')) {
        *slash = '\0';
        APPEND(pool, folders.at, folders.count, pool_format(pool, "%s%s", groups, path));
    }
    return folders;
}

/* Page cache counts as used, but the kernel gives it back. */
static uint64_t within_cgroup(struct pool *pool, uint64_t spare)
{
    const struct names folders = system_control_groups(pool, CONTROL_GROUPS);
    for (size_t i = 0; i < folders.count; i++) {
        const char *const folder = folders.at[i];
        spare = within(spare, number_field(pool, pool_format(pool, "%s/memory.max", folder), ""),
                       number_field(pool, pool_format(pool, "%s/memory.stat", folder), "anon "));
    }
    static const char version_1[] = CONTROL_GROUPS "/memory/memory.stat";
    return within(spare, number_field(pool, version_1, "hierarchical_memory_limit "),
                  number_field(pool, version_1, "total_rss "));
}

void system_allow_large_stack(void)
{
    const rlim_t judges = 512 << 20;
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) != 0 || stack.rlim_cur >= judges)
        return;
    stack.rlim_cur = stack.rlim_max < judges ? stack.rlim_max : judges;
    (void)setrlimit(RLIMIT_STACK, &stack); /* within the hard limit, it cannot fail */
}

/* This only makes the process a better neighbour, so a refusal is no reason to stop. */
void system_offer_to_be_killed(void)
{
    (void)setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    const int score = open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC);
    (void)write_all(score, "1000", 4);
    (void)close(score);
}

uint64_t system_data_in_use(void)
{
    struct pool pool = {0};
    const uint64_t bytes = number_field(&pool, "/proc/self/status", "VmData") << 10;
    pool_free(&pool);
    return bytes;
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
        spare = within(spare, limit.rlim_cur, system_data_in_use());
    pool_free(&pool);
    return spare / 4 * 3; /* the rest is for page tables, malloc's waste and other programs */
}
