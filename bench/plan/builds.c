#include "plan/builds.h"

#include <inttypes.h>
#include <string.h>

#include "compile/commits.h"
#include "compile/module.h"
#include "support/unicode.h"

enum { MAX_SETTINGS = 32 };

static bool add_values(struct pool *pool, const char *item, struct names *values)
{
    const char *const dots = strstr(item, "..");
    uint64_t first = 0, last = 0;
    if (dots && (!parse_whole(pool_format(pool, "%.*s", (int)(dots - item), item), &first) ||
                 !parse_whole(dots + 2, &last) || first == 0 || first > last || last > INT64_MAX))
        return false;
    for (; first < last; first *= 2)
        names_add_once(pool, values, pool_format(pool, "%" PRIu64, first));
    names_add_once(pool, values, dots ? dots + 2 : item);
    return *item && !strchr(item, '#');
}

static bool list_settings(struct pool *pool, const char *typed, struct build_records *builds,
                          struct error *error)
{
    char *rest = printable(pool, typed);
    const char *const macro = strsep(&rest, "=");
    struct names values = {0};
    bool is_sound = names_matching(pool, macro, "^[[:alpha:]_]\\w*$", 0).count > 0;
    while (rest && is_sound) {
        const char *const item = strsep(&rest, ",");
        is_sound = add_values(pool, item + strspn(item, " "), &values);
    }
    if (!is_sound || values.count < 2 || values.count > MAX_SETTINGS)
        return FAIL(error, EXIT_USAGE,
                    "--tune takes a macro and 2 to %d values, as in CUTOFF=8,16,32 or "
                    "CUTOFF=8..64, not \"%s\"",
                    MAX_SETTINGS, printable(pool, typed));
    for (size_t i = 0; i < values.count; i++)
        add_build_record(
            pool, builds,
            (struct build_record){BUILD_SETTING, SIDE_PRESENT,
                                  .label = pool_format(pool, "%s=%s", macro, values.at[i]),
                                  .value = values.at[i], .subject = macro});
    return true;
}

static void add_bases(struct pool *pool, enum build_kind kind, struct names typed,
                      struct build_records *builds)
{
    for (size_t i = 0; i < typed.count; i++)
        add_build_record(pool, builds,
                         (struct build_record){kind, SIDE_BASE,
                                               .label = printable(pool, typed.at[i]),
                                               .value = typed.at[i]});
}

const char *range_of(const struct options *options)
{
    for (size_t i = 0; i < options->revisions.count; i++) {
        if (strstr(options->revisions.at[i], ".."))
            return options->revisions.at[i];
    }
    return NULL;
}

static bool list_records(struct pool *pool, const struct options *options,
                         struct build_records *builds, struct error *error)
{
    if (options->tune)
        return list_settings(pool, options->tune, builds, error);
    if (range_of(options) && options->commits.count == 0)
        return list_commits(pool, range_of(options), builds, error);
    if (range_of(options)) {
        for (size_t i = 0; i < options->commits.count; i++)
            add_build_record(pool, builds, options->commits.at[i]);
        return true;
    }
    if (options->suites.count > 1) {
        add_bases(pool, BUILD_READY_MADE, options->suites, builds);
        builds->at[builds->count - 1].side = SIDE_PRESENT;
        return true;
    }
    add_bases(pool, BUILD_REVISION, options->revisions, builds);
    add_build_record(pool, builds, (struct build_record){BUILD_PLAIN, .label = "present"});
    add_bases(pool, BUILD_COMPILER, options->compilers, builds);
    return true;
}

/* What sets a build of each kind apart. */
static struct build build_for(struct build_record *record, struct build build)
{
    build.record = record;
    if (record->kind == BUILD_REVISION || record->kind == BUILD_COMMIT)
        build.revision = record->value;
    if (record->kind == BUILD_COMPILER)
        build.compiler_command = record->value;
    if (record->kind == BUILD_SETTING)
        build.setting = record->label;
    if (record->kind == BUILD_READY_MADE)
        build.suite_command = record->value;
    return build;
}

bool list_builds(struct pool *pool, const struct options *options, bool is_timed,
                 struct builder *builder, struct error *error)
{
    *builder = (struct builder){0};
    if (!list_records(pool, options, &builder->records, error))
        return false;
    const uint64_t rounds = is_timed ? options->rounds : 1;
    const struct build shared = {.pool = pool,
                                 .cflags = options->cflags,
                                 .command = options->build,
                                 .suite_command = options->suites.at ? *options->suites.at : NULL,
                                 .timeout = options->timeout,
                                 .placements = rounds > 0 && rounds < PLACEMENTS ? (uint32_t)rounds
                                                                                 : PLACEMENTS,
                                 .counts_work = is_timed,
                                 .is_compared = builder->records.count > 1,
                                 .needs_repository = options->revisions.count > 0};
    builder->builds = pool_array(pool, builder->records.count, sizeof *builder->builds);
    for (size_t i = 0; i < builder->records.count; i++)
        builder->builds[i] = build_for(&builder->records.at[i], shared);
    return true;
}
