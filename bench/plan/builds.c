#include "plan/builds.h"

#include <inttypes.h>
#include <string.h>

#include "support/unicode.h"

enum { MAX_SETTINGS = 32 };

static uint32_t placements_for(const struct plan *plan)
{
    const uint64_t rounds = plan->purpose == FOR_RUN ? plan->options->rounds : 1;
    return rounds > 0 && rounds < PLACEMENTS ? (uint32_t)rounds : PLACEMENTS;
}

static bool add_values(struct pool *pool, const char *macro, const char *item,
                       struct names *settings)
{
    const char *const dots = strstr(item, "..");
    uint64_t first = 0, last = 0;
    if (dots && (!parse_whole(pool_format(pool, "%.*s", (int)(dots - item), item), &first) ||
                 !parse_whole(dots + 2, &last) || first == 0 || first > last || last > INT64_MAX))
        return false;
    for (; first < last; first *= 2)
        names_add_once(pool, settings, pool_format(pool, "%s=%" PRIu64, macro, first));
    names_add_once(pool, settings, pool_format(pool, "%s=%s", macro, dots ? dots + 2 : item));
    return *item && !strchr(item, '#');
}

/* Each is "MACRO=VALUE". */
static bool list_settings(struct pool *pool, const char *typed, struct names *settings,
                          struct error *error)
{
    char *rest = printable(pool, typed);
    const char *const macro = strsep(&rest, "=");
    bool is_sound = names_matching(pool, macro, "^[[:alpha:]_]\\w*$", 0).count > 0;
    while (rest && is_sound) {
        const char *const item = strsep(&rest, ",");
        is_sound = add_values(pool, macro, item + strspn(item, " "), settings);
    }
    if (is_sound && settings->count >= 2 && settings->count <= MAX_SETTINGS)
        return true;
    return FAIL(
        error, EXIT_USAGE,
        "--tune takes a macro and 2 to %d values, as in CUTOFF=8,16,32 or CUTOFF=8..64, not \"%s\"",
        MAX_SETTINGS, printable(pool, typed));
}

static void add_build(struct plan *plan, struct build build, const char *label)
{
    build.label = label ? printable(plan->pool, label) : NULL;
    APPEND(plan->pool, plan->builds, plan->build_count, build);
}

const char *range_of(const struct options *options)
{
    for (size_t i = 0; i < options->revisions.count; i++) {
        if (range_end(options->revisions.at[i]))
            return options->revisions.at[i];
    }
    return NULL;
}

bool plan_builds(struct plan *plan, struct error *error)
{
    const struct options *const options = plan->options;
    struct names settings = {0};
    if (options->tune && !list_settings(plan->pool, options->tune, &settings, error))
        return false;
    const struct build present = {.pool = plan->pool,
                                  .cflags = options->cflags,
                                  .command = options->build,
                                  .timeout = options->timeout,
                                  .placements = placements_for(plan),
                                  .counts_work = plan->purpose == FOR_RUN,
                                  .needs_repository = options->revisions.count > 0};
    if (range_of(options)) {
        add_build(plan, present, NULL);
        plan->builds->revision = range_end(range_of(options));
        return true;
    }
    if (settings.count == 0)
        add_build(plan, present, NULL);
    for (size_t i = 0; i < settings.count; i++) {
        add_build(plan, present, settings.at[i]);
        plan->builds[plan->build_count - 1].setting = settings.at[i];
    }
    for (size_t i = 0; i < options->revisions.count; i++) {
        add_build(plan, present, options->revisions.at[i]);
        plan->builds[plan->build_count - 1].revision = options->revisions.at[i];
    }
    for (size_t i = 0; i < options->compilers.count; i++) {
        add_build(plan, present, options->compilers.at[i]);
        plan->builds[plan->build_count - 1].compiler_command = options->compilers.at[i];
    }
    for (size_t i = 1; i < plan->build_count; i++)
        plan->builds[i].present = plan->builds;
    return true;
}
