#include "problem/suite.h"

/* These say how long it is measured, and not what. */
static bool is_duration(const char *part)
{
    return starts_with(part, "iterations:") || starts_with(part, "repeats:") ||
           starts_with(part, "min_time:") || starts_with(part, "min_warmup_time:");
}

static bool is_wall_time(const char *part)
{
    return same(part, "real_time") || same(part, "manual_time");
}

static bool is_setting(const char *part)
{
    return is_duration(part) || is_wall_time(part) || same(part, "process_time") ||
           starts_with(part, "threads:");
}

/* Of "8" or "len:-8". NULL if it is no argument. */
static const char *number_in(const char *part)
{
    const char *const number = strchr(part, ':') ? strrchr(part, ':') + 1 : part;
    return !is_setting(part) && parse_whole(number + (*number == '-'), &(uint64_t){0}) ? number
                                                                                       : NULL;
}

/* A number below 1 cannot be drawn as a size, so it stays in the workload. */
static bool take_size(struct pool *pool, const char *part, struct benchmark *benchmark)
{
    const char *const number = number_in(part);
    uint64_t size = 0;
    if (!parse_whole(number, &size) || size == 0 || size > INT64_MAX)
        return false;
    benchmark->size = size;
    benchmark->axis =
        number > part + 1 ? pool_format(pool, "%.*s", (int)(number - part - 1), part) : "n";
    return true;
}

static struct benchmark benchmark_named(struct pool *pool, const char *name)
{
    struct benchmark benchmark = {.name = name, .axis = ""};
    struct names family = {0}, workload = {0};
    bool is_in_family = true, has_number = false;
    char *rest = printable(pool, name);
    names_add(pool, &family, strsep(&rest, "/"));
    while (rest) {
        const char *const part = strsep(&rest, "/");
        const bool is_size = !has_number && number_in(part) && take_size(pool, part, &benchmark);
        has_number |= number_in(part) != NULL;
        is_in_family &= !has_number && !is_setting(part);
        benchmark.asks_for_wall_time |= is_wall_time(part);
        benchmark.has_fixed_iterations |= starts_with(part, "iterations:");
        if (!is_size && !is_duration(part))
            names_add(pool, is_in_family ? &family : &workload, part);
    }
    benchmark.family = names_joined(pool, family, "/");
    benchmark.workload = names_joined(pool, workload, "/");
    return benchmark;
}

void benchmarks_add(struct pool *pool, struct benchmarks *benchmarks, const char *name)
{
    struct benchmark added = benchmark_named(pool, name);
    const char *const family = added.family;
    for (uint32_t copy = 2; benchmarks_find(*benchmarks, &added); copy++)
        added.family = pool_format(pool, "%s#%u", family, copy);
    FOR_EACH (const struct benchmark, earlier, benchmarks->at, benchmarks->count)
        added.namesakes += same(earlier->name, name);
    APPEND(pool, benchmarks->at, benchmarks->count, added);
}

const struct benchmark *benchmarks_find(struct benchmarks benchmarks, const struct benchmark *like)
{
    FOR_EACH (const struct benchmark, at, benchmarks.at, benchmarks.count) {
        if (at->size == like->size && same(at->family, like->family) &&
            same(at->workload, like->workload))
            return at;
    }
    return NULL;
}

const char *template_of(struct pool *pool, const char *family)
{
    struct text outside = {.pool = pool};
    int32_t depth = 0;
    for (const char *at = family; *at; at++) {
        depth += *at == '<';
        if (depth == 0)
            text_add_bytes(&outside, at, 1);
        depth -= *at == '>';
    }
    return depth == 0 && outside.length > 0 ? outside.at : family; /* as for "operator<" */
}
